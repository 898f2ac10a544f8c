import type { PuzzleLevel } from '../../learning';

/** The round in which a puzzle begins. */
export const PUZZLE_ROUNDS: Record<PuzzleLevel, number> = { easy: 7, medium: 6, hard: 5 };
