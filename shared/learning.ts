// Guided games and puzzles: how a record marks them, and what the window is told.
import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes } from './game';
import { OneOf } from './schema';

export const PUZZLE_LEVELS = ['easy', 'medium', 'hard'] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** The key `learning` of a record. A puzzle's `opening` leads to its position, whichever line is visited later. */
export const LearningMark = Type.Union([
  Type.Object({ kind: Type.Literal('lesson') }),
  Type.Object({
    kind: Type.Literal('puzzle'),
    level: OneOf(PUZZLE_LEVELS),
    opening: Type.Array(Type.Object({ seat: Type.Integer(), type: Type.String() })),
  }),
]);
export type LearningMark = Static<typeof LearningMark>;
export type LearningKind = LearningMark['kind'];

export const LEARNER = 0;

export interface LessonStatus<G extends GameTypes = GameTypes> {
  kind: 'lesson';
  /** The number of the learner's moves in effect. */
  turn: number;
  /** The learner has left the script, and the lesson cannot follow. */
  hasStrayed: boolean;
  /** What the learner is asked to play. A key that it lacks is the learner's choice. */
  wanted: Partial<G['move']> | null;
}

/** `away` is any position that does not come from the puzzle's; `unjudged` follows a failure of the solver. */
export type PuzzleStanding = 'away' | 'open' | 'checking' | 'holding' | 'missed' | 'solved' | 'unjudged';

export interface PuzzleStatus<G extends GameTypes = GameTypes> {
  kind: 'puzzle';
  level: PuzzleLevel;
  standing: PuzzleStanding;
  /** The move that gave the win away. */
  mistake: G['move'] | null;
}

export type LearningStatus = LessonStatus | PuzzleStatus;
