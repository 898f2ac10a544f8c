// What the window gets for studying a game.
import type { Findings, Rating, Reason } from './analysis';
import type { GameTypes, Result, Seat } from './game';
import type { Message } from './message';

export interface TimelineMove<G extends GameTypes = GameTypes> {
  seat: Seat;
  /** Null while the move is a secret. */
  move: G['move'] | null;
  isIdle: boolean;
}

export interface Timeline<G extends GameTypes = GameTypes> {
  /** The id of the line that is visited. */
  line: number;
  moves: TimelineMove<G>[];
  /** The moves in whose place another line has a different one. */
  forks: number[];
  /** The main line first. Each shares `from` moves with one before it, and goes on with `first`. */
  lines: { id: number; from: number; length: number; first: TimelineMove<G> | null; isPlayed: boolean }[];
  /** The last move of the game itself: of the line that was really played, or else of the one that is being played. */
  latest: { line: number; cursor: number };
  /** The visited line has an end but the main line has none, so the game's secrets still count. */
  awaitsMain: boolean;
  /** A network game is only replayed. */
  canVary: boolean;
  canRetry: boolean;
}

/** A move that the table can point out. */
export interface Advice<G extends GameTypes = GameTypes> extends Rating<G> {
  sketch: G['sketch'];
}

export interface Hint<G extends GameTypes = GameTypes> {
  /** The best first. */
  advice: (Advice<G> & {
    /** What the best move does better than the next, or what another does worse than the best. */
    idea?: string;
  })[];
  isThinking: boolean;
  problem: Message | null;
}

export interface Review<G extends GameTypes = GameTypes> extends Findings<G> {
  line: number;
  /** From 0 to 1 while the review runs, and else null. */
  progress: number | null;
  /** How many moves a review has yet to look at, and how many it leaves out because they would betray a secret. */
  missing: number;
  sealed: number;
  /** The best move at the cursor. */
  advice: (Advice<G> & { cursor: number }) | null;
}

/** `better` is still a mistake, but a smaller one than the move that was played. */
export type AttemptVerdict = 'best' | 'good' | 'better' | 'same' | 'worse';

export type ExerciseStage<G extends GameTypes = GameTypes> =
  /** The player looks for the better move. `attempt` is the latest; what the best move is stays out of it. */
  | { is: 'trying'; attempt: { rating: Rating<G>; verdict: AttemptVerdict } | null }
  | { is: 'judging' }
  /** The better line is being worked out. */
  | { is: 'preparing' }
  | {
      is: 'showing';
      advice: Advice<G>;
      reason: Reason | null;
      canKeep: boolean;
      realEnd: { details: G['details']; result: Result } | null;
    };

/** A reviewed move, taken up on a table of its own. The game itself stays as it is. */
export interface Exercise<G extends GameTypes = GameTypes> {
  index: number;
  seat: Seat;
  played: Rating<G>;
  stage: ExerciseStage<G>;
}
