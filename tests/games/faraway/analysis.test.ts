import { dirname } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { Refusal } from '../../src-main/base/refusal';
import { faraway } from '../../src-main/games/faraway/rules';
import { offer } from '../../src-main/games/faraway/rules/state';
import { masterBot } from '../../src-main/games/labyrinth/bots/master';
import { Maze } from '../../src-main/games/labyrinth/bots/maze';
import { labyrinth } from '../../src-main/games/labyrinth/rules';
import { Analyst } from '../../src-main/study/analyst';
import { findingsOf } from '../../src-main/study/findings';
import { reviewMoves } from '../../src-main/study/review';
import { requestFor } from '../../src-main/table/player';
import { closeGame, turnsOf } from '../games/faraway/close-game';
import { moveWins, showingFirst, winsByForce } from '../games/faraway/exhaustive';
import { unruly } from '../support/bots';
import { CLI } from '../support/files';

const command = { line: `"${process.execPath}" "${CLI}" bot master` };
const analyst = new Analyst({ command, threads: 1, seed: 1 });
afterAll(() => analyst.close());
const signal = new AbortController().signal;

function ownAnalyst(spec = {}) {
  const own = new Analyst({ command, threads: 1, seed: 1, ...spec });
  onTestFinished(() => own.close());
  return own;
}

const stateOf = (sample) => sampleGame(sample).history.state;

async function review(rules, turns, thinkMs) {
  const reviews = turns.map(() => null);
  await reviewMoves(analyst, rules, turns, {
    thinkMs,
    signal,
    onMove: (i, one) => (reviews[i] = one),
    onProgress() {},
  });
  return reviews;
}

/** Few games reach a late round that hangs on the hidden choice. That of seed 82 does. */
const SEEDS = [...range(20), 82];

describe('a review of two-player Faraway', () => {
  it('agrees with an exhaustive search of the late rounds', async () => {
    const seen = new Set();
    for (const seed of SEEDS) {
      const turns = turnsOf(closeGame(seed).history).slice(seed < 3 ? 22 : 24);
      for (const [i, { seat, played, best, gaveUpWin }] of (await review(faraway, turns, 2000)).entries()) {
        const { before, move } = turns[i];
        const canWin = faraway.legal(before).some((one) => moveWins(before, one));
        const playedWins = moveWins(before, move);
        expect(gaveUpWin, `seed ${seed}, turn ${i}`).toBe(canWin && !playedWins);
        expect([played.proven === 'win', best.proven === 'win']).toEqual([playedWins, canWin]);
        expect(moveWins(before, best.move)).toBe(canWin);
        if (!playedWins) expect(played.winChance).toBeLessThanOrEqual(0.7);
        const isLost = winsByForce(showingFirst(before, 1 - seat), 1 - seat);
        expect(best.proven === 'loss').toBe(isLost);
        expect(Boolean(best.isOpen)).toBe(!canWin && !isLost);
        seen.add(`${move.type} ${before.done} ${gaveUpWin}`).add(best.proven);
      }
    }
    const gaveUp = ['explore 0 true', 'explore 1 true', 'collect 0 true', 'collect 1 true'];
    expect([...seen]).toEqual(expect.arrayContaining([...gaveUp, 'win', 'loss', 'none']));
  });

  it('finds the stretches of forced wins that an exhaustive search does', async () => {
    let givenAway = 0;
    for (const seed of SEEDS) {
      const turns = turnsOf(closeGame(seed).history).slice(24);
      const { forcedWins } = findingsOf(faraway, turns[0].before, await review(faraway, turns, 2000), null);
      // A seat that has chosen is bound by its card; one that has not does not know the other's.
      const holds = ({ before }, seat) =>
        winsByForce(before.players[seat].chosen === null ? showingFirst(before, seat) : before, seat);
      const claimed = (index) =>
        forcedWins
          .filter(({ from, givenAway }) => from <= index && index <= (givenAway ?? Infinity))
          .map(({ seat }) => seat);
      expect(
        turns.map((_, i) => claimed(i)),
        `seed ${seed}`,
      ).toEqual(turns.map((turn) => [0, 1].filter((seat) => holds(turn, seat))));
      expect(forcedWins.every(({ isExactStart }) => isExactStart)).toBe(true);
      givenAway += forcedWins.filter((stretch) => stretch.givenAway !== null).length;
    }
    expect(givenAway).toBeGreaterThan(10);
  });

  it('leaves unsettled what it has no time for', async () => {
    const [first] = await review(faraway, turnsOf(sampleGame({ seed: 77, moves: 1 }).history), 1);
    expect(first).toMatchObject({ gaveUpWin: null, played: { proven: null } });
  });

  it('rates a keep in any order of its cards, and proves nothing before a reshuffle', async () => {
    const before = stateOf({ options: { advanced: true } });
    const move = { type: 'keep', cards: faraway.legal(before)[7].cards.toReversed() };
    const [{ played, best, gaveUpWin }] = await review(faraway, [{ before, move }], 200);
    expect([played.move, played.proven, best.proven, gaveUpWin]).toEqual([move, null, null, null]);
  });

  it('proves nothing with a dialect, and rates a sanctuary that was not drawn', async () => {
    const dialect = { refill: 'bottom', sanctuaries: 'any' };
    const turns = turnsOf(closeGame(1).history).map(({ before, move }) => ({ before: { ...before, dialect }, move }));
    const drawing = turns.findLast(({ before }) => offer(before).length > 0);
    const stray = { ...drawing, move: { ...drawing.move, sanctuary: drawing.before.sanctuaryDeck.at(-1) } };
    for (const { played, best, gaveUpWin } of await review(faraway, [stray, ...turns.slice(28)], 30))
      expect([played.proven, best.proven, gaveUpWin]).toEqual([null, null, null]);
  });
});

