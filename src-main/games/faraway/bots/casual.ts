// An opponent for new players. It thinks of its own row only, and guesses at the cards to come.
import { has, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { inSight, type Faraway, type FarawayMove, type FarawayView } from '@shared/games/faraway/types';
import { bestOf, range, sum, without } from '../../../base/lists';
import { Random } from '../../../base/random';
import type { Bot, BotOptions } from '../../../contract/bot';
import { scoreTableau } from '../rules/scoring';
import { isHigher } from '../rules/state';
import { fromView } from '../rules/view';
import { guessFrom } from './guess';

const GUESSES = 2;

export function cardsAfter(view: FarawayView, move: FarawayMove) {
  const { hand: held, regions, sanctuaries } = view.players[view.toMove ?? 0];
  const hand = inSight(held);
  const plus = (cards: readonly CardId[], card: CardId | null) => without([...cards, card], null) as CardId[];
  if (move.type === 'keep') return { hand: move.cards, regions, sanctuaries };
  if (move.type === 'explore') return { hand: without(hand, move.card), regions: [...regions, move.card], sanctuaries };
  return { hand: plus(hand, move.region), regions, sanctuaries: plus(sanctuaries, move.sanctuary) };
}

/** The fame if the hand came next in any order, and chance supplied the rest. */
function guessFame(view: FarawayView, move: FarawayMove, random: Random): number {
  const { hand, regions, sanctuaries } = cardsAfter(view, move);
  const { regionDeck, sanctuaryDeck } = has(view, 'closed') ? guessFrom(view, random) : fromView(view);
  const [comingRegions, comingSanctuaries] = [
    random.shuffled(regionDeck),
    random.shuffled(sanctuaryDeck.slice(view.offer.length)),
  ];
  const row = [...regions, ...random.shuffled(hand), ...comingRegions].slice(0, ROUNDS);
  const settled = view.players[view.toMove ?? 0].regions.length;
  const rises = row.filter((card, i) => i >= Math.max(1, settled) && isHigher(card, row[i - 1])).length;
  return scoreTableau({ regions: row, sanctuaries: [...sanctuaries, ...comingSanctuaries.slice(0, rises)] }).total;
}

export function casualMove(view: FarawayView, legal: FarawayMove[], random: Random): FarawayMove {
  // The same guesses for every move, so that few of them tell the moves apart.
  const seeds = range(GUESSES).map(() => random.below(2 ** 31));
  return bestOf(legal, (move) => sum(seeds.map((seed) => guessFame(view, move, new Random(seed)))));
}

export const casualBot = ({ random }: BotOptions): Bot<Faraway> => ({
  think: ({ view, legal }) => ({ move: casualMove(view, legal, random) }),
});
