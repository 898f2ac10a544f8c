import { dirname } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { bestOf, range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { bestInLastRounds, leadsFrom } from '../../../src-main/games/faraway/bots/master/last-rounds';
import { Search } from '../../../src-main/games/faraway/bots/master/search';
import { rules } from '../../../src-main/games/faraway/rules';
import { leadOf, scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { CLI } from '../../support/files';

const search = await Search.start(1, new Random(1), dirname(CLI));
afterAll(() => search.close());
const UNHURRIED = { until: Infinity, signal: new AbortController().signal };

const stateAt = (seed, players, moves, options) => sampleGame({ seed, players, moves, options }).present.state;
const bestMove = (state) =>
  bestInLastRounds({ search, state, seat: rules.toMove(state), legal: rules.legal(state) }, UNHURRIED);

/** On the engine: everybody keeps the sanctuary that scores most. */
function finished(state) {
  const seat = rules.toMove(state);
  if (seat === null) return state;
  const afters = rules.legal(state).map((move) => rules.play(state, move));
  return finished(bestOf(afters, ({ players }) => scoreTableau(players[seat]).total));
}

const expectLeads = (leads, end) =>
  leads.forEach((lead, seat) => {
    expect(Math.abs(lead - leadOf(end, seat))).toBeLessThan(0.5);
    expect(lead > 0).toBe(rules.result(end).winner === seat);
  });

it.each([
  [3, {}],
  [5, {}],
  [4, { variants: ['below', 'stars'] }],
])('ends round 8 of %i as the engine does, from any turn (%j)', (players, options) => {
  for (const seed of range(30)) {
    const state = stateAt(seed, players, 15 * players + (seed % (players + 1)), options);
    expectLeads(leadsFrom(search, state), finished(state));
  }
});

it('gives round 7 the ending of each player’s best collect', async () => {
  for (const seed of range(12)) {
    let state = stateAt(seed, 3, 13 * 3);
    const first = rules.toMove(state);
    const leads = leadsFrom(search, state);
    const others = rules.legal(state).map((move) => leadsFrom(search, rules.play(state, move))[first]);
    expect(leads[first]).toBe(Math.max(...others));
    state = rules.play(state, await bestMove(state));
    expect(leadsFrom(search, state)[first]).toBe(leads[first]);
  }
});

it('plays a last card that beats the other two, whatever the rivals choose', async () => {
  let found = 0;
  for (const seed of range(25)) {
    const state = stateAt(seed, 3, 14 * 3);
    const seat = rules.toMove(state);
    const leadsOf = (now) =>
      now.phase === 'explore'
        ? rules.legal(now).flatMap((move) => leadsOf(rules.play(now, move)))
        : [leadOf(finished(now), seat)];
    const rows = rules.legal(state).map((move) => leadsOf(rules.play(state, move)));
    const best = rows.findIndex((row) => rows.every((other) => other === row || other.every((one, i) => one < row[i])));
    if (best < 0) continue;
    found++;
    expect(await bestMove(state)).toEqual(rules.legal(state)[best]);
  }
  expect(found).toBeGreaterThan(8);
});

it('gives up where there are too many lines', () => {
  expect(leadsFrom(search, stateAt(1, 7, 13 * 7, { variants: ['below'] }))).toBeNull();
});

it('gives up within a search once the time is over', () => {
  const state = stateAt(1, 4, 13 * 4);
  expect(leadsFrom(search, state, 0)).toBeNull();
  expect(leadsFrom(search, state)).toHaveLength(4);
});