describe('a review without proofs', () => {
  it('calls a move costly only if a second search agrees', async () => {
    const turns = turnsOf(sampleGame({ players: 3, moves: 3 }).history);
    const costs = [[0.3, 0.02], [0.3, 0.4], [0.05]];
    const scripted = {
      async rate(rules, before, { move }) {
        const cost = costs[before.done].shift();
        const better = rules.legal(before).find(({ card }) => card !== move.card);
        return [
          { move: better, winChance: 0.5, proven: null },
          { move, winChance: 0.5 - cost, proven: null },
        ];
      },
    };
    const [reviews, shares] = [[], []];
    await reviewMoves(scripted, faraway, turns, {
      signal,
      onMove: (i, one) => (reviews[i] = one),
      onProgress: (share) => shares.push(share),
    });
    expect(reviews.map(({ played }) => played.winChance)).toEqual([0.48, 0.2, 0.45]);
    expect(findingsOf(faraway, turns[0].before, reviews, null).costliest).toEqual([1]);
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
  });
});

describe('a hint', () => {
  it('goes on to settle every move that it shows', async () => {
    let secondWins = 0;
    for (let seed = 0; seed < 12; seed++) {
      const state = closeGame(seed).history.stateAt(24 + (seed % 4));
      const ratings = await analyst.rate(faraway, state, { thinkMs: 5000, signal });
      expect(ratings).toHaveLength(Math.min(5, faraway.legal(state).length));
      for (const { move, proven } of ratings) expect(proven).toMatch(moveWins(state, move) ? /win/ : /loss|none/);
      secondWins += Number(ratings[1].proven === 'win');
    }
    expect(secondWins).toBeGreaterThan(0);
  });

  it('is the same whichever card the other has chosen', async () => {
    const state = closeGame(3).history.stateAt(24);
    const hints = await Promise.all(
      faraway
        .legal(state)
        .map((secret) => ownAnalyst().rate(faraway, faraway.play(state, secret), { thinkMs: 9000, signal })),
    );
    const verdicts = (hint) =>
      new Map(hint.map(({ move, proven, winChance }) => [move.card, [proven, winChance.toFixed(1)]]));
    for (const hint of hints) expect(verdicts(hint)).toEqual(verdicts(hints[0]));
  });

  it.each([
    ['three at Faraway', faraway, { players: 3, moves: 9 }],
    ['six at Faraway', faraway, { players: 6, moves: 14 }],
    ['a keep', faraway, { options: { advanced: true } }],
    ['the Labyrinth', labyrinth, { game: 'labyrinth', players: 4, moves: 6 }],
  ])('improves its estimates for %s', async (_, rules, sample) => {
    const state = stateOf(sample);
    const steps = [];
    const ratings = await analyst.rate(rules, state, { thinkMs: 600, signal, onProgress: (step) => steps.push(step) });
    expect(steps.length).toBeGreaterThan(1);
    expect(ratings.length).toBeGreaterThan(2);
    expect(ratings).toEqual(ratings.toSorted((a, b) => b.winChance - a.winChance));
    for (const { move, winChance, proven } of ratings) {
      expect(rules.legal(state)).toContainEqual(move);
      expect([winChance > 0, winChance < 1, proven]).toEqual([true, true, null]);
    }
  });

  it('in the Labyrinth shows different pushes, whatever the bot was asked before', async () => {
    const { history } = sampleGame({ game: 'labyrinth', moves: 6 });
    const thinking = { deadline: performance.now() + 1e6, signal, suggest() {} };
    async function hintAfter(earlier) {
      const random = new Random(1);
      const bot = masterBot({ random, threads: 1 }, new Maze(dirname(CLI)));
      const turnAt = (state) => requestFor(labyrinth, state, signal).turn;
      for (const at of earlier) await bot.think(turnAt(history.stateAt(at)), thinking);
      Object.assign(random, new Random(2));
      let hint;
      await bot.think({ ...turnAt(history.state), analyse: {} }, { ...thinking, suggest: (latest) => (hint = latest) });
      return hint;
    }
    const hint = await hintAfter([]);
    expect(new Set(hint.map(({ move }) => move.side + move.index)).size).toBe(5);
    expect(await hintAfter([4, 5])).toEqual(hint);
  });

  it('in the Labyrinth proves a move that wins at once, but a review claims no forced win', async () => {
    const start = stateOf({ game: 'labyrinth' });
    const before = { ...start, players: start.players.with(0, { ...start.players[0], stack: [] }) };
    const move = labyrinth.legal(before).find((one) => !labyrinth.result(labyrinth.play(before, one)));
    const [{ best, played, gaveUpWin }] = await review(labyrinth, [{ before, move }], 200);
    expect(labyrinth.result(labyrinth.play(before, best.move)).winner).toBe(0);
    expect([best.proven, played.proven, gaveUpWin]).toEqual(['win', null, null]);
  });
});

