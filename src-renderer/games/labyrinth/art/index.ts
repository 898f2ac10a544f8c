import { SHAPES, type Opening } from '@shared/games/labyrinth/tiles';
import { pictureCache } from '../../../art/pictures';
import { picture } from '../../../art/svg';
import { BOXED } from './boxed';
import { CREATURES } from './creatures';
import { homePicture, pawnPicture } from './pawns';
import { THINGS } from './things';
import { tilePicture } from './tile';

export const treasureUrl = pictureCache((face: number) =>
  picture('-25 -25 50 50', [...THINGS, ...CREATURES, ...BOXED][face - 1]),
);
export const pawnUrl = pictureCache(pawnPicture);
export const homeUrl = pictureCache(homePicture);

export const movableUrl = pictureCache((open: Opening) => tilePicture(open, false));
const fixedUrl = pictureCache((open: Opening) => tilePicture(open, true));

/** Each shape has one picture, which is turned by so many quarters. */
export function tileLook(open: Opening, fixed: boolean): { url: string; quarters: number; period: number } {
  const turns: readonly Opening[] = SHAPES.find((shape) => shape.some((turn) => turn === open)) ?? SHAPES[0];
  return { url: (fixed ? fixedUrl : movableUrl)(turns[0]), quarters: turns.indexOf(open), period: turns.length };
}
