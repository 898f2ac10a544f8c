// How well each player played, and how much of the result that explains.
import { isDeepStrictEqual } from 'node:util';
import { priceOf, type MoveReview, type Split } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { sum } from '../base/lists';
import type { Coach } from '../contract/coach';

/**
 * From 0 to 1: the mean over a player's choices, of which a best move counts 1 and the least mistake about a third. One
 * blunder can thus not outweigh a whole game, and a long game counts as a short one. Null without any choice.
 */
export function accuracyOf(reviews: MoveReview[], { costlyLead }: Coach): number | null {
  const choices = reviews.filter(
    ({ played, best, runnerUp }) => runnerUp || !isDeepStrictEqual(best.move, played.move),
  );
  const marks = choices.map((review) => Math.exp(-priceOf(review).amount / costlyLead));
  return marks.length > 0 ? sum(marks) / marks.length : null;
}

const overOthers = (all: number[], seat: Seat) => all[seat] - sum(all.toSpliced(seat, 1)) / (all.length - 1);

/** `lost` has the sum of each seat's prices. Whatever no move accounts for came from the deal, the draws and blind guesses. */
export function splitOf(scores: number[], lost: number[], seat: Seat): Split {
  const [result, moves] = [overOthers(scores, seat), 0 - overOthers(lost, seat)];
  return { result, moves, luck: result - moves };
}
