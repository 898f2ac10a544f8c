// The two weakest levels, and the bot for children. They think of their own cards only, and not of those to come.
import { CARDS, heightOf, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import { bestOf, sum } from '../../../base/lists';
import type { Bot, BotOptions } from '../../../contract/bot';
import { scoreTableau } from '../rules/scoring';
import { cardsAfter } from './casual';

type Cards = ReturnType<typeof cardsAfter>;

const printedFame = (cards: readonly CardId[]) => sum(cards.map((card) => CARDS[card].quest?.fame ?? 0));

const judgingBy =
  (worth: (cards: Cards) => number) =>
  ({ random }: BotOptions): Bot<Faraway> => ({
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

/** How far behind the last of the others `gentle` likes to be, as the rows would score now. */
const GENTLE_GAP = 8;

/** Keeps its row a little behind everybody's, so that the game stays close and a child mostly wins it. */
export const gentleBot = ({ random }: BotOptions): Bot<Faraway> => ({
  think({ view, seat, legal }) {
    const aim = Math.min(...view.players.toSpliced(seat, 1).map((player) => scoreTableau(player).total)) - GENTLE_GAP;
    return {
      move: bestOf(random.shuffled(legal), (move) => -Math.abs(scoreTableau(cardsAfter(view, move)).total - aim)),
    };
  },
});
