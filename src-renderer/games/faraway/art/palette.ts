import type { Card } from '@shared/games/faraway/cards';

export const INK = '#231c2b';
export const PAPER = '#fdf6e3';
export const DUSK = '#141a45';

export interface Palette {
  /** The flat colour of the card's foot, and of the biome's chip. */
  flat: string;
  deep: string;
  pale: string;
  /** By day: at the top, and at the horizon. */
  sky: [string, string];
}

export const PALETTES: Record<Card['biome'], Palette> = {
  red: { flat: '#cf4638', deep: '#761d2c', pale: '#f9b59a', sky: ['#f7a98c', '#ffeccb'] },
  green: { flat: '#43994f', deep: '#17513c', pale: '#c2e39c', sky: ['#8fd3c7', '#f4f8cf'] },
  blue: { flat: '#3a7cc6', deep: '#1d3770', pale: '#b4dbf5', sky: ['#8cc3ee', '#fdebdc'] },
  yellow: { flat: '#ecb62f', deep: '#8d5414', pale: '#ffeaa6', sky: ['#f5c880', '#fff7dc'] },
  none: { flat: '#8d9198', deep: '#40444f', pale: '#e0e1e2', sky: ['#b9c2cf', '#f3efe6'] },
};
