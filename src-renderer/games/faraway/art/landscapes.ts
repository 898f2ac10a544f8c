import type { Card } from '@shared/games/faraway/cards';
import { box, disc, line, mix, place, repeat, shape } from '../../../art/svg';
import { PAPER } from './palette';
import { GROUND, hills, spread, type Scene } from './scenery';

const LAMP = '#ffe27a';

function mushroom(
  { roll }: Scene,
  x: number,
  y: number,
  size: number,
  cap: string,
  stem: string,
  dots?: string,
): string {
  const [lean, tall, dome] = [roll(-3, 3), roll(15, 22), roll(9, 14)];
  const stalk = shape(`M-3 2Q-1 ${-tall / 2} ${lean - 1.8} ${-tall}h3.6Q2 ${-tall / 2} 3 2Z`, stem);
  const hat = shape(`M-12 0C-12 ${-dome} 12 ${-dome} 12 0Q0 2.6-12 0Z`, cap);
  if (!dots) return place(x, y, size, stalk, place(lean, -tall, 1, hat));
  const gills = shape('M-11.4.2Q0 6 11.4.2Z', mix(cap, '#2a0a18', 0.55));
  const spots = disc(-6, -2.6, 1.5, dots) + disc(-0.6, -dome * 0.5, 1.8, dots) + disc(5.8, -2.4, 1.3, dots);
  return place(x, y, size, stalk, place(lean, -tall, 1, gills, hat, spots));
}

function forest(scene: Scene): string {
  const { roll, at, lit, night } = scene;
  const dots = night ? '#ffd9a8' : PAPER;
  return (
    hills(scene, 54, 5, at(0.92)) +
    spread(scene, 6, (x) => mushroom(scene, x, 61, roll(0.55, 0.9), at(0.76), at(0.76))) +
    hills(scene, 63, 3, at(0.58)) +
    spread(scene, 3, (x) => mushroom(scene, x, 73, roll(0.95, 1.5), lit('#dc3f33'), lit('#fbe3c4'), dots)) +
    hills(scene, 72, 2.5, at(0.08)) +
    spread(scene, 4, (x) => mushroom(scene, x, 77, roll(0.3, 0.48), lit('#ff8d5c'), lit('#fbe3c4'), dots))
  );
}

function tree({ roll, at }: Scene, x: number, y: number, size: number, distance: number): string {
  const tall = roll(15, 22);
  const crown =
    disc(0, -tall - 3, 7, at(distance)) +
    disc(-5.5, -tall + 2, 5.4, at(distance)) +
    disc(5.5, -tall + 2, 5.4, at(distance));
  return place(
    x,
    y,
    size,
    line(`M0 2V${-tall}`, at(Math.max(0, distance - 0.25)), 2.2),
    crown,
    disc(-1.6, -tall - 4.6, 3.8, at(distance + 0.16)),
  );
}

function river(scene: Scene): string {
  const { roll, at, lit, night } = scene;
  const [source, mouth] = [roll(42, 84), roll(36, 70)];
  const bend = roll(0, 1) < 0.5 ? -26 : 26;
  const water = `M${source - 2} 55C${source + bend - 8} 60 ${mouth - bend - 16} 66 ${mouth - 24} ${GROUND}H${mouth + 24}C${mouth - bend + 14} 66 ${source + bend + 8} 60 ${source + 2} 55Z`;
  const ripples = `M${mouth - 12} 74h8m5-1.6h7M${mouth - bend * 0.3 - 5} 68.5h7`;
  return (
    hills(scene, 45, 8, at(0.94)) +
    hills(scene, 52, 4, at(0.74)) +
    shape(`M0 ${GROUND}V57Q${source} 52.4 120 57V${GROUND}Z`, at(0.52)) +
    shape(water, night ? '#69b5c9' : '#8ee3e0', { stroke: lit('#e3f5c0'), 'stroke-width': 1.2 }) +
    line(ripples, '#ffffffcc', 0.9) +
    spread(scene, 6, (x) => (Math.abs(x - source) < 16 ? '' : tree(scene, x, 58, roll(0.35, 0.55), 0.36))) +
    tree(scene, roll(6, 18), 76, roll(1.05, 1.3), 0.14) +
    tree(scene, roll(98, 114), 76, roll(1.1, 1.45), 0.14) +
    spread(scene, 7, (x) => line(`M${x} 77l-2.4-5M${x} 77v-6.6M${x} 77l2.6-4.6`, at(0), 1))
  );
}

function rock({ roll }: Scene, x: number, y: number, tall: number, light: string, shade: string): string {
  const [foot, top, lean] = [roll(8, 13), roll(2, 6), roll(-3, 3)];
  const right = `${lean + top} ${-tall + 2} ${top + 2} ${-tall * 0.55} ${foot - 2} ${-tall * 0.36} ${foot + 2} 2`;
  const body = shape(
    `M${-foot} 2 ${-top - 3} ${-tall * 0.45} ${lean - top} ${-tall + 1} ${lean} ${-tall - 1} ${right}Z`,
    light,
  );
  return place(x, y, 1, body, shape(`M-1 2 1.6 ${-tall * 0.4} ${lean} ${-tall - 1} ${right}Z`, shade));
}

