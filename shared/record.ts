import { Type, type Static } from '@sinclair/typebox';
import type { Message } from './message';
import { Nullable, OneOf } from './schema';

/** A record has the lowest version that can hold it: 3 if it has `sights` in place of the deal, 2 with variants, and else 1. */
export const RECORD_VERSION = 3;

export const SeatEntry = Type.Object({
  name: Type.String(),
  bot: Nullable(Type.String()),
  thinkMs: Type.Optional(Type.Integer({ minimum: 1 })),
});
export type SeatEntry = Static<typeof SeatEntry>;

/** A sentence of the catalogue. The reader drops one that it does not know, so it is not checked here. */
export const StoredMessage = Type.Unsafe<Message>(Type.Unknown());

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
  why: Type.Optional(StoredMessage),
  /** Of a move that never came: how long it was waited for. */
  ms: Type.Optional(Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER })),
  /** Nothing came of it on the table: a legal move took its place. */
  isMended: Type.Optional(Type.Boolean()),
});
export type Fault = Static<typeof Fault>;

/** Why a copy stopped following a network game: its user left, its connection broke, or its program died. */
export const LEAVINGS = ['abandoned', 'disconnect', 'crash'] as const;
export type Leaving = (typeof LEAVINGS)[number];

/** After `at` moves, a secret that still counted was shown on request: a seat's, or with null the whole deal. */
export const Disclosure = Type.Object({
  at: Type.Integer({ minimum: 0 }),
  seat: Nullable(Type.Integer({ minimum: 0 })),
});
export type Disclosure = Static<typeof Disclosure>;

/** The study checks each of `moves` when it needs it. */
export const StoredReview = Type.Object({ method: Type.Integer(), moves: Type.Record(Type.String(), Type.Unknown()) });
export type StoredReview = Static<typeof StoredReview>;

export const RecordedMove = Type.Object({ seat: Type.Integer(), type: Type.String() });
export type RecordedMove = Static<typeof RecordedMove>;

/** A line other than `moves`: the first `from` moves of the earlier variation `parent`, and then its own. */
const Variation = Type.Object({
  main: Type.Optional(Type.Boolean()),
  played: Type.Optional(Type.Boolean()),
  parent: Type.Optional(Type.Integer({ minimum: 0 })),
  from: Type.Optional(Type.Integer({ minimum: 0 })),
  moves: Type.Array(RecordedMove),
  ending: Type.Optional(Nullable(Ending)),
});
export type Variation = Static<typeof Variation>;

/** A position as a program is told it that does not have the deal: the table's view, and its own seat's share. */
export const Sight = Type.Object({ view: Type.Object({}), share: Type.Optional(Type.Unknown()) });
export type Sight = Static<typeof Sight>;

/** The keys without which a game cannot open. `setup` and the moves are checked by the game that `game` names. */
export const GameRecord = Type.Object({
  format: Type.Literal('spieltisch'),
  version: Type.Integer({ minimum: 1, maximum: RECORD_VERSION }),
  game: Type.String(),
  seats: Type.Array(SeatEntry),
  setup: Type.Object({}),
  moves: Type.Array(RecordedMove),
  cursor: Type.Integer({ minimum: 0 }),
  variations: Type.Optional(Type.Array(Variation)),
  ending: Type.Optional(Nullable(Ending)),
  /** Of a network game whose deal was never told: a sight before each move and after the last, and whose they are. */
  sights: Type.Optional(Type.Array(Sight, { minItems: 1 })),
  seenBy: Type.Optional(Nullable(Type.Integer({ minimum: 0 }))),
});
export type GameRecord = Static<typeof GameRecord>;
