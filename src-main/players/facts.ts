// Sums one match up for the players' pages.
import { priceOf, type MoveReview } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { DAILY } from '@shared/learning';
import { variantsOf } from '@shared/variants';
import { hashOf } from '../base/hash';
import { sum } from '../base/lists';
import { moduleOf } from '../games/lookup';
import type { Match } from '../match/match';
import { cutOf, realLine } from '../match/report';
import type { Facts, Played, Task } from '../storage/facts';
import { costOf, isMistake } from '../study/cost';
import { flawsOf } from '../study/habits';
import { dealHashOf, isOutdated, reviewsIn } from '../study/stored-review';
import { stepsTo, type Step } from '../match/lines';
import { recorded } from '../record/variations';
import { countsAsGame, placesIn, unratedBy } from './counting';

/** And the worst of each idea. */
const MISTAKES_A_GAME = 3;
/** In units of the least cost that makes a mistake. A smaller one may be the noise of an estimate. */
const CLEAR_COST = 1.5;

const puzzleKey = (deal: string, opening: object[]) => hashOf([deal, opening]);

function reviewed(match: Match, steps: Step[], reviews: Map<Step, MoveReview>, seat: Seat) {
  const { rules } = match;
  const { coach } = moduleOf(rules.id);
  const own = steps.flatMap((step) => {
    const review = step.seat === seat && rules.idleMove(step.previous.after) === null && reviews.get(step);
    return review ? [{ review, index: step.depth - 1, cost: costOf(review, coach) }] : [];
  });
  const clear = own
    .filter(({ review, cost }) => isMistake(review, coach) && (review.gaveUpWin || cost >= CLEAR_COST))
    .filter(({ review }) => !review.reason?.isDeep && !rules.hasDialect(match.setup))
    .sort((a, b) => b.cost - a.cost)
    .map(({ index, review }) => ({ index, idea: review.reason?.idea ?? null }));
  const isWhole = own.length > 0 && steps.every((step) => step.seat !== seat || reviews.has(step));
  const moves = steps.map((step) => reviews.get(step) ?? null);
  return {
    price: own.length > 0 ? sum(own.map(({ review }) => priceOf(review).amount)) / own.length : null,
    mistakes: clear
      .filter(({ idea }, rank) => rank < MISTAKES_A_GAME || rank === clear.findIndex((one) => one.idea === idea))
      .map((one) => ({ ...one, key: puzzleKey(dealHashOf(match), recorded(steps.slice(0, one.index))) })),
    flaws: isWhole && !isOutdated(match.review) ? flawsOf(seat, moves, coach) : null,
  };
}

function playedIn(match: Match): Played {
  const { setup, seats, localSeats } = match;
  const steps = stepsTo(realLine(match).last);
  const places = placesIn(match);
  const reviews = reviewsIn(match, match.review);
  return {
    key: hashOf([match.seen ? match.commitment : setup, seats.map(({ name }) => name), steps.map(({ move }) => move)]),
    variants: [...variantsOf(match.seen?.sights[0].view ?? setup)],
    seats: seats.map(({ name, bot }, seat) => ({
      name,
      bot,
      isLocal: localSeats.includes(seat),
      ...places[seat],
      ...(bot === null ? reviewed(match, steps, reviews, seat) : { price: null, mistakes: [], flaws: null }),
    })),
    cutBy: cutOf(match),
    unrated: unratedBy(match),
  };
}

function taskIn(match: Match): Task | null {
  const mark = match.learning;
  const name = match.seats.find(({ bot }) => bot === null)?.name;
  if (!mark || mark.kind === 'lesson' || name === undefined) return null;
  if (mark.kind === 'daily') return { key: mark.date, name, theme: DAILY, level: null, outcome: null };
  const { opening, theme = null, level, outcome = null } = mark;
  return { key: puzzleKey(dealHashOf(match), opening), name, theme, level, outcome };
}

export const factsOf = (match: Match): Facts => ({
  startedAt: match.startedAt,
  endedAt: match.endedAt,
  namesAsOf: match.namesAsOf ?? 0,
  deal: dealHashOf(match),
  played: countsAsGame(match) ? playedIn(match) : null,
  task: taskIn(match),
});
