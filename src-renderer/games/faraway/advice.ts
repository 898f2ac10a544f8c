import figures from '@data/faraway/advice.json' with { type: 'json' };
import { CARDS, type CardId } from '@shared/games/faraway/cards';
import { message } from '@shared/message';
import type { Advice, Piece } from '../advice';
import { cardPicture } from './art/card';

const PICTURES = {
  climb: [11, '<', 27, '→', 84],
  start: [4, 21, 39, 62],
  needs: [45, '←', 29, 0],
  wonders: [20, '←', 1, 5],
  clues: [7, '→', 80, 84, 104],
  pick: [8, '<', 34, '<', 52],
};

const pieceOf = (one: CardId | string): Piece =>
  typeof one === 'string' ? one : { layers: [cardPicture(CARDS[one])], size: CARDS[one].sanctuary ? 2 / 3 : 1 };

export const advice: Advice = {
  tips: (Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((name) => ({
    title: message(`faraway.advice.${name}.title`),
    text: message(`faraway.advice.${name}.text`, figures),
    picture: [PICTURES[name].map(pieceOf)],
  })),
  source: message('faraway.advice.source', figures),
};
