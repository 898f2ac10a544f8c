import { box, disc, line, mix, place, shape } from '../../../art/svg';
import { PAPER } from './palette';
import { hills, type Scene } from './scenery';

const GLOW = '#ffe9a3';

/** Each is drawn upwards from the middle of its top step. */
const BUILDINGS: ((stone: string, roof: string, dark: string) => string)[] = [
  (stone, roof, dark) =>
    box(-13, -19, 26, 19, dark) +
    shape('M-15 0v-19h4.4V0ZM10.6 0v-19H15V0ZM-8 0v-19h3V0ZM5 0v-19h3V0ZM-17-18v-3h34v3Z', stone) +
    shape('M-19-21 0-32 19-21Z', roof) +
    disc(0, -25, 1.8, GLOW),
  (stone, roof, dark) =>
    shape('M-14 0v-19h28V0Z', stone) +
    shape('M-6.4 0v-10a6.4 6.4 0 0 1 12.8 0V0Z', dark) +
    shape('M-13-20C-15-29-3-29 0-36 3-29 15-29 13-20ZM-16-18v-3h32v3Z', roof),
  (stone, roof, dark) =>
    shape('M-11 0v-16h22V0ZM-7-19v-7H7v7Z', stone) +
    box(-6, -15, 12, 15, dark) +
    shape(
      'M-21-18Q-13-17-9-22H9Q13-17 21-18 19-14 13-14H-13Q-19-14-21-18ZM-14-28Q-5-27 0-36 5-27 14-28 12-24.6 8-24.6H-8Q-12-24.6-14-28Z',
      roof,
    ),
  (stone, roof) =>
    line('M-9.6-6A13.4 13.4 0 1 1 9.6-6', roof, 6.4) +
    line('M-9.6-6A13.4 13.4 0 1 1 9.6-6', stone, 3.4) +
    shape('M-16 0-13-7H-6L-5 0ZM16 0 13-7H6L5 0Z', roof),
];

export function shrine(scene: Scene, variant: number): string {
  const { at, lit, pale, roll } = scene;
  const building = BUILDINGS[variant % BUILDINGS.length](lit(mix(pale, PAPER, 0.55)), at(0.22), at(0));
  const flame = disc(0, -6, 5.4, '#ffe9a355') + shape('M0-12C4.6-6.6 3.6-2 0-2S-4.6-6.6 0-12Z', GLOW);
  const steps = box(-19, 0, 38, 3, lit(pale)) + box(-23, 3, 46, 3, at(0.6)) + box(-27, 6, 54, 3.4, at(0.3));
  const cypress = (x: number) =>
    place(x, 72, roll(0.75, 1.15), shape('M0-22C5-14 4.6-4 1 0H-1C-4.6-4-5-14 0-22Z', at(0.1)));
  return (
    hills(scene, 50, 7, at(0.9)) +
    hills(scene, 60, 4, at(0.68)) +
    cypress(roll(6, 11)) +
    cypress(roll(69, 74)) +
    hills(scene, 70, 1.6, at(0.14)) +
    place(40, 68, 1, building, flame, steps)
  );
}
