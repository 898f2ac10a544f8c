// What the players' pages need of one record. It is kept in the summary, so that they need not replay any.
import { Type, type Static } from '@sinclair/typebox';
import { PUZZLE_LEVELS } from '@shared/learning';
import { CUTS, UNRATED } from '@shared/players';
import { Nullable, OneOf } from '@shared/schema';

/** What one player can learn from one game. Each idea has the sum of its prices, and the move and price of the worst. */
const Flaws = Type.Object({
  accuracy: Nullable(Type.Number()),
  ideas: Type.Array(
    Type.Object({ idea: Type.String(), cost: Type.Number(), index: Type.Integer(), price: Type.Number() }),
  ),
});
export type Flaws = Static<typeof Flaws>;

const SeatResult = Type.Object({
  name: Type.String(),
  bot: Nullable(Type.String()),
  /** Whether a person played it at this screen. */
  isLocal: Type.Boolean(),
  /** From 1; null in a game that was stopped with no loser. */
  place: Nullable(Type.Integer()),
  score: Nullable(Type.Number()),
  price: Nullable(Type.Number()),
  /** The worst first: the index of the move, and the key of the puzzle that it would make. */
  mistakes: Type.Array(Type.Object({ index: Type.Integer(), key: Type.String(), idea: Nullable(Type.String()) })),
  /** Null until all of a person's moves are reviewed by the present method. */
  flaws: Nullable(Flaws),
});
export type SeatResult = Static<typeof SeatResult>;

/** A game that is over or was left. `key` names its deal, players and moves. */
const Played = Type.Object({
  key: Type.String(),
  variants: Type.Array(Type.String()),
  seats: Type.Array(SeatResult),
  cutBy: OneOf([...CUTS, null]),
  /** As far as the match alone can tell. */
  unrated: Type.Array(OneOf(UNRATED)),
});
export type Played = Static<typeof Played>;

/** A puzzle, or the deal of the day, whose theme is `daily` and whose key is its date. */
const Task = Type.Object({
  key: Type.String(),
  name: Type.String(),
  theme: Nullable(Type.String()),
  level: OneOf([...PUZZLE_LEVELS, null]),
  outcome: OneOf(['solved', 'failed', null]),
});
export type Task = Static<typeof Task>;

export const Facts = Type.Object({
  startedAt: Type.Number(),
  endedAt: Nullable(Type.Number()),
  namesAsOf: Type.Number(),
  deal: Type.String(),
  played: Nullable(Played),
  task: Nullable(Task),
});
export type Facts = Static<typeof Facts>;
