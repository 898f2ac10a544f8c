// Where the symbols lie on a card. The picture and the lights of the scoring both use it.
import { cluesOn, listWonders, needsOf, type Card, type CardSymbol } from '@shared/games/faraway/cards';

export const HEIGHT = 120;
export const BAND_TOP = 76;
export const BAND_HEIGHT = 9;
export const FOOT_MIDDLE = 102;
export const FAME_SIZE = 27;
export const RING = { x: 22, y: 22, r: 16 };
/** On the band's left end, so that the colour is never the only sign of the biome. */
export const BIOME_SIGN = { x: 11.5, y: 81, size: 21 };

export const widthOf = (card: Card) => (card.sanctuary ? 80 : 120);

export interface Spot {
  symbol: CardSymbol;
  x: number;
  y: number;
  r: number;
}

/** The symbols that a card offers to quests, but for its biome, which is the whole band. */
export function spotsOn(card: Card): Spot[] {
  const spots: Spot[] = listWonders(card.wonders)
    .reverse()
    .map((symbol, i) => ({ symbol, x: widthOf(card) - 17 - 25 * i, y: 18, r: 14 }));
  for (let i = 0; i < cluesOn(card); i++)
    spots.push({ symbol: 'clue', x: (card.sanctuary ? 18 : 55) + 25 * i, y: 18, r: 14 });
  if (card.time.night)
    spots.push({ symbol: 'night', ...(card.sanctuary ? { x: 18, y: 18, r: 14 } : { ...RING, r: 19 }) });
  return spots;
}

const NEED_STEP = 19;

/** What the quest needs, on the tab above the band's right end. Six stand closer. */
export function needSpots(card: Card): Spot[] {
  const needs = needsOf(card);
  const step = needs.length > 5 ? 17.6 : NEED_STEP;
  return needs.map((symbol, i) => ({
    symbol,
    x: widthOf(card) - 14 - (needs.length - 1 - i) * step,
    y: BAND_TOP - 10.6,
    r: step / 2 + 0.25,
  }));
}

/** The middle of the fame square. On a sanctuary, the square and what it counts are centred together. */
export function fameX(card: Card): number {
  if (!card.sanctuary) return 101;
  return card.quest?.types.length ? 60 : 40;
}
