import { dirname } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { bestOf, range, sum } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { choicesIn, Habits, movesBetween } from '../../../src-main/games/faraway/bots/master/habits';
import { Search } from '../../../src-main/games/faraway/bots/master/search';
import { plannerBot } from '../../../src-main/games/faraway/bots/planners';
import { rules } from '../../../src-main/games/faraway/rules';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { fromView } from '../../../src-main/games/faraway/rules/view';
import { CLI } from '../../support/files';

const search = await Search.start(1, new Random(1), dirname(CLI));
afterAll(() => search.close());
const UNHURRIED = { until: Infinity, signal: new AbortController().signal };

const stateAt = (seed, players, moves, options) => sampleGame({ seed, players, moves, options }).present.state;
const seen = (state) => fromView(rules.view(state, rules.toMove(state)));

function lonersMove(state) {
  const worthOf = (move) => {
    const [first, second] = choicesIn(search, seen(state), move).map(({ fames, pick }) => fames[pick]);
    return 1000 * (first ?? 0) + (second ?? 0);
  };
  return bestOf(rules.legal(state), worthOf);
}

it.each([
  [3, {}],
  [6, {}],
  [4, { variants: ['below', 'stars'] }],
])('works out the moves between any two views of %i, but for cards still hidden (%j)', (players, options) => {
  const random = new Random(players);
  for (const seed of range(20)) {
    const from = random.below(13 * players);
    const [earlier, later] = [from, from + random.below(3 * players)].map((moves) =>
      stateAt(seed, players, moves, options),
    );
    const moves = movesBetween(seen(earlier), seen(later));
    const [before, last] = moves.at(-1) ?? [];
    const end = last ? rules.play(before, last) : seen(earlier);
    expect([end.players, end.sanctuaryDeck]).toEqual([seen(later).players, later.sanctuaryDeck]);
  }
});

it('finds no moves back in time, to another deal or to another table', () => {
  const from = seen(stateAt(1, 4, 20));
  for (const to of [stateAt(1, 4, 12), stateAt(2, 4, 28), stateAt(1, 3, 28)])
    expect(movesBetween(from, seen(to))).toBeNull();
});

it('expects of a last card that finds no sanctuary just what the engine scores', () => {
  let checked = 0;
  for (const seed of range(15)) {
    const state = seen(stateAt(seed, 3, 14 * 3));
    const { hand, regions, sanctuaries } = state.players[rules.toMove(state)];
    for (const card of hand.filter((one) => one < regions.at(-1))) {
      const [{ fames, pick }] = choicesIn(search, state, { type: 'explore', card });
      expect(fames[pick]).toBe(scoreTableau({ regions: [...regions, card], sanctuaries }).total);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(10);
});

it('tells a loner from an expert within five rounds, and forgets both at an undo', async () => {
  const expert = plannerBot('expert', { random: new Random(1), threads: 1 }, dirname(CLI));
  const verdicts = [];
  for (const seed of range(8)) {
    const habits = new Habits(search);
    const start = stateAt(seed, 3, 0);
    const first = habits.update(seen(start), 0);
    let [state, chances] = [start, first];
    while (state.round < 6) {
      const seat = rules.toMove(state);
      const turn = { seat, view: rules.view(state, seat), legal: rules.legal(state) };
      if (seat === 0) chances = habits.update(seen(state), 0);
      state = rules.play(state, seat === 1 ? lonersMove(state) : (await expert.think(turn)).move);
    }
    verdicts.push(chances);
    expect(habits.update(seen(start), 0)).toEqual(first);
  }
  for (const chances of verdicts) expect(chances[1]).toBeGreaterThan(0.9);
  expect(sum(verdicts.map((chances) => chances[2])) / verdicts.length).toBeLessThan(0.25);
});

it('foresees its lead against loners better once it takes them for such', async () => {
  const misses = { planners: 0, loners: 0 };
  for (const seed of range(16)) {
    let state = stateAt(seed, 4, 10 * 4);
    const seat = rules.toMove(state);
    const best = async (loners) =>
      (await search.sample(seen(state), seat, rules.legal(state), UNHURRIED, 2000, { loners })).moves[0];
    const called = { planners: (await best()).lead, loners: (await best([1, 1, 1, 1])).lead };
    while (state.phase !== 'over') {
      const isOwn = rules.toMove(state) === seat;
      const isLast = state.round === 8 && state.phase === 'collect';
      const scoreAfter = (move) => scoreTableau(rules.play(state, move).players[rules.toMove(state)]).total;
      const move = isLast
        ? bestOf(rules.legal(state), scoreAfter)
        : isOwn
          ? (await best([1, 1, 1, 1])).move
          : lonersMove(state);
      state = rules.play(state, move);
    }
    const { scores } = rules.result(state);
    const lead = scores[seat] - Math.max(...scores.toSpliced(seat, 1));
    for (const model of ['planners', 'loners']) misses[model] += Math.abs(called[model] - lead);
  }
  expect(misses.loners).toBeLessThan(0.8 * misses.planners);
});
