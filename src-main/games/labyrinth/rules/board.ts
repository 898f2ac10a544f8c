// Pushing and walking.
import { sameCell, SIZE, type Board, type Cell, type Place } from '@shared/games/labyrinth/tiles';
import { range } from '../../../base/lists';

const OPPOSITES = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' } as const;
const STEPS = [
  { out: 'N', into: 'S', down: -1, right: 0 },
  { out: 'E', into: 'W', down: 0, right: 1 },
  { out: 'S', into: 'N', down: 1, right: 0 },
  { out: 'W', into: 'E', down: 0, right: -1 },
];

export const opposite = ({ side, index }: Place): Place => ({ side: OPPOSITES[side], index });

function lineFrom({ side, index }: Place): Cell[] {
  const along = side === 'top' || side === 'left' ? range(SIZE) : range(SIZE).reverse();
  return along.map((step) => (side === 'top' || side === 'bottom' ? [step, index] : [index, step]));
}

/** Worked out once, since every listing of the moves pushes dozens of times. */
const LINES = Object.fromEntries(
  (Object.keys(OPPOSITES) as Place['side'][]).map((side) => [
    side,
    range(SIZE).map((index) => lineFrom({ side, index } as Place)),
  ]),
);

/** The cells that a push moves, from where the spare enters. */
export const lineOf = ({ side, index }: Place): readonly Cell[] => LINES[side][index];

/** Pushes `entering` into a grid of anything, and gives what falls out. */
export function shift<T>(grid: readonly (readonly T[])[], entering: T, place: Place): { grid: T[][]; spare: T } {
  const next = grid.map((row) => [...row]);
  let spare = entering;
  for (const [row, column] of lineOf(place)) [next[row][column], spare] = [spare, grid[row][column]];
  return { grid: next, spare };
}

/** A pawn rides on its tile; pushed off, it lands on the tile that came in. */
export function carry(at: Cell, place: Place): Cell {
  const line = lineOf(place);
  const step = line.findIndex((cell) => sameCell(cell, at));
  return step < 0 ? at : line[(step + 1) % SIZE];
}

/** A shortest path to each cell that can be reached, the start itself first. */
export function pathsFrom(board: Board, start: Cell): Cell[][] {
  const paths = [[start]];
  const seen = new Set([start[0] * SIZE + start[1]]);
  for (const path of paths) {
    const [row, column] = path[path.length - 1];
    for (const { out, into, down, right } of STEPS) {
      const [y, x] = [row + down, column + right];
      if (!board[row][column].open.includes(out) || !board[y]?.[x]?.open.includes(into) || seen.has(y * SIZE + x))
        continue;
      seen.add(y * SIZE + x);
      paths.push([...path, [y, x]]);
    }
  }
  return paths;
}

export const endOf = (path: readonly Cell[]): Cell => path[path.length - 1];
