import type { PuzzleLevel } from '../../learning';

/** How many cards are still to be played when a puzzle begins. */
export const CARDS_LEFT: Record<PuzzleLevel, number> = { easy: 1, medium: 2, hard: 3 };
