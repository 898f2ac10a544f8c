// What a game provides for lessons and puzzles.
import type { GameTypes, Seat } from '@shared/game';
import type { Level } from '@shared/ladder';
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
  /** The greatest lead that the mover can force, with this `move` or else with any. */
  lead(state: State, signal: AbortSignal, move?: G['move']): Promise<{ move: G['move']; lead: number }>;
}

/** A position in which `seat` can reach the aim by force. */
export interface Puzzle<G extends GameTypes = GameTypes> {
  setup: G['setup'];
  players: number;
  opening: RecordedMove[];
  seat: Seat;
  goal?: number;
}

export interface Attempt<G extends GameTypes = GameTypes, State = unknown> {
  solver: Solver<G, State>;
  state: State;
  /** The moves that the puzzle still has, this one included. */
  movesLeft: number;
  goal: number | undefined;
  signal: AbortSignal;
}

/** One kind of puzzle. */
export interface Theme<G extends GameTypes = GameTypes, State = unknown> {
  make(solver: Solver<G, State>, level: PuzzleLevel, random: Random, signal: AbortSignal): Promise<Puzzle<G>>;
  /** Whether a puzzle of this level could begin here. */
  isStart(state: State, level: PuzzleLevel): boolean;
  /** The moves of all seats after which it halts; Infinity for one that goes to the game's end. */
  length(level: PuzzleLevel): number;
  /** This `move` if it keeps the aim in reach, or without one, any that does. Else null. */
  holding(attempt: Attempt<G, State>, move?: G['move']): Promise<G['move'] | null>;
  /** The defender's move, or null to leave it to the seat's own bot. */
  defend(solver: Solver<G, State>, view: G['view'], signal: AbortSignal): Promise<G['move'] | null>;
  defender: Level;
}

/** By name. A record that names no theme has the first. */
export type Puzzles<G extends GameTypes = GameTypes, State = unknown> = Record<string, Theme<G, State>>;
