// A card's picture, from its data.
import { colourOf, questSymbols, type Card, type CardSymbol } from '@shared/games/faraway/cards';
import { numeral } from '../../../art/numerals';
import { box, disc, line, mix, picture, place, repeat, shape } from '../../../art/svg';
import { LANDSCAPES } from './landscapes';
import {
  BAND_HEIGHT,
  BAND_TOP,
  BIOME_SIGN,
  FAME_SIZE,
  fameX,
  FOOT_MIDDLE,
  HEIGHT,
  RING,
  needSpots,
  spotsOn,
  widthOf,
} from './layout';
import { INK, PALETTES, PAPER } from './palette';
import { sceneOf, shootingStars, sky } from './scenery';
import { shrine } from './shrine';
import { METEOR, MOON, SACRIFICE, SYMBOL_ART } from './symbols';

const symbolAt = (symbol: CardSymbol, x: number, y: number, size: number) => place(x, y, size / 24, SYMBOL_ART[symbol]);

/** One stretch of each band, ten units long. */
const PATTERNS: Record<Card['biome'], (x: number, colour: string) => string> = {
  red: (x, colour) => disc(x + 2.5, 4.5, 2.3, colour) + disc(x + 7.5, 4.5, 1, colour),
  green: (x, colour) => line(`M${x} 4.5q2.5-4 5 0t5 0`, colour, 1.6),
  blue: (x, colour) => shape(`M${x + 0.6} 7.4 ${x + 5} 1.6 ${x + 9.4} 7.4Z`, colour),
  yellow: (x, colour) => line(`M${x} 6.8h2.5V2.2h5v4.6h2.5`, colour, 1.4),
  none: (x, colour) => line(`M${x + 2.5} 4.5h5`, colour, 1.3),
};

function foot(card: Card): string {
  const { flat, deep, pale } = PALETTES[card.biome];
  const width = widthOf(card);
  const pattern = repeat(width / 10, (i) => PATTERNS[card.biome](i * 10, pale));
  return place(
    0,
    BAND_TOP,
    1,
    shape(`M0 0H${width}V${HEIGHT - BAND_TOP - 8}q0 8-8 8H8q-8 0-8-8Z`, flat),
    box(0, 0, width, BAND_HEIGHT, deep),
    pattern,
  );
}

function nightRing(radius: number): string {
  const moon = place(
    radius * 0.74,
    radius * 0.74,
    1,
    disc(0, 0, 6, '#1d2560'),
    shape(MOON, '#e8eeff', { transform: 'scale(.68)' }),
  );
  return (
    disc(0, 0, radius + 2, PAPER) +
    disc(0, 0, radius - 0.6, '#1d2560', { stroke: '#7f9df0', 'stroke-width': 2.8 }) +
    moon
  );
}

