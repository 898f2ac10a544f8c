// Where a day stands. It follows from the plays and the rulings alone, so every program that reads the folder agrees.
import { message, type Message } from '@shared/message';
import { range, sum } from '../../base/lists';
import { storedMessage, type Day, type Play, type Ruling, type Verdict } from './folder';
import { bracketOf, robinPairs, type Pair } from './pairings';
import { roundsOf } from './terms';

/** A planned game. */
export interface Fixture {
  id: string;
  round: number;
  table: number;
  /** A replay has another, since the programs may still be in the first. */
  room: string;
  /** The host first. */
  names: string[];
  /** The latest in this room. */
  play: Play | null;
  rulings: Ruling[];
  /** The tutor's, or else the referee's. */
  verdict: Verdict | null;
  /** It has no verdict, and one of its groups is excluded. */
  isDropped: boolean;
}

export interface Schedule {
  /** Of the rounds that have begun, in order. */
  fixtures: Fixture[];
  byes: { round: number; name: string }[];
  excluded: Map<string, { round: number; why: Message }>;
  /** In a knockout, the last round that each group has reached. The winner is one further. */
  reached: Map<string, number>;
  rounds: number;
  isRoundOver: boolean;
  isOver: boolean;
}

export const isOpen = ({ verdict, isDropped }: Fixture): boolean => !verdict && !isDropped;

export const verdictWith = (points: number[] | null, ...why: Message[]): Verdict => ({
  points,
  scores: null,
  slowestMs: [null, null],
  faults: [],
  why,
});

/** A ruling replaces the result, and lifts the game's faults. */
function overruled({ kind, group }: Ruling, names: string[], before: Verdict | null): Verdict {
  const points = kind === 'void' ? null : names.map((name) => (kind === 'draw' ? 0.5 : Number(name === group)));
  const stands = points && String(points) === String(before?.points);
  return { ...verdictWith(points), ...(stands && { scores: before?.scores ?? null }) };
}

/** How much more one group has of this than its rivals, over some games. */
export function leadOf(name: string, fixtures: Fixture[], what: 'points' | 'scores'): number {
  const leads = fixtures.map(({ names, verdict }) => {
    const [side, values] = [names.indexOf(name), verdict?.[what]];
    return side < 0 || !values ? 0 : values[side] - values[1 - side];
  });
  return sum(leads);
}

class Scheduler {
  readonly fixtures: Fixture[] = [];
  readonly byes: Schedule['byes'] = [];
  readonly excluded: Schedule['excluded'] = new Map();
  readonly reached: Schedule['reached'] = new Map();
  private readonly plays: Map<string, Play>;
  private readonly names: string[];

  constructor(
    private readonly day: Day,
    private readonly rulings: Ruling[],
  ) {
    this.plays = new Map(day.plays.map((play) => [String([play.room, ...play.names]), play]));
    this.names = day.groups.map(({ name }) => name);
    for (const { kind, group, round, reason } of rulings) {
      if (kind === 'readmit') this.excluded.delete(String(group));
      if (kind === 'exclude')
        this.excluded.set(String(group), { round, why: message('day.ruling.reason', { reason }) });
    }
    if (day.terms.format === 'knockout') this.addBracket();
    else for (const round of range(day.round, 1)) this.addRound(round);
    for (const fixture of this.fixtures)
      fixture.isDropped = !fixture.verdict && fixture.names.some((name) => this.excluded.has(name));
  }

  private addRound(round: number): void {
    const { terms, swissRounds } = this.day;
    const pairs = terms.format === 'robin' ? robinPairs(this.names, round - 1) : (swissRounds[round - 1] ?? []);
    let table = 0;
    for (const pair of pairs) this.addPair(round, pair[1] === null ? 0 : ++table, pair);
  }

  /** A place is null if nobody comes from there, and undefined while that is open. */
  private addBracket(): void {
    let places: (string | null | undefined)[] = bracketOf(this.names);
    for (const round of range(this.day.round, 1)) {
      const before = places;
      places = range(before.length >> 1).map((table) =>
        this.meet(round, table + 1, before.slice(2 * table, 2 * table + 2)),
      );
      for (const name of before) if (name) this.reached.set(name, round);
      for (const name of places) if (name) this.reached.set(name, round + 1);
    }
  }

  /** Gives who goes on. An exclusion in a later round brings back nobody who is out. */
  private meet(round: number, table: number, places: (string | null | undefined)[]): string | null | undefined {
    if (places.includes(undefined)) return undefined;
    const [one, other = null] = places.filter((name) => typeof name === 'string');
    if (!one) return null;
    const fixtures = this.addPair(round, table, [one, other]);
    const isIn = (name: string | null): name is string =>
      name !== null && (this.excluded.get(name)?.round ?? Infinity) > round;
    const left = [one, other].filter(isIn);
    if (left.length < 2) return left.at(0) ?? null;
    if (fixtures.some(({ verdict }) => !verdict))
      return left.some((name) => this.excluded.has(name))
        ? (left.find((name) => !this.excluded.has(name)) ?? null)
        : undefined;
    const lot = this.names.indexOf(left[1]) - this.names.indexOf(one);
    return (leadOf(one, fixtures, 'points') || leadOf(one, fixtures, 'scores') || lot) > 0 ? one : other;
  }

  private addPair(round: number, table: number, [one, other]: Pair): Fixture[] {
    if (other === null) return (this.byes.push({ round, name: one }), []);
    return range(this.day.terms.gamesEach).map((game) =>
      this.addFixture(round, table, game, game % 2 ? [other, one] : [one, other]),
    );
  }

  private addFixture(round: number, table: number, game: number, names: string[]): Fixture {
    const id = `R${round}T${table}G${game + 1}`;
    const rulings = this.rulings.filter((ruling) => ruling.game === id && String(ruling.names) === String(names));
    const replays = rulings.filter(({ kind }) => kind === 'replay').length;
    const room = replays > 0 ? `${id}V${replays + 1}` : id;
    const play = this.plays.get(String([room, ...names])) ?? null;
    const [last, judged] = [rulings.at(-1), play?.verdict ?? null];
    const verdict = last && last.kind !== 'replay' ? overruled(last, names, judged) : judged;
    const fixture = { id, round, table, room, names, play, rulings, verdict, isDropped: false };
    if (this.day.terms.excludeOnFault) this.excludeFor(fixture);
    this.fixtures.push(fixture);
    return fixture;
  }

  private excludeFor({ id, round, room, names, verdict }: Fixture): void {
    for (const { side, why } of verdict?.faults ?? []) {
      const name = names[side];
      const isForgiven = this.rulings.some(({ group, forgiven }) => group === name && forgiven.includes(room));
      if (isForgiven || (this.excluded.get(name)?.round ?? Infinity) <= round) continue;
      this.excluded.set(name, { round, why: message('within', { place: id, cause: storedMessage(why) }) });
    }
  }
}

export function scheduleOf(day: Day, rulings: Ruling[]): Schedule {
  const { fixtures, byes, excluded, reached } = new Scheduler(day, rulings);
  const rounds = roundsOf(day.terms, day.groups.length);
  const isRoundOver = !fixtures.some(isOpen);
  return { fixtures, byes, excluded, reached, rounds, isRoundOver, isOver: isRoundOver && day.round >= rounds };
}
