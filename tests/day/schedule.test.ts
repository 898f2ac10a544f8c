import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, newDay } from '../../src-main/arena/day/rounds';
import { rulingFor } from '../../src-main/arena/day/rulings';
import { isOpen, scheduleOf, verdictWith } from '../../src-main/arena/day/schedule';
import { dayStandings } from '../../src-main/arena/day/standings';
import { gamesPlanned } from '../../src-main/arena/day/terms';
import { marksOfDeal } from '../../src-main/arena/day/verdicts';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { planOf } from './support';

const numberOf = (name) => Number(name.slice(1));
const lowerWins = ({ names }) => verdictWith(numberOf(names[0]) < numberOf(names[1]) ? [1, 0] : [0, 1]);
const withFault = (verdict, side) => ({
  ...verdict,
  faults: [{ side, kind: 'timeout', why: { key: 'peer.abandoned' } }],
});

function playOut(day, judge, rulings = []) {
  for (;;) {
    const schedule = advance(day, rulings);
    const fixture = schedule.fixtures.find(isOpen);
    if (!fixture) return schedule;
    const { room, names } = fixture;
    day.plays.push({ room, names, file: null, verdict: judge(fixture), piles: [], isUnshuffled: false });
  }
}
const dayOf = (count, terms, seed = 1) => newDay(planOf(count, terms), new Random(seed));
const ranksOf = (day, rulings = []) =>
  dayStandings(day, scheduleOf(day, rulings)).map(({ name, rank }) => `${name}:${rank}`);
const rule = (day, rulings, wish) =>
  rulings.push(rulingFor({ reason: 'Seen', ...wish }, day, scheduleOf(day, rulings)));

test.for(['robin', 'swiss', 'knockout'])(
  'in %s, no pair meets twice, both host equally often, and the best wins',
  (format) => {
    const property = fc.property(fc.integer({ min: 2, max: 17 }), fc.nat(1000), (count, seed) => {
      const day = dayOf(count, { format }, seed);
      const { fixtures, byes, isOver } = playOut(day, lowerWins);
      expect([isOver, fixtures.length]).toEqual([true, gamesPlanned(day.terms, count)]);
      const hostings = new Set(fixtures.map(({ names }) => String(names)));
      expect(hostings.size).toBe(fixtures.length);
      expect(fixtures.every(({ names }) => hostings.has(String(names.toReversed())))).toBe(true);
      expect(new Set(fixtures.map(({ round, names }) => `${round} ${names[0]}`)).size).toBe(fixtures.length);
      expect(new Set(byes.map(({ name }) => name)).size).toBe(byes.length);
      expect(ranksOf(day)[0]).toBe('G1:1');
    });
    fc.assert(property, { seed: 27, numRuns: 25 });
  },
);

test('in Swiss rounds, equal points meet', () => {
  const day = dayOf(16, { rounds: 4 });
  playOut(day, lowerWins);
  expect(
    dayStandings(day, scheduleOf(day, []))
      .map(({ points }) => points / 2)
      .join(''),
  ).toBe('4333322222211110');
});

test('ties are broken by the games among the tied, then by the score, and else the rank is shared', () => {
  const results = { 'G1,G2': [0, 1], 'G2,G1': [1, 0], 'G2,G3': [0, 1], 'G3,G2': [1, 0] };
  const day = dayOf(4, { format: 'robin' });
  playOut(day, (fixture) =>
    results[fixture.names]
      ? verdictWith(results[fixture.names])
      : fixture.names.includes('G4') && fixture.names.includes('G3')
        ? verdictWith(fixture.names.map((name) => Number(name === 'G4')))
        : lowerWins(fixture),
  );
  expect(ranksOf(day)).toEqual(['G2:1', 'G1:2', 'G4:3', 'G3:4']);

  const level = (scoresOf) => {
    const two = dayOf(2, { format: 'robin' });
    playOut(two, ({ names }) => ({ ...verdictWith([1, 0]), scores: scoresOf(names[0]) }));
    return ranksOf(two);
  };
  expect(level((host) => (host === 'G2' ? [60, 30] : [41, 40]))).toEqual(['G2:1', 'G1:2']);
  expect(level(() => [41, 40])).toEqual(['G1:1', 'G2:1']);
});

test('an excluded group has no rank and plays no more, and its readmission brings its games back', () => {
  const [day, rulings] = [dayOf(4, { format: 'robin' }), []];
  const judge = (fixture) =>
    fixture.round === 2 && fixture.names[0] === 'G1' ? withFault(lowerWins(fixture), 0) : lowerWins(fixture);
  const { fixtures } = playOut(day, judge);
  expect(fixtures.filter(({ round, isDropped }) => round === 3 && isDropped)).toHaveLength(2);
  const rows = () =>
    dayStandings(day, scheduleOf(day, rulings)).map(({ name, rank, points, games }) => [name, rank, points, games]);
  expect(rows().slice(0, 3)).toEqual([
    ['G2', 1, 4, 4],
    ['G3', 2, 2, 4],
    ['G4', 3, 0, 4],
  ]);
  expect(rows()[3].slice(0, 2)).toEqual(['G1', null]);

  rule(day, rulings, { kind: 'readmit', group: 'group 1' });
  expect(scheduleOf(day, rulings).isOver).toBe(false);
  playOut(day, lowerWins, rulings);
  expect(rows()[0]).toEqual(['G1', 1, 6, 6]);
  rule(day, rulings, { kind: 'exclude', group: 'G1' });
  expect(rows()[3].slice(0, 2)).toEqual(['G1', null]);
});

test('in a knockout, a later exclusion brings nobody back, and a ruling on an earlier round changes who goes on', () => {
  const [day, rulings] = [dayOf(4, { format: 'knockout' }), []];
  const judge = (fixture) =>
    fixture.round === 2 ? withFault(lowerWins(fixture), fixture.names.indexOf('G1')) : lowerWins(fixture);
  const { fixtures } = playOut(day, judge);
  const finalist = fixtures.at(-1).names.find((name) => name !== 'G1');
  expect([ranksOf(day)[0], ranksOf(day)[3], day.plays.length]).toEqual([`${finalist}:1`, 'G1:null', 5]);

  const first = fixtures.filter(({ round, names }) => round === 1 && names.includes('G1'));
  const victim = first[0].names.find((name) => name !== 'G1');
  for (const { id } of first) rule(day, rulings, { kind: 'win', game: id, group: victim });
  const open = scheduleOf(day, rulings).fixtures.filter(isOpen);
  expect(open.map(({ names }) => names.toSorted())).toEqual(Array(2).fill([finalist, victim].sort()));
});

test('terms that cannot be played are refused', () => {
  expect(() => dayOf(4, { rounds: 4 })).toThrow('4 groups can play at most 3 rounds');
  expect(() => dayOf(50, { format: 'robin' })).toThrow('2450 games');
  expect(() => dayOf(4, { game: 'labyrinth' })).toThrow('no messages');
  expect(() => dayOf(4, { options: { advanced: false, variants: ['closed'] } })).toThrow('no messages');
});

test('no shuffled pile is called unshuffled, but a sorted one with gaps, cuts or a few swaps is', () => {
  const random = new Random(3);
  expect(range(2000).filter(() => marksOfDeal([random.shuffled(range(62))]).isUnshuffled)).toEqual([]);
  const sorted = range(68).filter((card) => card % 11 > 0);
  for (const pile of [sorted, sorted.toReversed(), [...sorted.slice(30), ...random.shuffled(sorted.slice(0, 30))]])
    expect(marksOfDeal([random.shuffled(range(45)), pile]).isUnshuffled).toBe(true);
});
