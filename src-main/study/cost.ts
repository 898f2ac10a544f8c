import type { MoveReview } from '@shared/analysis';

/** Two estimates often differ by less than this through noise alone. */
const LEAST_COST = 0.15;

export const costOf = ({ best, played }: MoveReview): number => best.winChance - played.winChance;

export function isCostly(review: MoveReview): boolean {
  // A move proved not to win looks worse than one that is merely not yet proved so, which says nothing.
  const isComparable = review.played.proven === null || review.best.proven !== null;
  return review.gaveUpWin === true || (isComparable && costOf(review) >= LEAST_COST);
}
