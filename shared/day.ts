// A tournament day: groups with programs of their own play planned games under the referee.
import { Type, type Static } from '@sinclair/typebox';
import type { Message } from './message';
import { MAX_LIMIT_MS, TURN_LIMIT_MS } from './network';
import { Nullable, OneOf } from './schema';

export const FORMATS = ['robin', 'swiss', 'knockout'] as const;
export const MOST_GROUPS = 100;
export const MOST_GAMES_EACH = 20;
export const LONGEST_REASON = 300;

const Text = Type.String({ maxLength: 200 });
const Ms = Type.Integer({ minimum: 1, maximum: MAX_LIMIT_MS });

/** What the tutor chooses before the day. */
export const DayTerms = Type.Object({
  game: Text,
  options: Type.Object({}),
  format: OneOf(FORMATS),
  /** Of a Swiss tournament. With null, one more than a knockout would take. */
  rounds: Nullable(Type.Integer({ minimum: 1, maximum: MOST_GROUPS })),
  /** In each pairing. The groups host in turn. */
  gamesEach: Type.Integer({ minimum: 2, maximum: MOST_GAMES_EACH, multipleOf: 2 }),
  limitMs: Ms,
  walkoverMs: Ms,
  excludeOnFault: Type.Boolean(),
  /** Once one switch is chosen, everybody is held to one reading, in which the other switches have the plain rule. */
  dialect: Type.Record(Type.String(), Text),
});
export type DayTerms = Static<typeof DayTerms>;

export const USUAL_TERMS = {
  format: 'swiss',
  rounds: null,
  gamesEach: 2,
  limitMs: TURN_LIMIT_MS,
  walkoverMs: 300_000,
  excludeOnFault: true,
} satisfies Partial<DayTerms>;

/** Where the relay listens. With port 0, any free one. */
export const Venue = Type.Object({ address: Text, port: Type.Integer({ minimum: 0, maximum: 65_535 }) });
export type Venue = Static<typeof Venue>;
export const USUAL_PORT = 8080;

/** `title` is as the list has it, and `name` what the group's program connects as. The tutor's machine plays a `bot`. */
export const Group = Type.Object({
  name: Type.String({ pattern: '^[A-Za-z0-9]{1,40}$' }),
  title: Text,
  bot: Nullable(Type.String()),
});
export type Group = Static<typeof Group>;

export const GAME_RULINGS = ['win', 'draw', 'void', 'replay'] as const;
export const GROUP_RULINGS = ['exclude', 'readmit'] as const;

/** The tutor's word on a `game` or on a `group`. For a win, the group is the winner. */
export const RulingWish = Type.Object({
  kind: OneOf([...GAME_RULINGS, ...GROUP_RULINGS]),
  game: Nullable(Text),
  group: Nullable(Text),
  reason: Type.String(),
});
export type RulingWish = Static<typeof RulingWish>;

/** A planned game. Each pair of values has the host's first. */
export interface DayGame {
  /** Its round, its table, and its number there, such as R1T3G2. */
  id: string;
  round: number;
  table: number;
  room: string;
  names: string[];
  /** A game of an excluded group that has no verdict is `dropped`. */
  state: 'planned' | 'due' | 'running' | 'settled' | 'dropped';
  /** Null if it counts for nobody. */
  points: number[] | null;
  scores: number[] | null;
  /** The referee's verdict, the faults, and remarks on the deal. */
  verdict: Message[];
  rulings: Message[];
  /** Whether the tutor should have a look at it. */
  isNotable: boolean;
  /** Of its record, within the folder. */
  file: string | null;
  arrived: boolean[];
  /** When a walkover is given, as `Date.now` counts. */
  until: number | null;
}

/** What the projector shows of a day, beside the standings. */
export interface DayBoard {
  headline: Message;
  groups: Group[];
  state: 'resting' | 'running' | 'over';
  /** Whether it is this window that runs the relay. */
  isHere: boolean;
  venue: Venue;
  /** As a client's form takes it. */
  server: string;
  round: number;
  rounds: number;
  /** Of the rounds that have begun. */
  games: DayGame[];
  byes: { round: number; name: string }[];
  /** The latest who were not let into a room, and why. */
  turnedAway: Message[];
  rules: Message[];
  /** Exclusions, rulings and remarks on deals. */
  notes: Message[];
}
