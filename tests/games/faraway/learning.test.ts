import { afterAll, describe, expect, it } from 'vitest';
import { ROUNDS } from '@shared/games/faraway/cards';
import { CARDS_LEFT } from '@shared/games/faraway/puzzles';
import { PUZZLE_LEVELS } from '@shared/learning';
import { Random } from '../../../src-main/base/random';
import { Defence } from '../../../src-main/games/faraway/learning/defence';
import { makePuzzle } from '../../../src-main/games/faraway/learning/make-puzzle';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { puzzleGame } from '../../../src-main/learning';
import { BotSolver } from '../../../src-main/learning/solver';
import { scratch } from '../../support/files';
import { followScript, names, quickInstance } from '../../support/learning';
import { winningMoves } from './exhaustive';

const signal = new AbortController().signal;
const solver = new BotSolver(faraway);
afterAll(() => solver.close());

async function seededPuzzle(level, seed) {
  const puzzle = await makePuzzle(solver, level, new Random(seed), signal);
  const game = puzzleGame('faraway', puzzle, level, names);
  return { ...puzzle, game, state: game.present.state };
}

describe('the Faraway lesson', () => {
  it.each([1, 2, 3])('scores as its texts say, whatever the free choices (%i)', async (seed) => {
    const states = await followScript('faraway', new Random(seed));
    const scoreOf = (turn, printed) =>
      scoreTableau(states.at(turn).players[0]).regions.find(({ card }) => card === printed - 1);
    expect([scoreOf(1, 21).fame, scoreOf(3, 21).fame]).toEqual([0, 8]);
    expect([scoreOf(6, 63).fame, scoreOf(7, 63).fame]).toEqual([0, 15]);
    expect(scoreOf(-1, 46).unmet).toEqual([{ symbol: 'mineral', needed: 2, seen: 0 }]);
    expect([21, 63, 46, 10].map((printed) => scoreOf(-1, printed).fame)).toEqual([8, 15, 0, 9]);
    expect(scoreTableau({ ...states.at(-1).players[0], regions: [45, 1] }).regions[0].fame).toBe(10);
    expect([1, 3, 5, 7, 9, 11, 13, 15].map((turn) => faraway.view(states[turn]).offer.length)).toEqual([
      0, 0, 2, 0, 3, 0, 3, 3,
    ]);
    const totalAt = (turn) => scoreTableau(states.at(turn).players[0]).total;
    expect(totalAt(-1) - totalAt(-2)).toBe(5);
    expect([1, 3, 5].map((turn) => states[turn].order[0])).toEqual([0, 0, 1]);
  });

  it('leads back from another move, survives a restart, and can be left', async () => {
    const home = scratch();
    const first = await quickInstance(home);
    await first.call('startLesson', { game: 'faraway', names });
    await first.says({ turn: 0, wanted: { card: 20 } });
    await first.move({ type: 'explore', card: 20 });
    await first.move({ type: 'collect', sanctuary: null, region: 15 });
    await first.says({ hasStrayed: true, wanted: null });
    await first.session.closeGame();

    const { stored, session, call, says, move } = await quickInstance(home);
    await session.opener.continueGame((await stored())[0].id);
    await says({ hasStrayed: true });
    await call('rewindLearning', null);
    await says({ turn: 1, hasStrayed: false, wanted: { region: 6 } });
    await call('leaveLearning', null);
    await move({ type: 'collect', sanctuary: null, region: 6 });
    expect(session.stage.shown.learning).toBeNull();
    expect(await stored()).toMatchObject([{ learning: null }]);
  });
});

describe('a puzzle', () => {
  it.each([
    ['easy', 1],
    ['easy', 2],
    ['easy', 3],
    ['medium', 1],
  ])('is a forced win by few moves, and not by the obvious one (%s, %i)', async (level, seed) => {
    const { state, seat, obvious } = await seededPuzzle(level, seed);
    const wins = winningMoves(state, seat);
    expect(wins.length).toBeOneOf([1, 2]);
    expect(wins.length * 3).toBeLessThanOrEqual(faraway.legal(state).length);
    expect(wins).not.toContainEqual(obvious);
  });

  it.each(PUZZLE_LEVELS)('is solved by winning moves against the defence (%s)', async (level) => {
    const { game, state, seat } = await seededPuzzle(level, 4);
    expect(state.round).toBe(ROUNDS - CARDS_LEFT[level]);
    const { session, says, move } = await quickInstance();
    await session.opener.begin(game);
    await says({ standing: 'open' });
    const { present } = game;
    while (present.toMove !== null)
      await move(await solver.winAmong(present.state, faraway.legal(present.state), signal));
    await says({ standing: 'solved' });
    expect(faraway.result(present.state).winner).toBe(seat);
  });

  it('is defended by the reply that leaves the fewest winning moves', async () => {
    const spreads = [];
    for (let seed = 1; !spreads.some((spread) => spread > 0); seed++) {
      const { state, seat } = await seededPuzzle('easy', seed);
      const next = faraway.play(state, winningMoves(state, seat)[0]);
      if (next.phase !== 'collect') continue;
      const left = (reply) => winningMoves(faraway.play(next, reply), seat).length;
      const counts = faraway.legal(next).map(left);
      expect(left(await new Defence(solver, faraway.view(next), signal, Infinity).move())).toBe(Math.min(...counts));
      spreads.push(Math.max(...counts) - Math.min(...counts));
    }
  });

  it('tells of a mistake, also after a restart, and leads back from anywhere', async () => {
    const { game, obvious, opening } = await seededPuzzle('easy', 1);
    const { stored, session, call, says, move, shows } = await quickInstance();
    await session.opener.begin(game);
    await move(obvious);
    await says({ standing: 'missed', mistake: obvious });
    await session.closeGame();
    await session.opener.continueGame((await stored())[0].id);
    await says({ standing: 'missed', mistake: obvious });
    await call('rewindLearning', null);
    await says({ standing: 'open' });

    const { table, match } = session.stage.open();
    table.browse((cursor) => {
      cursor.seek(0);
      match.play(
        faraway.legal(cursor.state).find(({ card }) => card !== opening[0].card),
        cursor,
      );
      match.tree.promote(cursor.line);
      match.remove(match.tree.lines[1]);
    });
    await says({ standing: 'away' });
    await call('rewindLearning', null);
    await says({ standing: 'open' });
    await shows({ cursor: opening.length, activity: 'person' });
  });

  it('can be cancelled while it is made', async () => {
    const { session, call } = await quickInstance();
    const making = call('startPuzzle', { game: 'faraway', level: 'hard', names });
    await call('cancelPuzzle', null);
    expect(await making).toEqual({ answer: null });
    expect(session.stage.shown).toBeNull();
  });
});
