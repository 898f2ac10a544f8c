// The symbols, each drawn round the origin in a box of 24 units. They differ in outline as well as in colour.
import type { Card, CardSymbol } from '@shared/games/faraway/cards';
import { box, disc, line, picture, shape } from '../../../art/svg';
import { INK, PALETTES, PAPER } from './palette';

/** A pale rim and a dark edge make a symbol readable on every sky. */
const badge = (outline: string, fill: string, ...details: string[]) =>
  line(outline, PAPER, 3.6) + shape(outline, fill) + details.join('') + line(outline, INK, 1.1);

const mineral = badge(
  'M0-10.4 7.6-5.2 8.6 4.2 0 10.4-8.6 4.2-7.6-5.2Z',
  '#2f8fe6',
  shape('M0-10.4-7.6-5.2-8.6 4.2-4.2 2-3.4-3 0-5.4Z', '#7cc8ff'),
  shape('M8.6 4.2 0 10.4-8.6 4.2-4.2 2 0 5 4.2 2Z', '#1a55ad'),
  shape('M0-5.4 3.4-3 4.2 2 0 5-4.2 2-3.4-3Z', '#c9ecff'),
);

const HORNS = 'M-5.6-1.4C-11-3-11.4-8-8.2-10.6-8.2-7.4-6-5.8-2.8-5.2H2.8C6-5.8 8.2-7.4 8.2-10.6 11.4-8 11-3 5.6-1.4';
const animal = badge(
  `${HORNS}C6.8 2.4 4.4 5 3.4 8 2.4 11.2-2.4 11.2-3.4 8-4.4 5-6.8 2.4-5.6-1.4Z`,
  '#e23b2e',
  shape(
    'M-5.6-1.4C-11-3-11.4-8-8.2-10.6-8.2-7.4-6-5.8-2.8-5.2ZM5.6-1.4C11-3 11.4-8 8.2-10.6 8.2-7.4 6-5.8 2.8-5.2Z',
    '#ff9d70',
  ),
  shape('M-4.4-.4-1 1.2-1.8 2.8-3.8 2ZM4.4-.4 1 1.2 1.8 2.8 3.8 2Z', PAPER),
  shape('M-1.8 6.6H1.8L0 8.8Z', '#6d1420'),
);

const TUFT = 'M-2.6-2.4-8-7.6A12 12 0 0 1 8-7.6L2.6-2.4';
const plant = badge(
  `${TUFT}C6.6.4 5 5.4 1.1 6V8.2L4.6 5.8 9.4 4.8 6.4 9 1.1 10.8H-1.1L-6.4 9-9.4 4.8-4.6 5.8-1.1 8.2V6C-5 5.4-6.6.4-2.6-2.4Z`,
  '#2c9a45',
  shape(`${TUFT}Z`, '#a9e45c'),
  line('M-1.6-3.6-4.6-8.2M0-3.8V-9.4M1.6-3.6 4.6-8.2M-2.6-2.4H2.6', '#1d7035', 0.9),
  line('M-3 .8-1.5 2.4 0 .8 1.5 2.4 3 .8', '#c9f291', 1),
);

const clue = badge(
  'M-10-6-3.4-8.4 3.4-6 10-8.4V6L3.4 8.4-3.4 6-10 8.4Z',
  '#f3d9a0',
  shape('M-3.4-8.4 3.4-6V8.4L-3.4 6Z', '#d9b26e'),
  line('M-7.2 4.2C-5-3 -1 5 2.4.4', '#6b4220', 1.3, { 'stroke-dasharray': '1.6 2.2' }),
  line('M4.2-4.2 7.6-.8M7.6-4.2 4.2-.8', '#c22a22', 1.7),
);

export const MOON = 'M2.2-6.4A6.8 6.8 0 1 0 6.4 2.2 5.6 5.6 0 0 1 2.2-6.4Z';
const night =
  disc(0, 0, 11.6, PAPER) +
  disc(0, 0, 9.6, '#1d2560', { stroke: '#7f9df0', 'stroke-width': 1.8 }) +
  shape(MOON, '#e8eeff', { transform: 'scale(.88)' });

const CHIP_MARKS: Record<Card['biome'], string> = {
  none: shape('M-6.4 6.4V0a6.4 6.4 0 0 1 12.8 0V6.4H3V.4a3 3 0 0 0-6 0v6Z', PAPER),
  red: shape('M-6.6 1A6.6 7 0 0 1 6.6 1H2L2.6 6.4H-2.6L-2 1Z', PAPER),
  green: line('M-6-3Q-3-6.4 0-3T6-3M-6 3.4Q-3 0 0 3.4T6 3.4', PAPER, 2.3),
  blue: shape('M-7 5.6-2-6.4 1.2.6 3.4-2.6 7 5.6Z', PAPER),
  yellow: shape('M-5.6 6V-6H-3V-3.4H-1.3V-6H1.3V-3.4H3V-6H5.6V6H1.8V2A1.8 1.8 0 0 0-1.8 2V6Z', '#5c3608'),
};

const chip = (biome: Card['biome']) =>
  box(-11.4, -11.4, 22.8, 22.8, PAPER, { rx: 5.4 }) +
  box(-9.8, -9.8, 19.6, 19.6, PALETTES[biome].flat, { rx: 4, stroke: INK, 'stroke-width': 1 }) +
  CHIP_MARKS[biome];

export const SYMBOL_ART: Record<CardSymbol, string> = {
  mineral,
  animal,
  plant,
  clue,
  night,
  red: chip('red'),
  green: chip('green'),
  blue: chip('blue'),
  yellow: chip('yellow'),
  grey: chip('none'),
};

/** A falling star, with its tail to the upper right. */
export const METEOR = badge(
  'M-9.4 4A6.4 6.4 0 0 1-6.6-1.4L4-10 2.4-5.4 10.6-10.6 5.4-2.4 10-4 1.4 6.6A6 6 0 0 1-9.4 4Z',
  '#ff8a2b',
  shape('M-6 .4 5-5-.4 6Z', '#ffd95e'),
  disc(-3.6, 3.6, 4.2, '#fffbe8'),
);

/** A sanctuary, struck out. */
export const SACRIFICE =
  box(-7.4, -10.6, 14.8, 21.2, '#43385f', { rx: 2.4, stroke: INK, 'stroke-width': 1 }) +
  shape('M-4.6 6V-1L0-6 4.6-1V6H1.6V1.4H-1.6V6Z', '#d9c9f2') +
  line('M-9 9 9-9', PAPER, 4.4) +
  line('M-9 9 9-9', '#d12f22', 2.6);

export const symbolPicture = (symbol: CardSymbol) => picture('-13 -13 26 26', SYMBOL_ART[symbol]);
