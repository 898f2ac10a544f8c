// What the bot says about moves. All of it is judged from the mover's own view.
import type { GameTypes, Seat } from './game';
import type { Message } from './message';

export type LineMove<G extends GameTypes = GameTypes> = G['move'] & { seat: Seat };

export interface Rating<G extends GameTypes = GameTypes> {
  move: G['move'];
  winChance: number;
  /** `win` and `loss` are by force. `none` is proved not to win by force; its chance is an estimate, as with null, unless `isSolved`. */
  proven: 'win' | 'loss' | 'none' | null;
  /** With `none`: it is proved that the other has no forced win either. */
  isOpen?: boolean;
  /** With `none`: the chance is exact, if both play perfectly. */
  isSolved?: boolean;
  /** Of a blind choice that is solved: how often the best mix makes this move. */
  share?: number;
  /** The final lead to expect over the best of the others, in the game's own measure. */
  lead: number;
  /** Whether `lead` is proved: the greatest that the move can force. */
  isLeadForced: boolean;
  /** How the game would best go on, from this move to the end. */
  line?: LineMove<G>[];
}

/** Why a move is worse than another. */
export interface Reason {
  /** One of the game's kinds of mistake. */
  idea: string;
  why: Message;
  /** Those that the sentence speaks of. */
  cards: number[];
  /** Only a search many rounds deep shows it, so there is nothing in it to learn. */
  isDeep: boolean;
}

export interface MoveReview<G extends GameTypes = GameTypes> {
  seat: Seat;
  /** In a choice that all make blind, how many had chosen before. Null for any other turn. */
  chosenBefore: number | null;
  played: Rating<G>;
  best: Rating<G>;
  /** Where the move played is the best: the next best. */
  runnerUp: Rating<G> | null;
  /** Null if that was not settled in time, or the game has no proofs. */
  gaveUpWin: boolean | null;
  /** Of a mistake, a moment after its verdict. */
  reason: Reason | null;
}

/** Some lead, in the game's own measure. */
export interface Amount {
  amount: number;
  isExact: boolean;
}

/** A player's result against the mean of the others, in the game's own measure, and its two parts. */
export interface Split {
  result: number;
  luck: number;
  /** What the others gave away, less what this player did. */
  moves: number;
}

/** One player's mistakes with one idea. */
export interface Lesson {
  seat: Seat;
  idea: string;
  /** The sum of their prices. */
  cost: number;
  /** The worst first. */
  moves: number[];
}

/** How one player did over the moves that are reviewed. */
export interface Standing {
  /** The sum of the prices. Null if none of the seat's moves was reviewed. */
  lost: Amount | null;
  /** From 0 to 1. Null if the seat had no choice to make. */
  accuracy: number | null;
  /** Null unless the game is over, and all of it is reviewed. */
  split: Split | null;
  /** The best move that was furthest ahead of the next best, and by how much. */
  bestFind: (Amount & { index: number }) | null;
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
  /** Likewise every seat's lead. Among three or more, each is that seat's own latest estimate. */
  leads: (number | null)[][];
  /** The worst first. */
  mistakes: number[];
  /** At most three. */
  lessons: Lesson[];
  standings: Standing[];
  /** Null for a game that has no proofs. */
  forcedWins: ForcedWin[] | null;
}

/** How much more lead the first move has than the second. */
export const leadBetween = (better: Rating, worse: Rating): Amount => ({
  amount: Math.max(0, better.lead - worse.lead),
  isExact: better.isLeadForced && worse.isLeadForced,
});

export const priceOf = ({ best, played }: Pick<MoveReview, 'best' | 'played'>): Amount => leadBetween(best, played);
