import type { Opening } from '@shared/games/labyrinth/tiles';
import { box, mix, picture, repeat, shape } from '../../../art/svg';

const FLOOR = '#efdfb8';
const MORTAR = '#232a36';
const STONES = { movable: '#566379', fixed: '#74604f' };

/** The tile is a grid of 8 by 8 stones, and a corridor is 4 wide. */
const isFloor = (open: Opening, x: number, y: number) => {
  const [across, down] = [x >= 2 && x < 6, y >= 2 && y < 6];
  if (across && down) return true;
  return across ? open.includes(y < 2 ? 'N' : 'S') : down && open.includes(x < 2 ? 'W' : 'E');
};

/** Lit from no side, so that it looks right however it is turned. */
export function tilePicture(open: Opening, fixed: boolean): string {
  const stone = STONES[fixed ? 'fixed' : 'movable'];
  const wobble = (i: number) => Math.abs((Math.sin(i * 12.9898 + open.length) * 43758.5453) % 1);
  const stones = repeat(40, (i) => {
    // Courses of bricks, each shifted by half a brick.
    const y = Math.floor(i / 5);
    const left = (i % 5) * 2 - (y % 2);
    const [from, to] = [left, left + 1].map((x) => (x >= 0 && x < 8 && !isFloor(open, x, y) ? x : null));
    if (from === null && to === null) return '';
    const width = from !== null && to !== null ? 2 : 1;
    return box(
      (from ?? to ?? 0) * 10 + 0.6,
      y * 10 + 0.6,
      width * 10 - 1.2,
      8.8,
      mix(stone, wobble(i) < 0.5 ? '#ffffff' : MORTAR, 0.2 * wobble(i + 50)),
      { rx: 2 },
    );
  });
  const arms = { N: 'M20 0h40v21H20Z', E: 'M59 20h21v40H59Z', S: 'M20 59h40v21H20Z', W: 'M0 20h21v40H0Z' };
  const floor = `M20 20h40v40H20Z${[...open].map((side) => arms[side as keyof typeof arms]).join('')}`;
  const slabs = repeat(16, (i) => {
    const [x, y] = [(i % 4) * 2, (i >> 2) * 2];
    return isFloor(open, x, y)
      ? box(x * 10 + 1.4, y * 10 + 1.4, 17.2, 17.2, mix(FLOOR, '#fff8e2', 0.15 + 0.45 * wobble(i)), { rx: 3 })
      : '';
  });
  return picture('0 0 80 80', box(0, 0, 80, 80, MORTAR), stones, shape(floor, FLOOR), slabs);
}