describe('the analyst', () => {
  it('can be cancelled, and then answers the next question', async () => {
    const cancel = new AbortController();
    const reason = new Error('enough');
    const began = performance.now();
    const onProgress = () => cancel.abort(reason);
    await expect(
      analyst.rate(faraway, stateOf({ players: 6 }), { thinkMs: 9000, signal: cancel.signal, onProgress }),
    ).rejects.toBe(reason);
    expect(performance.now() - began).toBeLessThan(4000);
    expect(await analyst.rate(faraway, stateOf({ moves: 28 }), { thinkMs: 500, signal })).toHaveLength(3);
  });

  it('stops a review when cancelled, with the latest moves done', async () => {
    const cancel = new AbortController();
    const done = [];
    const onMove = (index) => done.push(index) === 3 && cancel.abort();
    const turns = turnsOf(closeGame(1).history);
    await expect(
      reviewMoves(analyst, faraway, turns, { signal: cancel.signal, onMove, onProgress() {} }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    expect(done).toEqual([31, 30, 29]);
  });

  it.each([
    [unruly('exits'), 'out of cheese'],
    [`"${process.execPath}" "${CLI}" bot random`, 'rated no move'],
  ])('names the cause when the bot fails', async (line, cause) => {
    const rating = ownAnalyst({ command: { line } }).rate(faraway, stateOf({}), { thinkMs: 2000, signal });
    await expect(rating).rejects.toBeInstanceOf(Refusal);
    await expect(rating).rejects.toThrow(cause);
  });
});
