// The first page: a hand of Faraway cards above a stretch of the Labyrinth.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CARDS } from '@shared/games/faraway/cards';
import type { Language } from '@shared/language';
import { cardPicture } from '../../src-renderer/games/faraway/art/card';
import { escaped, image } from './html';
import { label } from './labels';
import { maze } from './labyrinth-figures';

const HAND = [53, 36, 50, 22, 55];
const FAN_DEGREES = 13;

export function cover(language: Language, caption: string): string {
  const icon = readFileSync(join(import.meta.dirname, '../../assets/icon.svg'), 'utf8');
  const hand = HAND.map((id, i) =>
    image(cardPicture(CARDS[id]), 'card', `rotate:${(i - (HAND.length - 1) / 2) * FAN_DEGREES}deg`),
  );
  const corridors = maze([
    [
      { open: 'ES', pawn: 'red' },
      { open: 'EW' },
      { open: 'ESW', treasure: 3 },
      { open: 'SW', treasure: 14 },
      { open: 'ES', treasure: 9 },
      { open: 'SW', pawn: 'blue' },
    ],
    [
      { open: 'NES', treasure: 20 },
      { open: 'SW', pawn: 'yellow' },
      { open: 'NE' },
      { open: 'NEW', treasure: 6 },
      { open: 'NSW', pawn: 'green' },
      { open: 'NE', treasure: 17 },
    ],
  ]);
  const games = ['faraway', 'labyrinth'].map((game) => label(language, `${game}.title`));
  return `<header>${image(icon)}<b>Spieltisch</b><span>${games.join(' · ')}</span></header>
    <div class="art"><div class="fan">${hand.join('')}</div>${corridors}</div>
    <footer>${escaped(caption)}</footer>`;
}