function dayRing(radius: number): string {
  const ray = (i: number) => {
    const [angle, reach] = [(i * Math.PI) / 16, radius + (i % 2 ? 0 : 3.6)];
    return `${i ? 'L' : 'M'}${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  };
  return (
    shape(`${repeat(32, ray)}Z`, '#f29a1f', { stroke: '#9a4a10', 'stroke-width': 0.7 }) +
    disc(0, 0, radius - 1.8, '#fff8e2')
  );
}

function head(card: Card): string {
  const ring = card.sanctuary
    ? ''
    : place(
        RING.x,
        RING.y,
        1,
        (card.time.night ? nightRing : dayRing)(RING.r),
        numeral(card.time.duration, 0, 0, 14, card.time.night ? '#fff' : INK),
      );
  const symbols = spotsOn(card).map(({ symbol, x, y }) => {
    if (symbol !== 'night') return symbolAt(symbol, x, y, 26);
    return card.sanctuary ? place(x, y, 1, nightRing(11)) : '';
  });
  return ring + symbols.join('') + (card.meteor ? place(widthOf(card) - 15, 17, 1.05, METEOR) : '');
}

function needsTab(card: Card): string {
  const price = Array.from({ length: card.quest?.sacrifice ?? 0 }, (_, i) => widthOf(card) - 14 - 21 * i).reverse();
  const needs = needSpots(card);
  if (needs.length + price.length === 0) return '';
  const [left, right] = [(needs[0]?.x ?? price[0]) - 13, widthOf(card)];
  const tab = shape(`M${left - 4} ${BAND_TOP}q4 0 4-4v-12q0-6 6-6H${right}V${BAND_TOP}Z`, PAPER, {
    stroke: INK,
    'stroke-width': 0.7,
  });
  return (
    tab +
    price.map((x) => place(x, BAND_TOP - 10.6, 0.85, SACRIFICE)).join('') +
    needs.map(({ symbol, x, y, r }) => symbolAt(symbol, x, y, 2 * r)).join('')
  );
}

/** What the fame is counted per, ending at `right`. */
function perSymbols(symbols: readonly CardSymbol[], right: number, narrow: boolean): string {
  const y = FOOT_MIDDLE;
  if (symbols.length === 4) {
    return symbols
      .map((symbol, i) => symbolAt(symbol, right - 22 + (i % 2) * 14.4, y - 7.2 + (i >> 1) * 14.4, 15.4))
      .join('');
  }
  if (symbols.length === 3) {
    const spots = narrow
      ? [
          [-15, -7],
          [-22.5, 6.5],
          [-7.5, 6.5],
        ]
      : [
          [-49, 0],
          [-30, 0],
          [-11, 0],
        ];
    return symbols
      .map((symbol, i) => symbolAt(symbol, right + spots[i][0], y + spots[i][1], narrow ? 15.6 : 20))
      .join('');
  }
  if (symbols.length === 1) return symbolAt(symbols[0], right - 13, y, 25);
  if (narrow) return symbolAt(symbols[0], right - 23, y - 5.6, 18) + symbolAt(symbols[1], right - 9, y + 5.6, 18);
  const slash = line(`M${right - 30} ${y + 7}l4-14`, PAPER, 2);
  return symbolAt(symbols[0], right - 44, y, 23) + slash + symbolAt(symbols[1], right - 12, y, 23);
}

function fame(card: Card): string {
  if (!card.quest) return '';
  const left = fameX(card) - FAME_SIZE / 2;
  const square =
    box(left, FOOT_MIDDLE - FAME_SIZE / 2, FAME_SIZE, FAME_SIZE, PAPER, {
      rx: 4,
      stroke: INK,
      'stroke-width': 1,
    }) + numeral(card.quest.fame, fameX(card), FOOT_MIDDLE, card.quest.fame > 9 ? 13.4 : 15.4, INK);
  const symbols = questSymbols(card.quest);
  if (symbols.length === 0) return square;
  const start = card.sanctuary ? 3 : left - (symbols.length === 2 || symbols.length === 3 ? 71 : 45);
  const plate = box(
    start,
    FOOT_MIDDLE - 15.4,
    left + FAME_SIZE + 2 - start,
    30.8,
    mix(PALETTES[card.biome].deep, INK, 0.25),
    { rx: 6 },
  );
  const times = line(`M${left - 8} ${FOOT_MIDDLE - 2.4}l4.8 4.8m0-4.8l-4.8 4.8`, PAPER, 1.6);
  return plate + perSymbols(symbols, left - 10, card.sanctuary) + times + square;
}

export function cardPicture(card: Card): string {
  const scene = sceneOf(card);
  const view = card.sanctuary ? shrine(scene, card.id) : LANDSCAPES[card.biome](scene);
  return picture(
    `0 0 ${widthOf(card)} ${HEIGHT}`,
    sky(scene),
    card.meteor ? shootingStars(scene) : '',
    view,
    foot(card),
    head(card),
    needsTab(card),
    fame(card),
    symbolAt(colourOf(card), BIOME_SIGN.x, BIOME_SIGN.y, BIOME_SIGN.size),
  );
}

/** A compass rose. */
export function backPicture(sanctuary: boolean): string {
  const [width, ground, gold] = sanctuary ? [80, '#43385f', '#d9c9f2'] : [120, '#1f4a56', '#e9c680'];
  const point = (angle: number, length: number) =>
    shape(`M0 0-4.6-4.6 0 ${-length}Z`, gold, { transform: `rotate(${angle})` }) +
    shape(`M0 0 4.6-4.6 0 ${-length}Z`, mix(gold, ground, 0.5), { transform: `rotate(${angle})` });
  const rings =
    disc(0, 0, 27, 'none', { stroke: gold }) +
    disc(0, 0, 32, 'none', { stroke: gold, 'stroke-dasharray': '.1 4.09', 'stroke-width': 1.6 });
  const rose = repeat(4, (i) => point(45 + i * 90, 22)) + repeat(4, (i) => point(i * 90, 41)) + disc(0, 0, 2.4, ground);
  const frame = box(6, 6, width - 12, HEIGHT - 12, 'none', { rx: 5, stroke: mix(gold, ground, 0.4) });
  return picture(
    `0 0 ${width} ${HEIGHT}`,
    box(0, 0, width, HEIGHT, ground, { rx: 8 }),
    frame,
    place(width / 2, HEIGHT / 2, sanctuary ? 0.72 : 1, rings, rose),
  );
}
