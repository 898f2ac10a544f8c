// The choice of a move: each is played out to the end many times, and the one that ends best is taken.
import { height } from './cards.js';
import { Dice } from './dice.js';
import { guess } from './guess.js';
import { apply, legal } from './rules.js';
import { result, type Result } from './scoring.js';
import type { Move, SentView, View } from './view.js';

/** In fame. The lead alone would trade a safe win for the chance of a large one. */
const WIN_BONUS = 10;

/** How everybody plays in a play-out. Rising numbers earn sanctuaries, so rise by as little as possible. */
function quickMove(view: View, dice: Dice): Move {
  if (view.toMove === null || view.phase !== 'explore') return dice.pick(legal(view));
  const { hand, regions } = view.players[view.toMove];
  const last = regions.length > 0 ? height(regions[regions.length - 1]) : 0;
  const lowestFirst = hand.toSorted((a, b) => height(a) - height(b));
  return { type: 'explore', card: lowestFirst.find((card) => height(card) > last) ?? lowestFirst[0] };
}

function playOut(view: View, dice: Dice): Result {
  return result(view) ?? playOut(apply(view, quickMove(view, dice)), dice);
}

function worth({ winner, scores }: Result, seat: number): number {
  const lead = scores[seat] - Math.max(...scores.toSpliced(seat, 1));
  return lead + (winner === seat ? WIN_BONUS : 0);
}

export async function choose(
  view: SentView,
  seat: number,
  moves: Move[],
  guesses: number,
  dice: Dice,
  mustStop: () => Promise<boolean>,
): Promise<Move> {
  if (moves.length === 1) return moves[0];
  let totals = moves.map(() => 0);
  const best = () => moves[totals.indexOf(Math.max(...totals))];
  for (let done = 0; done < guesses; done++) {
    // Every move meets the same guess and the same dice, so that luck favours none.
    const world = guess(view, dice);
    const luck = dice.below(2 ** 32);
    const worths: number[] = [];
    for (const move of moves) {
      if (await mustStop()) return best();
      worths.push(worth(playOut(apply(world, move), new Dice(luck)), seat));
    }
    totals = totals.map((total, i) => total + worths[i]);
  }
  return best();
}
