import type { PuzzleLevel } from '../../learning';

/** The turns of the shortest way to the treasure. */
export const ROUTE_TURNS: Record<PuzzleLevel, number> = { easy: 2, medium: 2, hard: 3 };

/** At how many of the eleven arrows a first push can succeed: at least, and at most. */
export const GOOD_ARROWS: Record<'route' | 'block', Record<PuzzleLevel, [number, number]>> = {
  route: { easy: [4, 7], medium: [1, 1], hard: [3, 11] },
  block: { easy: [3, 4], medium: [2, 2], hard: [1, 1] },
};
