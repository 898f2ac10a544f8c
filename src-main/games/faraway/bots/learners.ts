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

/** Plays as `beginner` only while every other row would score more than its own, and otherwise at random. */
export const gentleBot = (options: BotOptions, beginner = beginnerBot(options)): Bot<Faraway> => ({
  think(turn, thinking) {
    const fames = turn.view.players.map((player) => scoreTableau(player).total);
    const isLast = fames.every((fame, seat) => seat === turn.seat || fame > fames[turn.seat]);
    return isLast ? beginner.think(turn, thinking) : { move: options.random.pick(turn.legal) };
  },
});
