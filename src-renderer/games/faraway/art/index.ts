import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway-cards';
import { pictureCache } from '../../../art/pictures';
import { backPicture, cardPicture } from './card';
import { symbolPicture } from './symbols';

export const cardUrl = pictureCache((id: CardId) => cardPicture(CARDS[id]));
export const backUrl = pictureCache(backPicture);
export const symbolUrl = pictureCache((symbol: CardSymbol) => symbolPicture(symbol));

/** Draws the cards that are not yet on the table while nothing else happens, so that none arrives blank. */
export function drawAhead(next = 0): void {
  if (next === CARDS.length) return;
  requestIdleCallback(() => {
    cardUrl(next);
    drawAhead(next + 1);
  });
}
