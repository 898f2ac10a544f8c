import { CARDS, SYMBOLS, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import { bitmapCache, pictureCache } from '../../../art/pictures';
import { LARGEST_PICK } from '../table/middle';
import { backPicture, cardPicture } from './card';
import { symbolPicture } from './symbols';

export const cardUrl = pictureCache((id: CardId) => cardPicture(CARDS[id]));
export const cardBitmaps = bitmapCache([...CARDS.keys()], cardUrl, LARGEST_PICK);
export const backUrl = pictureCache(backPicture);
export const backBitmaps = bitmapCache([false, true], backUrl, LARGEST_PICK);
export const symbolUrl = pictureCache((symbol: CardSymbol) => symbolPicture(symbol));

/** Makes ahead what a move may bring onto the table. */
export function preparePictures(): void {
  backBitmaps.prepare();
  cardBitmaps.prepare();
  for (const symbol of SYMBOLS) symbolUrl(symbol);
}
