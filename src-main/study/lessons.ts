// What a player can take from one game to the next: the mistakes that a person could have seen, by their idea.
import { priceOf, type Lesson, type MoveReview } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { sum } from '../base/lists';
import type { Coach } from '../contract/coach';
import { costOf } from './cost';

const MOST_LESSONS = 3;

/** The costliest first. */
export function lessonsFor(seat: Seat, moves: (MoveReview | null)[], coach: Coach): Lesson[] {
  const mistakes = moves
    .flatMap((review, index) => (review?.seat === seat && review.reason?.isDeep === false ? [{ review, index }] : []))
    .sort((a, b) => costOf(b.review, coach) - costOf(a.review, coach));
  return coach.ideas
    .map((idea) => {
      const alike = mistakes.filter(({ review }) => review.reason?.idea === idea);
      const cost = sum(alike.map(({ review }) => priceOf(review).amount));
      return { seat, idea, cost, moves: alike.map(({ index }) => index) };
    })
    .filter((lesson) => lesson.moves.length > 0)
    .sort((a, b) => b.cost - a.cost);
}

/** Nobody gets a second lesson while another learner has none. */
export const lessonsOf = (learners: Seat[], moves: (MoveReview | null)[], coach: Coach): Lesson[] =>
  learners
    .flatMap((seat) => lessonsFor(seat, moves, coach).map((lesson, rank) => ({ lesson, rank })))
    .sort((a, b) => a.rank - b.rank || b.lesson.cost - a.lesson.cost)
    .slice(0, MOST_LESSONS)
    .map(({ lesson }) => lesson);
