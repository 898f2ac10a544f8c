import type { Rating } from '@shared/analysis';
import type { GameTypes, Seat } from '@shared/game';
import type { Message } from '@shared/message';

/** A mistake, with all that can be said about it for certain. */
export interface Comparison<G extends GameTypes, State> {
  before: State;
  seat: Seat;
  names: string[];
  played: Rating<G>;
  best: Rating<G>;
  /** Where the line of each move ends, if it has one, and the game itself, if it is over. */
  ends: Record<'played' | 'best' | 'real', State | null>;
}

/** What the study needs to know of a game, beyond its rules. */
export interface Coach<G extends GameTypes = GameTypes, State = unknown> {
  /** A move that gives up this much lead is a mistake. */
  costlyLead: number;
  /** A seat's lead in a game that is over, if the rules can tell it. */
  finalLead(state: State, seat: Seat): number | null;
  /** The oldest method whose stored reviews of a game from this position are still true. */
  oldestMethod(start: State): number;
  /** For how many rounds of turns a better move is followed. */
  roundsShown: number;
  /** Null if no fact tells the two moves apart. It uses nothing that the mover could not know, but for what happened. */
  why(comparison: Comparison<G, State>): Message | null;
}
