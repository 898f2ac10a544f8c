import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { PUZZLE_LEVELS, PUZZLE_ROUNDS } from '@shared/learning';
import { Random } from '../../src-main/base/random';
import { Defence } from '../../src-main/games/faraway/learning/defence';
import { makePuzzle } from '../../src-main/games/faraway/learning/make-puzzle';
import { faraway } from '../../src-main/games/faraway/rules';
import { scoreTableau } from '../../src-main/games/faraway/rules/scoring';
import { guideMakerOf, lessonGame, puzzleGame } from '../../src-main/learning';
import { fits } from '../../src-main/learning/lesson-guide';
import { LESSONS } from '../../src-main/learning/lessons';
import { Solver } from '../../src-main/learning/solver';
import { fromRecord, toRecord } from '../../src-main/table/loaded-game';
import { winningMoves } from '../games/faraway/exhaustive';
import { scratch } from '../support/files';
import { instance } from '../support/session';

// Our own bots are started from the build.
vi.mock('../../src-main/bots/spawn', async (original) => {
  const { spawnBot } = await original();
  const { CLI } = await import('../support/files');
  return { spawnBot: ({ builtIn }) => spawnBot({ line: `"${process.execPath}" "${CLI}" bot ${builtIn}` }) };
});

const names = { person: 'Guest', bot: 'Bot' };
const signal = new AbortController().signal;
const solver = new Solver();
afterAll(() => solver.close());

/** The states before each of the learner's moves, and the last. Free choices fall to `random`. */
function followScript(game, random = new Random(1)) {
  const { history } = lessonGame(game, names);
  const script = LESSONS.get(game).script.map((moves) => [...moves]);
  const states = [];
  while (history.toMove !== null) {
    if (history.toMove === 0) states.push(history.state);
    const wanted = script[history.toMove].shift();
    history.play(random.pick(history.rules.legal(history.state).filter((move) => fits(move, wanted))));
  }
  expect(script.flat()).toEqual([]);
  expect(history.rules.result(history.state).winner).toBe(0);
  return [...states, history.state];
}

async function seededPuzzle(level, seed) {
  const puzzle = await makePuzzle(solver, level, new Random(seed), signal);
  const game = puzzleGame(puzzle, level, names);
  return { ...puzzle, game, state: game.history.state };
}

async function quickInstance(home = scratch()) {
  const app = await instance(home);
  app.controller.changeSettings(() => ({ speed: 'instant' }));
  const says = (status) =>
    vi.waitFor(() => expect(app.controller.shown.learning).toMatchObject(status), { timeout: 20_000 });
  async function move(chosen) {
    const { revision } = app.controller.loop;
    app.controller.loop.submit(revision, chosen);
    await app.shows({
      revision: expect.toSatisfy((now) => now > revision),
      activity: expect.stringMatching(/person|finished/),
    });
  }
  return { ...app, says, move };
}

describe('the Faraway lesson', () => {
  it.each([1, 2, 3])('scores as its texts say, whatever the free choices (%i)', (seed) => {
    const states = followScript('faraway', new Random(seed));
    const scoreOf = (turn, printed) =>
      scoreTableau(states.at(turn).players[0]).regions.find(({ card }) => card === printed - 1);
    expect([scoreOf(1, 21).fame, scoreOf(3, 21).fame]).toEqual([0, 8]);
    expect([scoreOf(6, 63).fame, scoreOf(7, 63).fame]).toEqual([0, 15]);
    expect(scoreOf(-1, 46).unmet).toEqual([{ wonder: 'mineral', needed: 2, seen: 0 }]);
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
    await first.controller.closeGame();

    const { controller, call, says, move } = await quickInstance(home);
    await controller.continueGame((await controller.autosaves.list())[0].id);
    await says({ hasStrayed: true });
    await call('rewindLearning', null);
    await says({ turn: 1, hasStrayed: false, wanted: { region: 6 } });
    await call('leaveLearning', null);
    await move({ type: 'collect', sanctuary: null, region: 6 });
    expect(controller.shown.learning).toBeNull();
    expect(await controller.autosaves.list()).toMatchObject([{ learning: null }]);
  });
});

