// The pawns differ in outline and in the sign on their chest, not only in colour. Each home bears the same sign.
import type { Pawn } from '@shared/games/labyrinth/tiles';
import { disc, line, picture, place, shape } from '../../../art/svg';
import { INK, part, WHITE } from './ink';

/** `ink` reads on the table, in either theme. */
export const PAWN_COLOURS: Record<Pawn, { body: string; ink: string }> = {
  red: { body: '#dc3a30', ink: 'light-dark(#a8231a, #ff9a8d)' },
  yellow: { body: '#f4b91c', ink: 'light-dark(#755400, #f6d062)' },
  green: { body: '#2b9a4c', ink: 'light-dark(#17602f, #8fdc9c)' },
  blue: { body: '#2f74dc', ink: 'light-dark(#1d4fa3, #92bdff)' },
};

const ROBE = 'L6 0Q12 8 14 20Q0 24-14 20Q-12 8-6 0Z';
const OUTLINES: Record<Pawn, string> = {
  red: `M-7-3Q-9-6-7-9H-14L-6-12 2-24 6-12 14-9H7Q9-6 7-3${ROBE}`,
  yellow: `M-7-3-9-11-12-22-5-17 0-23 5-17 12-22 9-11 7-3${ROBE}`,
  green: `M-6-2A11 11 0 1 1 6-2${ROBE}`,
  blue: `M-10-2V-21H-5V-17H-2.4V-21H2.4V-17H5V-21H10V-2${ROBE}`,
};
export const SIGNS: Record<Pawn, string> = {
  red: 'M0-6 6 5H-6Z',
  yellow: 'M0-7 2-2 7-2 3 1.4 4.4 6.4 0 3.4-4.4 6.4-3 1.4-7-2-2-2Z',
  green: 'M0-5.4a5.4 5.4 0 1 0 .1 0Z',
  blue: 'M-5-5H5V5H-5Z',
};

const SHAPES: Record<Pawn, string> = { red: 'triangle', yellow: 'star', green: 'circle', blue: 'square' };

/** The same sign, as the page's own shape. */
export const signOutline = (pawn: Pawn) => `var(--${SHAPES[pawn]})`;

const signOf = (pawn: Pawn) => shape(SIGNS[pawn], pawn === 'yellow' ? INK : WHITE);

export const pawnPicture = (pawn: Pawn) =>
  picture(
    '-27 -27 54 54',
    line(OUTLINES[pawn], WHITE, 5),
    part(OUTLINES[pawn], PAWN_COLOURS[pawn].body),
    place(0, 12, 0.9, signOf(pawn)),
  );

export const homePicture = (pawn: Pawn) =>
  picture(
    '-24 -24 48 48',
    disc(0, 0, 17, PAWN_COLOURS[pawn].body, { stroke: INK, 'stroke-width': 1.5 }),
    place(0, 0, 1.6, signOf(pawn)),
  );
