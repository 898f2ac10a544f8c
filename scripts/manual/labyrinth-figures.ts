// The Labyrinth's tiles, pawns and treasures, drawn by the app's art code.
import { PAWNS, TREASURE_COUNT, type Opening, type Pawn } from '@shared/games/labyrinth/tiles';
import type { Language } from '@shared/language';
import { picture } from '../../src-renderer/art/svg';
import { CREATURES } from '../../src-renderer/games/labyrinth/art/creatures';
import { homePicture, pawnPicture } from '../../src-renderer/games/labyrinth/art/pawns';
import { THINGS } from '../../src-renderer/games/labyrinth/art/things';
import { tilePicture } from '../../src-renderer/games/labyrinth/art/tile';
import { captioned, escaped, image } from './html';
import { label, labelList } from './labels';

interface Tile {
  open: Opening;
  treasure?: number;
  pawn?: Pawn;
}

const treasureImage = (id: number) => image(picture('-25 -25 50 50', [...THINGS, ...CREATURES][id - 1]), 'piece');

const tile = ({ open, treasure, pawn }: Tile) =>
  `<div class="tile">${image(tilePicture(open, false))}${treasure ? treasureImage(treasure) : ''}${
    pawn ? image(pawnPicture(pawn), 'piece') : ''
  }</div>`;

export const maze = (rows: Tile[][]): string =>
  `<div class="maze">${rows.map((row) => `<div>${row.map(tile).join('')}</div>`).join('')}</div>`;

/** One row before and after a push that carries a pawn over the edge. The two captions have a semicolon between them. */
export function pushExample(_: Language, captions: string): string {
  const spare: Tile = { open: 'EW' };
  const kept: Tile[] = [
    { open: 'NEW' },
    { open: 'ESW', treasure: 3 },
    { open: 'NW' },
    { open: 'NS' },
    { open: 'ES' },
    { open: 'NSW', treasure: 14 },
  ];
  const last: Tile = { open: 'NE' };
  const [before, after] = captions.split('; ').map((text) => `<span class="step">${escaped(text)}</span>`);
  const arrow = '<i class="arrow"></i>';
  return `${before}${tile(spare)}${arrow}${maze([[...kept, { ...last, pawn: 'red' }]])}<i></i><i></i>
    ${after}<i></i><i></i>${maze([[{ ...spare, pawn: 'red' }, ...kept]])}${arrow}${tile(last)}`;
}

export const treasures = (language: Language): string =>
  `<ul>${labelList(language, 'labyrinth.treasures')
    .slice(0, TREASURE_COUNT)
    .map((name, i) => captioned(treasureImage(i + 1), name))
    .join('')}</ul>`;

export const pawns = (language: Language): string =>
  `<ul>${PAWNS.map((pawn) =>
    captioned(
      `<div>${image(pawnPicture(pawn))}${image(homePicture(pawn))}</div>`,
      label(language, `labyrinth.pieces.${pawn}`),
    ),
  ).join('')}</ul>`;
