// Outlined shapes, the style that all treasures share. They are drawn round the origin in a box of 48 units.
import { disc, line, shape, tag } from '../../../art/svg';

export const INK = '#2a1f2d';
export const GOLD = '#f6c43c';
export const WHITE = '#fffaf0';
export const STEEL = '#c3d0dc';
export const WOOD = '#a5622d';

const EDGE = { stroke: INK, 'stroke-width': 1.5 };

export const part = (d: string, fill: string) => shape(d, fill, EDGE);
export const ball = (x: number, y: number, r: number, fill: string) => disc(x, y, r, fill, EDGE);
export const oval = (cx: number, cy: number, rx: number, ry: number, fill: string) =>
  tag('ellipse', { cx, cy, rx, ry, fill, ...EDGE });
export const pen = (d: string, width = 1.5) => line(d, INK, width);
export const rod = (d: string, colour: string, width: number) => line(d, INK, width + 3) + line(d, colour, width);
export const eye = (x: number, y: number, r: number) => disc(x, y, r, WHITE) + disc(x, y, r * 0.55, INK);

/** The parts, and their mirror image. */
export const paired = (...parts: string[]) => parts.join('') + tag('g', { transform: 'scale(-1 1)' }, ...parts);
export const tilted = (angle: number, ...parts: string[]) => tag('g', { transform: `rotate(${angle})` }, ...parts);
