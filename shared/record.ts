import { Type, type Static } from '@sinclair/typebox';
import { Nullable, OneOf } from './schema';

export const RECORD_VERSION = 1;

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

/** `setup` and the moves are checked by the game that `game` names. */
export const GameRecord = Type.Object({
  format: Type.Literal('spieltisch'),
  version: Type.Literal(RECORD_VERSION),
  game: Type.String(),
  seats: Type.Array(SeatEntry),
  setup: Type.Object({}),
  moves: Type.Array(Type.Object({ seat: Type.Integer(), type: Type.String() })),
  cursor: Type.Integer({ minimum: 0 }),
  mode: Type.Optional(Type.String()),
  ending: Type.Optional(Nullable(Ending)),
});
export type GameRecord = Static<typeof GameRecord>;