function desert(scene: Scene): string {
  const { roll, at, lit, pale } = scene;
  return (
    spread(scene, 6, (x) => rock(scene, x, 60, roll(10, 24), at(0.9), at(0.8))) +
    hills(scene, 59, 2.5, lit(pale)) +
    spread(scene, 3, (x) => rock(scene, x, 68, roll(20, 38), at(0.52), at(0.2))) +
    hills(scene, 68, 3, lit(mix(pale, '#3a7cc6', 0.3))) +
    hills(scene, 74, 2, at(0.46)) +
    spread(scene, 4, (x) => place(x, 76, roll(0.3, 0.5), rock(scene, 0, 0, roll(12, 22), at(0.3), at(0))))
  );
}

function tower(
  { roll, night, at }: Scene,
  x: number,
  tall: number,
  wall: string,
  roof: string,
  windows: boolean,
): string {
  const half = roll(5, 8);
  const roofs = [
    `M${-half} 0C${-half - 2} ${-half} -1 ${-half} 0 ${-half - 5}C1 ${-half} ${half + 2} ${-half} ${half} 0Z`,
    `M${-half - 1.4} 0 0 ${-half - 4} ${half + 1.4} 0Z`,
    `M${-half - 1} 1v-5h3v2H-1.4v-2h2.8v2H${half - 2}v-2h3v5Z`,
  ];
  const body = box(-half, 0, 2 * half, tall, wall) + shape(roofs[Math.floor(roll(0, 3))], roof);
  if (!windows) return place(x, GROUND - tall, 1, body);
  const arches = repeat(
    Math.floor(tall / 9),
    (i) => `M-3.4 ${8 + i * 8}v-3a1.2 1.2 0 0 1 2.4 0v3ZM1 ${8 + i * 8}v-3a1.2 1.2 0 0 1 2.4 0v3Z`,
  );
  return place(
    x,
    GROUND - tall,
    1,
    body,
    box(half * 0.45, 0, half * 0.55, tall, '#5a2d0033'),
    shape(arches, night ? LAMP : at(0)),
  );
}

function city(scene: Scene): string {
  const { roll, at, lit } = scene;
  const battlements = repeat(15, () => 'h4v2h4v-2');
  const gate = roll(16, 56);
  return (
    hills(scene, 56, 4, at(0.95)) +
    spread(scene, 8, (x) => tower(scene, x, roll(20, 36), at(0.72), at(0.72), false)) +
    spread(scene, 5, (x) => tower(scene, x, roll(16, 34), lit('#f3c553'), lit('#b9661f'), true)) +
    shape(`M0 ${GROUND}V69${battlements}V${GROUND}Z`, at(0.2)) +
    shape(`M${gate} ${GROUND}v-2.6a3 3 0 0 1 6 0v2.6Z`, scene.night ? LAMP : '#4b2a0a')
  );
}

/** A rock that floats, with an arch on it and a light in the arch. */
function floatingRock({ roll, at, lit, pale }: Scene, x: number, y: number, size: number, distance: number): string {
  const tip = roll(-4, 4);
  const rock = shape(`M-13 0H13L9 6 5 7 ${tip} ${roll(13, 18)} -6 7-10 6Z`, at(distance));
  if (distance > 0.6) return place(x, y, size, rock, shape('M-5 0-2-10 1-5 3-8 6 0Z', at(distance)));
  const arch = line('M-5.6-1V-8a5.6 5.6 0 0 1 11.2 0v7', lit(pale), 3.2);
  const glow = disc(0, -6, 4, '#9ff3e855') + disc(0, -6, 1.8, '#d6fff8');
  return place(
    x,
    y,
    size,
    rock,
    shape(`M13 0 9 6 5 7 ${tip} 13 3 0Z`, at(0)),
    box(-14, -1.6, 28, 2.6, lit(pale), { rx: 1.3 }),
    glow,
    arch,
  );
}

function haven(scene: Scene): string {
  const { roll, at, lit, pale } = scene;
  return (
    hills(scene, 60, 5, at(0.92)) +
    spread(scene, 4, (x) => floatingRock(scene, x, roll(42, 52), roll(0.45, 0.65), 0.72)) +
    hills(scene, 68, 3, mix(at(0.8), lit(pale), 0.5)) +
    spread(scene, 2, (x) => floatingRock(scene, x, roll(52, 57), roll(1, 1.25), 0.2)) +
    hills(scene, 74, 2, at(0.3))
  );
}

export const LANDSCAPES: Record<Card['biome'], (scene: Scene) => string> = {
  none: haven,
  red: forest,
  green: river,
  blue: desert,
  yellow: city,
};
