import { SIZE, type Cell, type Place } from '@shared/games/labyrinth/tiles';

/** The spot beside the board at a place's arrow, or across from it. */
export function outside({ side, index }: Place, across = false): Cell {
  const edge = (side === 'top' || side === 'left') === across ? SIZE : -1;
  return side === 'top' || side === 'bottom' ? [edge, index] : [index, edge];
}

/** Moves an element that is one cell large from the top left cell. */
export const at = ([row, column]: Cell): string => `translate(${column * 100}%, ${row * 100}%)`;

const DIRECTIONS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The neighbouring cell in an arrow key's direction, if it is on the board. */
export function stepFrom([row, column]: Cell, key: string): Cell | null {
  const step = DIRECTIONS[key];
  const next: Cell | undefined = step && [row + step[0], column + step[1]];
  return next?.every((value) => value >= 0 && value < SIZE) ? next : null;
}
