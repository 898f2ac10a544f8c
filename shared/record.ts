import { Type, type Static } from '@sinclair/typebox';
import { Nullable, OneOf } from './schema';

/** A record has it only if its setup has variants, which an older release would misread. All others have version 1. */
export const RECORD_VERSION = 2;

export const SeatEntry = Type.Object({
  name: Type.String(),
  bot: Nullable(Type.String()),
  thinkMs: Type.Optional(Type.Integer({ minimum: 1 })),
});
export type SeatEntry = Static<typeof SeatEntry>;

export const Ending = Type.Object({
  reason: OneOf(['illegal-move', 'timeout', 'crash', 'disconnect', 'move-limit', 'abandoned']),
  seat: Type.Optional(Nullable(Type.Integer({ minimum: 0 }))),
  move: Type.Optional(Type.Unknown()),
});
export type Ending = Static<typeof Ending>;

/** A turn that broke a rule. `at` is its index in `moves`. */
export const Fault = Type.Object({
  at: Type.Integer({ minimum: 0 }),
  seat: Type.Integer({ minimum: 0 }),
  kind: Type.String(),
});
export type Fault = Static<typeof Fault>;

export const RecordedMove = Type.Object({ seat: Type.Integer(), type: Type.String() });
export type RecordedMove = Static<typeof RecordedMove>;

/** A line other than `moves`: the first `from` moves of the earlier variation `parent`, and then its own. */
const Variation = Type.Object({
  main: Type.Optional(Type.Boolean()),
  parent: Type.Optional(Type.Integer({ minimum: 0 })),
  from: Type.Optional(Type.Integer({ minimum: 0 })),
  moves: Type.Array(RecordedMove),
  ending: Type.Optional(Nullable(Ending)),
});
export type Variation = Static<typeof Variation>;

/** `setup` and the moves are checked by the game that `game` names. */
export const GameRecord = Type.Object({
  format: Type.Literal('spieltisch'),
  version: Type.Integer({ minimum: 1, maximum: RECORD_VERSION }),
  game: Type.String(),
  seats: Type.Array(SeatEntry),
  setup: Type.Object({}),
  moves: Type.Array(RecordedMove),
  cursor: Type.Integer({ minimum: 0 }),
  variations: Type.Optional(Type.Array(Variation)),
  mode: Type.Optional(Type.String()),
  /** False if the players have switched the aids off. */
  aids: Type.Optional(Type.Unknown()),
  /** These are checked where they are used: a game opens even if they do not. */
  startedAt: Type.Optional(Type.Unknown()),
  endedAt: Type.Optional(Type.Unknown()),
  localSeats: Type.Optional(Type.Unknown()),
  unrated: Type.Optional(Type.Unknown()),
  clock: Type.Optional(Type.Unknown()),
  review: Type.Optional(Type.Unknown()),
  faults: Type.Optional(Type.Unknown()),
  ending: Type.Optional(Nullable(Ending)),
});
export type GameRecord = Static<typeof GameRecord>;
