// The positions of a game whose deal another program holds.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove, Seat } from '@shared/game';
import type { Sight } from '@shared/record';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { Rules } from '../contract/rules';

/** All that this program has been told: a sight for each position. `seat` is null for one who only watches. */
export interface Seen {
  seat: Seat | null;
  sights: Sight[];
}

/** Whether only its mover may know this move when it is made. The others are told its `type`. */
export const isSecretMove = (rules: Rules, state: unknown, move: AnyMove): boolean =>
  rules.chosenSoFar(state) !== null || rules.hidesMove(state, move);

/** Whether `told` is what `value` looks like once it has crossed as JSON. */
export const isToldAs = (value: unknown, told: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify(value)), told);

/** Turns an unchecked move into one with no other keys. Of another seat's secret move, only the type is left. */
export function readSeenMove(rules: Rules, state: unknown, seat: Seat | null, input: AnyMove): AnyMove {
  const isHidden = rules.toMove(state) !== seat && isSecretMove(rules, state, input);
  return isHidden ? { type: input.type } : rules.readMove(input);
}

/** The state that a sight shows. Refuses one that is not a position of so many `players`. */
export function stateIn(
  rules: Rules,
  { view, share }: Sight,
  { seat, players }: { seat: Seat | null; players: number },
  last: { before: unknown; move: AnyMove } | null,
): unknown {
  const { schemas, stateOf } = rules.sights;
  validate(schemas.view, view, 'view');
  if ((seat ?? 0) >= players) throw new Refusal('record.badSight');
  const state = stateOf(view, seat === null ? null : { seat, share: validate(schemas.share, share, 'share') }, last);
  if (rules.seatCount(state) === players && isToldAs(rules.view(state, null), view)) return state;
  throw new Refusal('record.badSight');
}
