// The stretches of a two-player game in which a seat could win by force.
import type { ForcedWin, MoveReview } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { range } from '../base/lists';

const isHidden = ({ chosenBefore }: MoveReview) => chosenBefore !== null;

/** It is made blind, so its review is about the position before the first. */
export const isSecondChoice = ({ chosenBefore }: MoveReview): boolean => chosenBefore === 1;

/** Before each move, whether each seat wins by force; undefined where that is not proved. */
function holdersOf(moves: (MoveReview | null)[]): (boolean | undefined)[][] {
  const holds = range(moves.length + 2).map((): (boolean | undefined)[] => []);
  const grant = (at: number, seat: Seat) => (holds[at] = [seat === 0, seat === 1]);
  moves.forEach((review, index) => {
    if (!review) return;
    const { seat, played, best, gaveUpWin } = review;
    const failed = played.proven === 'none' || played.proven === 'loss';
    const isSecond = isSecondChoice(review);
    const seen = isSecond ? index - 1 : index;

    // The other's hidden choice changes nothing for this seat, but it may have given away the other's own win.
    for (const at of [seen, index]) {
      if (best.proven === 'win') grant(at, seat);
      else if (failed && gaveUpWin === false) holds[at][seat] = false;
    }
    if (best.proven === 'loss') grant(seen, 1 - seat);
    if (best.isOpen || played.isOpen) holds[seen][1 - seat] = false;

    if (played.proven === 'win') grant(index + 1, seat);
    // Once both choices are shown, one that was not sure to win may have been lucky.
    else if (failed && !isSecond) holds[index + 1][seat] = false;
    if (isHidden(review) ? !isSecond && best.proven === 'loss' : played.proven === 'loss') grant(index + 1, 1 - seat);
  });
  return holds;
}

export function forcedWinsOf(moves: (MoveReview | null)[]): ForcedWin[] {
  const holds = holdersOf(moves);
  const stretches: ForcedWin[] = [];
  let running: ForcedWin | null = null;
  for (const [index, review] of moves.entries()) {
    if (running && holds[index][running.seat] === false) running = null;
    const seat = holds[index].indexOf(true);
    if (!running && seat >= 0) {
      const isExactStart = index === 0 || holds[index - 1][seat] === false || stretches.at(-1)?.givenAway === index - 1;
      running = { seat, from: index, isExactStart, givenAway: null };
      stretches.push(running);
    }
    if (running && review?.gaveUpWin) {
      running.givenAway = index;
      running = null;
    }
  }
  return stretches;
}
