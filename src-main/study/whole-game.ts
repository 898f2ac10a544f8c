import type { MoveReview } from '@shared/analysis';
import type { StoredReview } from '@shared/record';
import { stepsTo, type Step } from '../match/lines';
import type { Match } from '../match/match';
import { realLine } from '../match/report';
import type { Analyst } from './analyst';
import { reviewMoves } from './review';
import { currentReviewsIn, storedReviewOf } from './stored-review';

/** The review that a finished game would store, once all of the line that was really played is in it. */
export async function reviewOfGame(
  analyst: Pick<Analyst, 'rate' | 'compare'>,
  match: Match,
  signal: AbortSignal,
): Promise<StoredReview> {
  const found: Map<Step, MoveReview> = currentReviewsIn(match);
  const steps = stepsTo(realLine(match).last).filter((step) => !found.has(step));
  const turns = steps.map(({ previous, move }) => ({ before: previous.after, move }));
  await reviewMoves(analyst, match, turns, {
    signal,
    onMove: (index, review) => found.set(steps[index], review),
    onProgress() {},
  });
  return storedReviewOf(match, (step) => found.get(step));
}
