// The optional clock of the people in a game.
import { Type, type Static } from '@sinclair/typebox';
import type { Seat } from './game';
import { OneOf } from './schema';

const MOST_MS = 24 * 60 * 60 * 1000;

export const ClockPlan = Type.Object({
  per: OneOf(['turn', 'game']),
  ms: Type.Integer({ minimum: 1000, maximum: MOST_MS }),
});
export type ClockPlan = Static<typeof ClockPlan>;

/** The key `clock` of a record. */
export const ClockState = Type.Object({
  ...ClockPlan.properties,
  /** For each seat. */
  leftMs: Type.Array(Type.Integer({ minimum: 0, maximum: MOST_MS })),
});
export type ClockState = Static<typeof ClockState>;

export interface ClockStatus extends ClockState {
  /** `endsAt` is as `performance.now` counts in the main process. */
  running: { seat: Seat; endsAt: number } | null;
}