describe('the Labyrinth lesson', () => {
  it('finds a treasure in each of two turns, and only the second needs the spare turned', () => {
    const states = followScript('labyrinth');
    const { script, improvise } = LESSONS.get('labyrinth');
    expect(states.map(({ players }) => players[0].finds.length)).toEqual([0, 1, 2, 2]);
    expect(script[0].map(({ open }, turn) => open === states[turn].spare.open)).toEqual([true, false, true]);
    expect(improvise(states[1]).open).not.toBe(states[1].spare.open);
  });

  it('asks only for moves that reach the target, wherever the learner goes', () => {
    const game = lessonGame('labyrinth', names);
    const { history } = game;
    const guide = guideMakerOf(game)({});
    const random = new Random(2);
    const progress = ({ players, winner }) => players[0].finds.length + Number(winner === 0);
    let asked = 0;
    while (history.toMove !== null && history.cursor < 40) {
      const { wanted, hasStrayed } = guide.status();
      expect(hasStrayed).toBe(false);
      if (wanted) {
        asked++;
        expect(progress(history.rules.play(history.state, { type: 'turn', ...wanted }))).toBe(
          progress(history.state) + 1,
        );
      }
      history.play(random.pick(history.rules.legal(history.state)));
    }
    expect(asked).toBeGreaterThan(1);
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
    expect(state.round).toBe(PUZZLE_ROUNDS[level]);
    const { controller, says, move } = await quickInstance();
    await controller.begin(game);
    await says({ standing: 'open' });
    const { history } = game;
    while (history.toMove !== null)
      await move(await solver.winAmong(history.state, faraway.legal(history.state), signal));
    await says({ standing: 'solved' });
    expect(faraway.result(history.state).winner).toBe(seat);
  });

  it('is defended by the reply that leaves the fewest winning moves', async () => {
    const spreads = [];
    for (let seed = 1; !spreads.some((spread) => spread > 0); seed++) {
      const { state, seat } = await seededPuzzle('easy', seed);
      const next = faraway.play(state, winningMoves(state, seat)[0]);
      if (next.phase !== 'collect') continue;
      const left = (reply) => winningMoves(faraway.play(next, reply), seat).length;
      const counts = faraway.legal(next).map(left);
      expect(left(await new Defence(solver, faraway.view(next), signal).move())).toBe(Math.min(...counts));
      spreads.push(Math.max(...counts) - Math.min(...counts));
    }
  });

  it('tells of a mistake, also after a restart, and leads back from anywhere', async () => {
    const { game, obvious, opening } = await seededPuzzle('easy', 1);
    const { controller, call, says, move, shows } = await quickInstance();
    await controller.begin(game);
    await move(obvious);
    await says({ standing: 'missed', mistake: obvious });
    await controller.closeGame();
    await controller.continueGame((await controller.autosaves.list())[0].id);
    await says({ standing: 'missed', mistake: obvious });
    await call('rewindLearning', null);
    await says({ standing: 'open' });

    controller.loop.browse((history) => {
      history.seek(0);
      history.play(faraway.legal(history.state).find(({ card }) => card !== opening[0].card));
      history.promote(history.line);
      history.remove(history.lines[1]);
    });
    await says({ standing: 'away' });
    await call('rewindLearning', null);
    await says({ standing: 'open' });
    await shows({ cursor: opening.length, activity: 'person' });
  });

  it('can be cancelled while it is made', async () => {
    const { controller, call } = await quickInstance();
    const making = call('startPuzzle', { level: 'hard', names });
    await call('cancelPuzzle', null);
    expect(await making).toEqual({ answer: null });
    expect(controller.shown).toBeNull();
  });
});

describe('the mark', () => {
  const lesson = toRecord(lessonGame('faraway', names));
  it.each([
    { learning: 7 },
    { learning: null },
    { learning: { kind: 'exam' } },
    { learning: { kind: 'puzzle', level: 'easy' } },
    { learning: { kind: 'puzzle', level: 'easy', opening: [] } },
    { learning: { kind: 'puzzle', level: 'easy', opening: [{ seat: 0, type: 'explore', card: 999 }] } },
    { setup: { ...lesson.setup, hands: lesson.setup.hands.toReversed() } },
    { seats: lesson.seats.toReversed() },
    { mode: 'network' },
  ])('is ignored if it does not fit (%#)', (change) => {
    expect(guideMakerOf(fromRecord(lesson))).not.toBeNull();
    expect(guideMakerOf(fromRecord({ ...lesson, ...change }))).toBeNull();
  });

  it('keeps one stored game of each kind, and never removes a plain one', async () => {
    const home = scratch();
    const { controller, call, says } = await quickInstance(home);
    await call('startLesson', { game: 'labyrinth', names });
    await says({ kind: 'lesson' });
    const plain = join(home, 'games', 'plain.spieltisch');
    const text = JSON.stringify({ ...lesson, seats: lesson.seats.toReversed() });
    writeFileSync(plain, text);
    for (const game of ['faraway', 'faraway', 'faraway']) await call('startLesson', { game, names });
    for (const level of ['easy', 'easy']) await call('startPuzzle', { level, names });
    await controller.closeGame();
    const stored = (await controller.autosaves.list()).filter(({ id }) => id !== 'plain');
    expect(stored.map(({ game, learning }) => `${game} ${learning}`).sort()).toEqual([
      'faraway lesson',
      'faraway puzzle',
      'labyrinth lesson',
    ]);
    expect(readFileSync(plain, 'utf8')).toBe(text);
  });
});
