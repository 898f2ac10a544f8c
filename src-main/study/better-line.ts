// The moves that show what a better move leads to.
import type { LineMove, MoveReview } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { attempt, Refusal } from '../base/refusal';
import type { Rules } from '../contract/rules';
import type { Analyst } from './analyst';
import { followLine } from './follow-line';

/** Enough for the bot to give a line of its own, where it has any. */
const THINK_MS = 600;

/**
 * From `start`, the position before the move or before the blind choice that it is part of. Where the review has no
 * line, the bot is asked for every seat, until there are `most` moves from the better one on.
 */
export async function betterLine(
  analyst: Analyst,
  rules: Rules,
  start: unknown,
  review: MoveReview,
  most: number,
  signal: AbortSignal,
): Promise<LineMove[]> {
  const { seat, best, chosenBefore } = review;
  const known = attempt(() => followLine(rules, start, best.line ?? []));
  // A stored line may have been tampered with.
  let { moves, end } = known instanceof Refusal ? followLine(rules, start, []) : known;
  const place = chosenBefore ?? 0;
  while (rules.toMove(end) !== null && moves.length < place + most) {
    const [rating] = moves.length === place ? [best] : await analyst.rate(rules, end, { thinkMs: THINK_MS, signal });
    const goesOn = moves.length > place && !rules.chosenSoFar(end) && rating.line;
    const mover = moves.length === place ? seat : (rules.toMove(end) as Seat);
    const next = followLine(rules, end, goesOn || [{ seat: mover, ...rating.move }]);
    [moves, end] = [[...moves, ...next.moves], next.end];
  }
  return moves;
}
