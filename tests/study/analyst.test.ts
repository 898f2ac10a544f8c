import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { Refusal } from '../../src-main/base/refusal';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { findingsOf } from '../../src-main/study/findings';
import { reviewMoves } from '../../src-main/study/review';
import { closeGame, turnsOf } from '../games/faraway/close-game';
import { ownAnalyst, settingFor, sharedAnalyst, signal, stateOf } from '../support/analyst';
import { unruly } from '../support/bots';
import { CLI } from '../support/files';

const analyst = sharedAnalyst();

describe('a review without proofs', () => {
  it('calls a move costly only if a second search agrees', async () => {
    const turns = turnsOf(sampleGame({ players: 3, moves: 3 }).present);
    // The first verdict, and a second opinion.
    const costs = [[0.3, 0.02], [0.3, 0.4], [0.05]];
    const scripted = {
      compare: async () => ({ gain: 9, idea: 'climb', fact: null }),
      async rate(rules, before, { move }) {
        const cost = costs[before.done].shift();
        const better = rules.legal(before).find(({ card }) => card !== move.card);
        return [
          { move: better, winChance: 0.5, proven: null, lead: 0 },
          { move, winChance: 0.5 - cost, proven: null, lead: 0 },
        ];
      },
    };
    const [reviews, shares] = [[], []];
    await reviewMoves(scripted, settingFor(faraway), turns, {
      signal,
      onMove: (i, one) => (reviews[i] = one),
      onProgress: (share) => shares.push(share),
    });
    expect(reviews.map(({ played }) => played.winChance)).toEqual([0.48, expect.closeTo(0.1), 0.45]);
    expect(findingsOf(faraway, turns[0].before, reviews, turns[0].before).mistakes).toEqual([1]);
    expect(reviews.map(({ reason }) => reason?.idea)).toEqual([undefined, 'climb', undefined]);
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
  });
});

describe('the analyst', () => {
  it('can be cancelled, and then answers the next question', async () => {
    const cancel = new AbortController();
    const reason = new Error('enough');
    const onProgress = () => cancel.abort(reason);
    await expect(
      analyst.rate(faraway, stateOf({ players: 6 }), { thinkMs: 9000, signal: cancel.signal, onProgress }),
    ).rejects.toBe(reason);
    expect(await analyst.rate(faraway, stateOf({ moves: 28 }), { thinkMs: 500, signal })).toHaveLength(3);
  });

  it('stops a review when cancelled, with the latest moves done', async () => {
    const cancel = new AbortController();
    const done = [];
    const onMove = (index) => done.push(index) === 3 && cancel.abort();
    const turns = turnsOf(closeGame(1).present);
    await expect(
      reviewMoves(analyst, settingFor(faraway), turns, { signal: cancel.signal, onMove, onProgress() {} }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    expect(done).toEqual([31, 30, 29]);
  });

  it.each([
    [unruly('exits'), 'out of cheese'],
    [`"${process.execPath}" "${CLI}" bot random`, 'rated no move'],
  ])('names the cause when the bot fails', async (line, cause) => {
    const rating = ownAnalyst({ command: { line } }).rate(faraway, stateOf({}), { thinkMs: 9000, signal });
    await expect(rating).rejects.toBeInstanceOf(Refusal);
    await expect(rating).rejects.toThrow(cause);
  });
});

it.each([
  { players: 3, moves: 9 },
  { players: 6, moves: 14 },
  { options: { advanced: true } },
  { game: 'labyrinth', players: 4, moves: 6 },
])('a hint improves its estimates for %j', async (sample) => {
  const { rules, state } = sampleGame(sample).present;
  const [cancel, steps] = [new AbortController(), []];
  const onProgress = (step) => steps.push(step) === 2 && cancel.abort();
  await expect(analyst.rate(rules, state, { thinkMs: 9000, signal: cancel.signal, onProgress })).rejects.toThrow();
  const ratings = steps[1];
  expect(ratings.length).toBeGreaterThan(2);
  expect(ratings).toEqual(ratings.toSorted((a, b) => b.winChance - a.winChance));
  for (const { move, winChance, proven } of ratings) {
    expect(rules.legal(state)).toContainEqual(move);
    expect([winChance > 0, winChance < 1, proven]).toEqual([true, true, null]);
  }
});
