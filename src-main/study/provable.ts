// Where there are proofs.
import type { FarawayView } from '@shared/games/faraway/types';
import type { Rules } from '../game/rules';
import { faraway } from '../games/faraway/rules';

/** Every game's view lists its players. */
export const seatCount = (rules: Rules, state: unknown): number =>
  (rules.view(state, null) as { players: unknown[] }).players.length;

export const hasProofs = (rules: Rules, state: unknown): boolean =>
  rules.id === faraway.id && seatCount(rules, state) === 2 && !(rules.view(state, null) as FarawayView).dialect;

/** Even in such a game, nothing is proved before a reshuffle. */
export const canBeProved = (rules: Rules, state: unknown): boolean =>
  hasProofs(rules, state) && !(rules.view(state, null) as FarawayView).willReshuffle;
