// What all scenes share: dice seeded by the card, light, sky and hills.
import type { Card } from '@shared/games/faraway/cards';
import { disc, mix, place, repeat, shape, tag } from '../../../art/svg';
import { BAND_TOP, widthOf } from './layout';
import { DUSK, PALETTES, type Palette } from './palette';
import { MOON } from './symbols';

export const GROUND = BAND_TOP + 1;

export interface Scene extends Palette {
  width: number;
  night: boolean;
  /** A number in this range, the same each time that the card is drawn. */
  roll(from: number, to: number): number;
  /** The biome's colour at a distance from 0 (near) to 1 (the horizon). */
  at(distance: number): string;
  /** A colour in this scene's light. */
  lit(colour: string): string;
}

export function sceneOf(card: Card): Scene {
  const palette = PALETTES[card.biome];
  const { night } = card.time;
  const sky: Palette['sky'] = night ? ['#0e1238', mix('#4b4a9c', palette.flat, 0.3)] : palette.sky;
  let rolls = 0;
  const lit = (colour: string) => (night ? mix(colour, DUSK, 0.38) : colour);
  return {
    ...palette,
    sky,
    night,
    lit,
    width: widthOf(card),
    roll: (from, to) => from + (to - from) * Math.abs((Math.sin(card.id * 127.1 + ++rolls * 311.7) * 43758.5453) % 1),
    at: (distance) =>
      distance < 0.4
        ? lit(mix(palette.deep, palette.flat, distance / 0.4))
        : mix(lit(palette.flat), night ? sky[1] : mix(sky[1], palette.pale, 0.6), (distance - 0.4) / 0.7),
  };
}

export function sky({ width, night, roll, sky: [top, horizon] }: Scene): string {
  const stops = [tag('stop', { offset: 0, 'stop-color': top }), tag('stop', { offset: 0.8, 'stop-color': horizon })];
  const air =
    tag('linearGradient', { id: 'sky', x2: 0, y2: 1 }, ...stops) +
    shape(`M0 ${GROUND}V8q0-8 8-8H${width - 8}q8 0 8 8V${GROUND}Z`, 'url(#sky)');
  const [x, y] = [roll(0.42, 0.85) * width, roll(35, 42)];
  if (night) {
    const stars = repeat(16, () => `M${roll(3, width - 3)} ${roll(3, 48)}h.01`);
    return (
      air +
      shape(stars, 'none', { stroke: '#dfe6ff', 'stroke-width': 1.1 }) +
      place(x, y - 3, 0.85, shape(MOON, '#f4f1d8'))
    );
  }
  const cloud = () =>
    place(
      roll(0, width),
      roll(24, 42),
      roll(0.7, 1.2),
      shape('M-14 0a4 4 0 0 1 5-3.6 6 6 0 0 1 11-1.6A4.6 4.6 0 0 1 9-2.6 3 3 0 0 1 14 0Z', '#ffffff99'),
    );
  return air + disc(x, y, 15, '#ffffff44') + disc(x, y, 9, '#fffbe8') + cloud() + cloud();
}

/** Rolling hills round the height `y`. */
export function hills({ width, roll }: Scene, y: number, swing: number, fill: string): string {
  const step = width / 3;
  let last = y + roll(-swing, swing);
  const start = `M0 ${GROUND}V${last}`;
  const curves = repeat(3, (i) => {
    const [from, to] = [last, y + (i % 2 ? 1 : -1) * roll(0.2, 1) * swing];
    last = to;
    return `C${(i + 0.5) * step} ${from} ${(i + 0.5) * step} ${to} ${(i + 1) * step} ${to}`;
  });
  return shape(`${start}${curves}V${GROUND}Z`, fill);
}

/** Draws `count` things across the card, each somewhere in its own share of the width. */
export const spread = ({ width, roll }: Scene, count: number, draw: (x: number, i: number) => string) =>
  repeat(count, (i) => draw(((i + roll(0.2, 0.8)) * width) / count, i));

export const shootingStars = (scene: Scene) =>
  spread(scene, 4, (x) =>
    place(
      Math.min(x, scene.width - 26),
      scene.roll(30, 48),
      scene.roll(0.7, 1.15),
      shape('M-1.3-1.5 22-17 1.3 1.5Z', scene.night ? '#ffd98acc' : '#ff8a2bbb'),
      disc(0, 0, 2.2, '#fffbe8'),
    ),
  );
