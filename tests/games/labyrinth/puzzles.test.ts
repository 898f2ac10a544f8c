import { describe, expect, it } from 'vitest';
import { GOOD_ARROWS, ROUTE_TURNS } from '@shared/games/labyrinth/puzzles';
import { PUZZLE_LEVELS } from '@shared/learning';
import { Random } from '../../../src-main/base/random';
import { loadPuzzles } from '../../../src-main/games/labyrinth/learning/puzzles';
import { rules } from '../../../src-main/games/labyrinth/rules';
import { puzzleGame } from '../../../src-main/learning';
import { names } from '../../support/learning';
import { askingAbout } from '../../support/players';
import { submitIn } from '../../support/session';

const signal = new AbortController().signal;

async function seeded(theme, level, seed) {
  const puzzle = await loadPuzzles()[theme].make(null, level, new Random(seed), signal);
  return puzzleGame('labyrinth', puzzle, level, names, { theme, bot: 'casual' });
}

// By the engine alone, which knows nothing of the kernel.
const winsWithin = (state, turns) => turns > 0 && rules.legal(state).some((move) => keepsOn(state, move, turns));
function keepsOn(state, move, turns) {
  const after = rules.play(state, move);
  return after.winner !== null || winsWithin(after, turns - 1);
}
const blocks = (state, move) => !winsWithin(rules.play(state, move), 1);
const arrowsOf = (moves) => new Set(moves.map(({ side, index }) => side + index)).size;
const isWithin = ([least, most]) => expect.toSatisfy((count) => count >= least && count <= most);

describe.each(PUZZLE_LEVELS)('a puzzle of the level %s', (level) => {
  it('has no shorter way to the treasure, and the way that it shows leads there', async () => {
    const game = await seeded('route', level, 1);
    expect(winsWithin(game.present.state, ROUTE_TURNS[level] - 1)).toBe(false);
    const { session, call, says, move } = await askingAbout();
    await session.opener.begin(game);
    await says({ standing: 'open', goal: ROUTE_TURNS[level] });
    for (let turn = 0; turn < ROUTE_TURNS[level]; turn++) {
      await says({ standing: turn === 0 ? 'open' : 'holding', solution: null });
      await call('showSolution', null);
      await says({ solution: expect.anything() });
      await move(session.stage.shown.learning.solution.move);
    }
    await says({ standing: 'solved', hasFailed: true });
    expect(game.present.state.winner).toBe(0);
  });

  it('stops the rival with few arrows, and is judged as the engine does', async () => {
    const { state } = (await seeded('block', level, 1)).present;
    const moves = new Random(1).shuffled(rules.legal(state));
    const pushes = [...new Map(moves.map((move) => [`${move.side} ${move.index} ${move.open}`, move])).values()];
    expect(arrowsOf(pushes.filter((move) => blocks(state, move)))).toEqual(isWithin(GOOD_ARROWS.block[level]));
    for (const move of pushes)
      expect((await loadPuzzles().block.holding({ state }, move)) !== null).toBe(blocks(state, move));
  });
});

it('counts solved and failed puzzles, and a failed one comes back after three others', async () => {
  const { session, call, says, practice } = await askingAbout();
  const setups = [];
  async function attempt(isRight) {
    await call('startPuzzle', { game: 'labyrinth', theme: 'block', level: 'easy', names });
    await says({ standing: 'open' });
    const { setup, present } = session.stage.open().match;
    setups.push(setup);
    const { state } = present;
    submitIn(
      session,
      rules.legal(state).find((move) => blocks(state, move) === isRight),
    );
    await says({ standing: isRight ? 'solved' : 'missed' });
    await session.closeGame();
  }
  for (const isRight of [false, true, true, true]) await attempt(isRight);
  expect((await practice(names.person, 'labyrinth')).themes).toEqual({ block: { solved: 3, failed: 1 } });
  await attempt(true);
  expect(setups.map((setup) => JSON.stringify(setup) === JSON.stringify(setups[0]))).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  expect((await practice(names.person, 'labyrinth')).themes).toEqual({ block: { solved: 4, failed: 0 } });
});
