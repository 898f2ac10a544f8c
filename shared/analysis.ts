// What the bot says about moves. All of it is judged from the mover's own view.
import type { GameTypes, Seat } from './game';

export type LineMove<G extends GameTypes = GameTypes> = G['move'] & { seat: Seat };

export interface Rating<G extends GameTypes = GameTypes> {
  move: G['move'];
  winChance: number;
  /** `win` and `loss` are by force. `none` is proved not to win by force; its chance is an estimate, as with null. */
  proven: 'win' | 'loss' | 'none' | null;
  /** With `none`: it is proved that the other has no forced win either. */
  isOpen?: boolean;
}

export interface MoveReview<G extends GameTypes = GameTypes> {
  seat: Seat;
  /** In a choice that all make blind, how many had chosen before. Null for any other turn. */
  chosenBefore: number | null;
  played: Rating<G>;
  best: Rating<G>;
  /** Null if that was not settled in time, or the game has no proofs. */
  gaveUpWin: boolean | null;
}

/** A stretch of the game that one seat could win by force. Moves count from 0. */
export interface ForcedWin {
  seat: Seat;
  /** The first move before which it is proved. */
  from: number;
  /** Whether it is proved that this seat had no forced win just before; if not, it may have begun earlier. */
  isExactStart: boolean;
  /** The move that gave it away; null if none is proved to have. */
  givenAway: number | null;
}

export interface Findings<G extends GameTypes = GameTypes> {
  /** Null for a move that is not reviewed. */
  moves: (MoveReview<G> | null)[];
  /** Every seat's chance before each move, and once more after the last. Null where nothing is known yet. */
  chances: (number[] | null)[];
  /** The few moves that cost their player most, the worst first. */
  costliest: number[];
  /** Null for a game that has no proofs. */
  forcedWins: ForcedWin[] | null;
}
