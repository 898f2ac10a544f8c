import { range } from './lists';

/** By rows. */
export type Matrix = number[][];

export const zeros = (rows: number, columns = rows): Matrix => range(rows).map(() => Array<number>(columns).fill(0));

export const identity = (size: number): Matrix => range(size).map((i) => range(size).map((j) => Number(i === j)));

export const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((total, value, i) => total + value * b[i], 0);

export const product = (a: Matrix, b: Matrix): Matrix =>
  a.map((row) => b[0].map((_, j) => row.reduce((total, value, k) => total + value * b[k][j], 0)));

/** Of a square matrix that has one, by Gauss–Jordan elimination. */
export function inverse(matrix: Matrix): Matrix {
  const { length: size } = matrix;
  const rows = identity(size).map((unit, i) => [...matrix[i], ...unit]);
  for (let column = 0; column < size; column++) {
    let best = column;
    for (let i = column + 1; i < size; i++) if (Math.abs(rows[i][column]) > Math.abs(rows[best][column])) best = i;
    const pivot = rows[best].map((value) => value / rows[best][column]);
    [rows[best], rows[column]] = [rows[column], pivot];
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column];
      for (let j = column; factor !== 0 && j < 2 * size; j++) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row) => row.slice(size));
}
