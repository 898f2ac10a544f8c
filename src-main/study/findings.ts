// What the reviews of single moves say about a whole game.
import type { Findings, MoveReview, Rating } from '@shared/analysis';
import type { Result, Seat } from '@shared/game';
import { range, sum } from '../base/lists';
import type { Rules } from '../game/rules';
import { moduleOf } from '../games/lookup';
import { costOf, isCostly } from './cost';
import { forcedWinsOf, isSecondChoice } from './forced-wins';

const MOST_COSTLY_MOVES = 5;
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

function costliestOf(moves: (MoveReview | null)[]): number[] {
  return moves
    .flatMap((review, index) =>
      review && isCostly(review) ? [{ index, cost: costOf(review), isProved: Number(review.gaveUpWin) }] : [],
    )
    .sort((a, b) => b.isProved - a.isProved || b.cost - a.cost)
    .slice(0, MOST_COSTLY_MOVES)
    .sort((a, b) => b.cost - a.cost)
    .map(({ index }) => index);
}

/** `moves` has an entry for each move from `start` on, and `result` is that after the last of them. */
export function findingsOf(
  rules: Rules,
  start: unknown,
  moves: (MoveReview | null)[],
  result: Result | null,
): Findings {
  return {
    moves,
    chances: chancesOf(moves, rules.seatCount(start), result),
    costliest: costliestOf(moves),
    forcedWins: moduleOf(rules.id).proofs?.coversGame(start) ? forcedWinsOf(moves) : null,
  };
}
