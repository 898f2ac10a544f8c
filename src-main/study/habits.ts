// Which ideas cost a player most, over their latest reviewed games.
import { priceOf, type MoveReview } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { FEWEST_FOR_HABITS, type Habit, type Habits } from '@shared/habits';
import { bestOf, sum } from '../base/lists';
import type { Coach } from '../contract/coach';
import type { Flaws } from '../storage/facts';
import { lessonsFor } from './lessons';
import { accuracyOf } from './skill';

/** A habit that was given up long ago should not show. */
export const LATEST_GAMES = 30;
const FEWEST_FOR_TREND = 8;
/** In standard errors. A steady habit then shows a trend about one time in ten. */
const CLEAR_TREND = 1.8;

export const flawsOf = (seat: Seat, moves: (MoveReview | null)[], coach: Coach): Flaws => ({
  accuracy: accuracyOf(
    moves.filter((review): review is MoveReview => review?.seat === seat),
    coach,
  ),
  ideas: lessonsFor(seat, moves, coach).map(({ idea, cost, moves: [index] }) => {
    return { idea, cost, index, price: priceOf(moves[index] as MoveReview).amount };
  }),
});

const meanOf = (values: number[]) => sum(values) / values.length;

/** Compares the later half of the games with the earlier. */
function trendOf(costs: number[]): Habit['trend'] {
  if (costs.length < FEWEST_FOR_TREND) return null;
  const halves = [costs.slice(0, costs.length >> 1), costs.slice(costs.length >> 1)];
  const [earlier, later] = halves.map(meanOf);
  const errorOf = (half: number[]) => meanOf(half.map((cost) => (cost - meanOf(half)) ** 2)) / (half.length - 1);
  if (Math.abs(later - earlier) <= CLEAR_TREND * Math.sqrt(sum(halves.map(errorOf)))) return 'steady';
  return later < earlier ? 'falling' : 'rising';
}

/** The oldest game first. `id` is whatever leads to it. */
export function habitsOf(all: (Flaws & { id: string })[]): Habits {
  const games = all.slice(-LATEST_GAMES);
  const flaws = games.flatMap(({ id, ideas }) => ideas.map((flaw) => ({ id, ...flaw })));
  const habits = [...new Set(flaws.map(({ idea }) => idea))].map((idea): Habit => {
    const alike = flaws.filter((flaw) => flaw.idea === idea);
    const costs = games.map(({ ideas }) => ideas.find((flaw) => flaw.idea === idea)?.cost ?? 0);
    const { id, index, price } = bestOf(alike, (flaw) => flaw.price);
    return { idea, cost: meanOf(costs), games: alike.length, trend: trendOf(costs), worst: { id, index, price } };
  });
  const accuracies = games.flatMap(({ accuracy }) => accuracy ?? []);
  return {
    games: games.length,
    isEnough: games.length >= FEWEST_FOR_HABITS,
    accuracy: accuracies.length > 0 ? meanOf(accuracies) : null,
    habits: habits.sort((a, b) => b.cost - a.cost),
  };
}
