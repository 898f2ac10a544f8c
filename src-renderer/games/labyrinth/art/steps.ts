// Pictures of what a player does, for those who cannot read a lesson's words.
import type { Place } from '@shared/games/labyrinth/tiles';
import { pictureCache } from '../../../art/pictures';
import { disc, line, picture, repeat, shape, tag } from '../../../art/svg';
import { INK } from './ink';

const ANGLES: Record<Place['side'], number> = { top: 0, right: 90, bottom: 180, left: 270 };
const FOOT = 'M0-9c6 0 6 9 3 12h-6c-3-3-3-12 3-12ZM-3 5h6a3 4 0 1 1-6 0Z';

const STEPS = {
  then: line('M-4-7 4 0-4 7', '#8a806e', 3),
  turn: line('M14 4A14 14 0 1 1 12-8', INK, 4) + shape('M18-17V-2H3Z', INK),
  walk: repeat(2, (i) => shape(FOOT, INK, { transform: `translate(${i ? '8 -6' : '-8 6'}) scale(1.3)` })),
  confirm: disc(0, 0, 20, '#f0c674', { stroke: INK }) + line('M-10 1-3 8 10-7', INK, 4),
  ban: disc(0, 0, 15, 'none', { stroke: '#a1281b', 'stroke-width': 4 }) + line('M-10-10 10 10', '#a1281b', 4),
};

export const stepUrl = pictureCache((step: keyof typeof STEPS) =>
  picture(step === 'then' ? '-9 -24 18 48' : '-24 -24 48 48', STEPS[step]),
);

/** The arrow as it looks at that side of the board. */
export const arrowUrl = pictureCache((side: Place['side']) =>
  picture(
    '-24 -24 48 48',
    tag(
      'g',
      { transform: `rotate(${ANGLES[side]})` },
      shape('M-17-11H17L0 13Z', '#f0c674', { stroke: INK, 'stroke-width': 2 }),
    ),
  ),
);
