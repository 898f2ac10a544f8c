// The check's own play. It does not try to win, but to reach the cases that programs get wrong.
import { CARDS, cluesOn, heightOf, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { sum } from '../../../../base/lists';
import type { Position } from '../../../../contract/examiner';

const MIDDLE = 34;
/** Outweighs any difference between two regions. */
const MUCH = 1000;

/** Whether a sanctuary was drawn before, and so has been under the deck. */
export const hasComeRound = (card: CardId | null, past: Position<Faraway>['past']): boolean =>
  past.some(({ view }) => view.offer.includes(card));

/** Clues speed the way through the deck. At the end, a card that has come round shows whether the program still has it. */
function sanctuaryWorth(card: CardId | null, { view, past }: Position<Faraway>): number {
  if (card === null) return 0;
  return view.round >= ROUNDS - 1 ? Number(hasComeRound(card, past)) : cluesOn(CARDS[card]);
}

type Liking = (region: CardId, position: Position<Faraway>) => number;

const steering =
  (toPlay: Liking, toHold: Liking = toPlay) =>
  (move: FarawayMove, position: Position<Faraway>): number => {
    if (move.type === 'explore') return toPlay(move.card, position);
    if (move.type === 'keep') return sum(move.cards.map((card) => toHold(card, position)));
    return MUCH * sanctuaryWorth(move.sanctuary, position) + (move.region === null ? 0 : toHold(move.region, position));
  };

export const lowest = steering((card) => -heightOf(card));

export const highest = steering(heightOf);

export const zigzag = steering(
  (card, { view }) => (view.round % 2 === 0 ? heightOf(card) : -heightOf(card)),
  (card) => Math.abs(heightOf(card) - MIDDLE),
);

/** In a deal that is not ours: small steps up, with as many clues as can be had. */
export const climbing = steering(
  (card, { view: { players, toMove } }) => {
    const last = players[toMove ?? 0].regions.at(-1);
    return MUCH * Number(last === undefined || heightOf(card) > heightOf(last)) - heightOf(card);
  },
  (card) => cluesOn(CARDS[card]),
);
