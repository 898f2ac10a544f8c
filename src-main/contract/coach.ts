import type { Rating, Reason } from '@shared/analysis';
import type { GameTypes, Seat } from '@shared/game';

/** A move, and a better one. */
export interface Comparison<G extends GameTypes, State> {
  before: State;
  seat: Seat;
  names: string[];
  played: Rating<G>;
  best: Rating<G>;
  /** What the game's `master` answered when it was asked to compare the two, if the coach needs that. */
  evidence: unknown;
}

/** What the study needs to know of a game, beyond its rules. */
export interface Coach<G extends GameTypes = GameTypes, State = unknown> {
  /** A move that gives up this much lead is a mistake. */
  costlyLead: number;
  /** A seat's lead in a game that is over, if the rules can tell it. */
  finalLead(state: State, seat: Seat): number | null;
  /** How far each seat has come in a game that is over, in the measure of a lead. Only the differences count. */
  finalScores(end: State): number[];
  /** The oldest method whose stored ratings of a game from this position are still true. */
  oldestMethod(start: State): number;
  /** For how many rounds of turns a better move is followed. */
  roundsShown: number;
  /** The kinds of mistake. The game's catalogue has their words under `ideas`. */
  ideas: readonly string[];
  needsEvidence: boolean;
  /** It uses nothing that the mover could not know. */
  reasonFor(comparison: Comparison<G, State>): Reason;
  /** Where fresh puzzles on an idea are dealt. None if they would take too long to come up. */
  practiceTables(idea: string): { players: number; options: G['options'] }[];
}
