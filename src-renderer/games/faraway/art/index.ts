import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import { bitmapCache, pictureCache } from '../../../art/pictures';
import { backPicture, cardPicture } from './card';
import { symbolPicture } from './symbols';

const LARGEST_TABLE_CARD_REM = 10;

export const cardUrl = pictureCache((id: CardId) => cardPicture(CARDS[id]));
export const cardBitmaps = bitmapCache([...CARDS.keys()], cardUrl, LARGEST_TABLE_CARD_REM);
export const backUrl = pictureCache(backPicture);
export const symbolUrl = pictureCache((symbol: CardSymbol) => symbolPicture(symbol));
