import { priceOf, type MoveReview } from '@shared/analysis';
import type { Coach } from '../contract/coach';

/** Two estimates often differ by less than this through noise alone. */
const COSTLY_CHANCE = 0.15;

function chanceLost({ best, played }: MoveReview): number {
  // A move proved not to win looks worse than one that is merely not yet proved so, which says nothing.
  return played.proven === null || best.proven !== null ? best.winChance - played.winChance : 0;
}

export const isMistake = (review: MoveReview, { costlyLead }: Coach): boolean =>
  review.gaveUpWin === true || chanceLost(review) >= COSTLY_CHANCE || priceOf(review).amount >= costlyLead;

/** The chance and the lead that a move gave up, each in units of the least that makes a mistake. */
export const costOf = (review: MoveReview, { costlyLead }: Coach): number =>
  chanceLost(review) / COSTLY_CHANCE + priceOf(review).amount / costlyLead;
