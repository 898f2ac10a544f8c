// The chances that an analysis shows. They are fitted to arena games, and steer no play.
import type { Seat } from '@shared/game';
import type { LabyrinthView } from '@shared/games/labyrinth/types';
import { sum } from '../../../base/lists';
import { logistic, withDoubt } from '../../../game/odds';
import { RIVAL_WINS } from './outlook';

/** Log odds for a lead of one treasure, when a game of two is about to end. */
const LEAD_WEIGHT = 2.1;
/** A lead is worth less among more rivals, since they all block the leader. */
const CROWDING = 0.8;
/** The value, in treasures, of a move that keeps a game of two level. */
const PAR = 0.42;
/** A rival who is not next can still be blocked by those before it. */
const LATER_THREAT = 0.5;

/** From a move's value in treasures, and how often each rival in turn could then win at once. */
export function calibratedChance(value: number, threats: number[], { players }: LabyrinthView, seat: Seat): number {
  const rivals = players.filter((_, other) => other !== seat);
  const spread = Math.sqrt(1 + Math.min(...players.map(({ remaining }) => remaining)));
  const weight = LEAD_WEIGHT / spread / rivals.length ** CROWDING;
  const toGo = players[seat].remaining - (value + RIVAL_WINS * sum(threats) - PAR / rivals.length);
  const race = logistic(-Math.log(sum(rivals.map(({ remaining }) => Math.exp(weight * (toGo - remaining))))));
  return withDoubt(
    threats.reduce((chance, threat, turn) => chance * (1 - threat * (turn > 0 ? LATER_THREAT : 1)), race),
  );
}
