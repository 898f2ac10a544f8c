// What a game provides for lessons and puzzles.
import type { GameTypes, Seat } from '@shared/game';
import type { PuzzleLevel } from '@shared/learning';
import type { RecordedMove } from '@shared/record';
import type { Random } from '../base/random';

/** A fixed deal for the learner and one bot. */
export interface Lesson<G extends GameTypes = GameTypes, State = unknown> {
  setup: G['setup'];
  /** Each seat's moves in order. A key that one lacks is a free choice. */
  script: Partial<G['move']>[][];
  /** What to ask of the learner off the script. A lesson without it offers the way back to the script. */
  improvise?(state: State): G['move'] | null;
}

/** Tells which moves win by force, judged from the mover's view. */
export interface Solver<G extends GameTypes = GameTypes, State = unknown> {
  /** One of `moves` that wins, or null if it is proved that none does. */
  winAmong(state: State, moves: G['move'][], signal: AbortSignal): Promise<G['move'] | null>;
  /** The winning moves; the search stops once it has `enough`. */
  wins(state: State, signal: AbortSignal, enough?: number): Promise<G['move'][]>;
}

/** A game of two that `seat` wins by force after the `opening`. */
export interface Puzzle<G extends GameTypes = GameTypes> {
  setup: G['setup'];
  opening: RecordedMove[];
  seat: Seat;
}

export interface Puzzles<G extends GameTypes = GameTypes, State = unknown> {
  make(solver: Solver<G, State>, level: PuzzleLevel, random: Random, signal: AbortSignal): Promise<Puzzle<G>>;
  /** Whether a puzzle of this level could begin here. */
  isStart(state: State, level: PuzzleLevel): boolean;
  /** The defender's move, or null to leave it to the seat's own bot. */
  defend(solver: Solver<G, State>, view: G['view'], signal: AbortSignal): Promise<G['move'] | null>;
}
