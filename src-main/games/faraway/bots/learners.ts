// The two weakest levels. Both think of their own cards only, and not of those to come.
import { CARDS, heightOf, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import { bestOf, sum } from '../../../base/lists';
import type { BotMaker } from '../../../contract/bot';
import { scoreTableau } from '../rules/scoring';
import { cardsAfter } from './casual';

type Cards = ReturnType<typeof cardsAfter>;

const printedFame = (cards: readonly CardId[]) => sum(cards.map((card) => CARDS[card].quest?.fame ?? 0));

const judgingBy =
  (worth: (cards: Cards) => number): BotMaker<Faraway> =>
  ({ random }) => ({
    think: ({ view, legal }) => ({ move: bestOf(random.shuffled(legal), (move) => worth(cardsAfter(view, move))) }),
  });

/** Scores its row as if the game ended now, and trusts the large numbers in its hand, whatever they need. */
export const beginnerBot = judgingBy(
  ({ hand, regions, sanctuaries }) => scoreTableau({ regions, sanctuaries }).total + printedFame(hand) / 4,
);

/** Scores its row as if its hand came next, the lowest card first. */
export const noviceBot = judgingBy(({ hand, regions, sanctuaries }) => {
  const row = [...regions, ...hand.toSorted((a, b) => heightOf(a) - heightOf(b))].slice(0, ROUNDS);
  return scoreTableau({ regions: row, sanctuaries }).total;
});
