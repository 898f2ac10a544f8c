// The chances and leads that an analysis shows. They are fitted to arena games, and steer no play.
import type { Seat } from '@shared/game';
import type { LabyrinthView } from '@shared/games/labyrinth/types';
import { sum } from '../../../base/lists';
import { logistic, withDoubt } from '../../../contract/odds';
import { goalsBeforeLast, standingsOf } from './goals';
import { RIVAL_WINS, WIN } from './outlook';

/** Log odds for a lead of one treasure, when a game of two is about to end. */
const LEAD_WEIGHT = 2.1;
/** A lead is worth less among more rivals, since they all block the leader. */
const CROWDING = 0.8;
/** The value, in treasures, of a move that keeps a game of two level. */
const PAR = 0.42;
/** A rival who is not next can still be blocked by those before it. */
const LATER_THREAT = 0.5;

/** What good players need for a treasure, or for the way home. */
const TURNS_A_TREASURE = 1.4;

const toGoAfter = (value: number, threats: number[], view: LabyrinthView, seat: Seat): number =>
  goalsBeforeLast(view, seat) - (value + RIVAL_WINS * sum(threats) - PAR / (view.players.length - 1));

/** How many turns sooner than the nearest rival the mover is home. The arguments are those of `calibratedChance`. */
export function calibratedLead(value: number, threats: number[], view: LabyrinthView, seat: Seat): number {
  const nearest = Math.min(...standingsOf(view).toSpliced(seat, 1));
  if (value === WIN) return TURNS_A_TREASURE * (nearest + 1);
  const toGo = toGoAfter(value, threats, view, seat);
  const race = TURNS_A_TREASURE * (nearest - toGo);
  const beaten = Math.min(race, -Math.max(1, TURNS_A_TREASURE * (toGo + 1)));
  return beaten + (race - beaten) * survivalOf(threats);
}

const survivalOf = (threats: number[]): number =>
  threats.reduce((chance, threat, turn) => chance * (1 - threat * (turn > 0 ? LATER_THREAT : 1)), 1);

/** From a move's value in treasures, and how often each rival in turn could then win at once. */
export function calibratedChance(value: number, threats: number[], view: LabyrinthView, seat: Seat): number {
  const rivals = standingsOf(view).toSpliced(seat, 1);
  const spread = Math.sqrt(1 + Math.min(...standingsOf(view)));
  const weight = LEAD_WEIGHT / spread / rivals.length ** CROWDING;
  const toGo = toGoAfter(value, threats, view, seat);
  const race = logistic(-Math.log(sum(rivals.map((remaining) => Math.exp(weight * (toGo - remaining))))));
  return withDoubt(race * survivalOf(threats));
}
