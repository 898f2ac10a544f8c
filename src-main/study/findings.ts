// What the reviews of single moves say about a whole game.
import { leadBetween, priceOf, type Findings, type MoveReview, type Rating, type Standing } from '@shared/analysis';
import type { Result, Seat } from '@shared/game';
import { range, sum } from '../base/lists';
import type { Coach } from '../contract/coach';
import type { Rules } from '../contract/rules';
import { moduleOf } from '../games/lookup';
import { costOf, isMistake } from './cost';
import { forcedWinsOf, isSecondChoice } from './forced-wins';
import { lessonsOf } from './lessons';
import { accuracyOf, splitOf } from './skill';

/** As a share of a costly lead. A move that gains less is no find. */
const LEAST_FIND = 0.5;
/** So that the rest of a chance can be shared among seats that had all given up. */
const LEAST_WEIGHT = 0.001;

type Opinion = Rating & { seat: Seat };

/** The best that is known of the position before a move: from that move's review, or else from the one before it. */
function opinionAt(moves: (MoveReview | null)[], index: number, seats: number): Opinion | null {
  const [last, next] = [moves[index - 1], moves[index]];
  const ahead = next ? { ...next.best, seat: next.seat } : null;
  const behind = last ? { ...last.played, seat: last.seat } : null;
  if (!next || !behind) return ahead ?? behind;
  // A mistake shows at the choice that made it, though the other cannot see that yet.
  const knowsMore = seats === 2 && isSecondChoice(next) ? next.best.proven !== 'win' : behind.proven === 'win';
  return knowsMore ? behind : ahead;
}

function chancesOf(moves: (MoveReview | null)[], seats: number, result: Result | null): Findings['chances'] {
  const latest = range(seats).map(() => 1 / seats);
  return range(moves.length + 1).map((index) => {
    if (result && index === moves.length) return range(seats).map((seat) => Number(seat === result.winner));
    const last = moves[index - 1];
    if (last) latest[last.seat] = Math.max(LEAST_WEIGHT, last.played.winChance);
    const opinion = opinionAt(moves, index, seats);
    if (!opinion) return null;
    const { seat, winChance } = opinion;
    const others = sum(latest.toSpliced(seat, 1));
    return latest.map((weight, other) => (other === seat ? winChance : (1 - winChance) * (weight / others)));
  });
}

function leadsOf(moves: (MoveReview | null)[], seats: number): Findings['leads'] {
  const latest = range(seats).map((): number | null => null);
  return range(moves.length + 1).map((index) => {
    const [last, next] = [moves[index - 1], moves[index]];
    // A blind choice forces its lead against the worst card of the other. Once that is seen, it may force more.
    const isRevealed = next && last && last.chosenBefore !== null && next.chosenBefore === null;
    const opinion = isRevealed ? { ...next.best, seat: next.seat } : opinionAt(moves, index, seats);
    if (!opinion) return latest.map(() => null);
    if (seats === 2) return range(seats).map((seat) => (seat === opinion.seat ? opinion.lead : 0 - opinion.lead));
    if (last) latest[last.seat] = last.played.lead;
    if (next) latest[next.seat] = next.best.lead;
    return [...latest];
  });
}

const mistakesOf = (moves: (MoveReview | null)[], coach: Coach): number[] =>
  moves
    .flatMap((review, index) =>
      review && isMistake(review, coach)
        ? [{ index, cost: costOf(review, coach), isProved: Number(review.gaveUpWin) }]
        : [],
    )
    .sort((a, b) => b.isProved - a.isProved || b.cost - a.cost)
    .map(({ index }) => index);

function standingOf(moves: (MoveReview | null)[], seat: Seat, coach: Coach): Standing {
  const own = moves.flatMap((review, index) => (review?.seat === seat ? [{ review, index }] : []));
  const prices = own.map(({ review }) => priceOf(review));
  const [bestFind = null] = own
    .flatMap(({ review: { played, runnerUp }, index }) =>
      runnerUp ? [{ index, ...leadBetween(played, runnerUp) }] : [],
    )
    .filter(({ amount }) => amount >= LEAST_FIND * coach.costlyLead)
    .sort((a, b) => b.amount - a.amount);
  const lost = { amount: sum(prices.map(({ amount }) => amount)), isExact: prices.every(({ isExact }) => isExact) };
  return {
    lost: own.length > 0 ? lost : null,
    accuracy: accuracyOf(
      own.map(({ review }) => review),
      coach,
    ),
    split: null,
    bestFind,
  };
}

function withSplits(standings: Standing[], scores: number[]): Standing[] {
  const lost = standings.map((standing) => standing.lost?.amount ?? 0);
  return standings.map((standing, seat) => ({ ...standing, split: splitOf(scores, lost, seat) }));
}

/** `moves` has an entry for each move from `start` to `end`. The lessons are for the `people`, or without any for all seats. */
export function findingsOf(
  rules: Rules,
  start: unknown,
  moves: (MoveReview | null)[],
  end: unknown,
  people: Seat[] = [],
): Findings {
  const { coach, proofs } = moduleOf(rules.id);
  const seats = rules.seatCount(start);
  const leads = leadsOf(moves, seats);
  if (moves.at(-1)) leads[moves.length] = leads[moves.length].map((lead, seat) => coach.finalLead(end, seat) ?? lead);
  const standings = range(seats).map((seat) => standingOf(moves, seat, coach));
  return {
    moves,
    chances: chancesOf(moves, seats, rules.result(end)),
    leads,
    mistakes: mistakesOf(moves, coach),
    lessons: lessonsOf(people.length > 0 ? people : range(seats), moves, coach),
    standings: rules.result(end) && moves.every(Boolean) ? withSplits(standings, coach.finalScores(end)) : standings,
    forcedWins: proofs?.coversGame(start) ? forcedWinsOf(moves) : null,
  };
}
