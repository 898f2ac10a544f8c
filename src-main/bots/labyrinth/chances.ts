// The chances that an analysis shows. They are fitted to arena games, and steer no play.
import type { Seat } from '@shared/games/game';
import type { LabyrinthView } from '@shared/games/labyrinth';
import { sum } from '../../engine/lists';
import { logistic, withDoubt } from '../odds';
import { RIVAL_WINS } from './outlook';

/** Log odds for a lead of one treasure, when the game is about to end. */
const LEAD_WEIGHT = 1.5;
/** The value of an average move, in treasures. */
const PAR = 0.5;
/** A rival who is not next can still be blocked by those before it. */
const LATER_THREAT = 0.5;

/** From a move's value in treasures, and how often each rival in turn could then win at once. */
export function calibratedChance(value: number, threats: number[], { players }: LabyrinthView, seat: Seat): number {
  const weight = LEAD_WEIGHT / Math.sqrt(1 + Math.min(...players.map(({ remaining }) => remaining)));
  const toGo = players[seat].remaining - (value + RIVAL_WINS * sum(threats) - PAR);
  const rivals = players.filter((_, other) => other !== seat);
  const race = logistic(-Math.log(sum(rivals.map(({ remaining }) => Math.exp(weight * (toGo - remaining))))));
  return withDoubt(
    threats.reduce((chance, threat, turn) => chance * (1 - threat * (turn > 0 ? LATER_THREAT : 1)), race),
  );
}
