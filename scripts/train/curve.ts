import { textTable } from '../../src-main/base/text-table';
import type { Generation } from './run';

const WIDTH = 30;

/** A line for each generation, with its error as a dot between the least and the greatest. */
export function curveOf(generations: Generation[], unit: string): string {
  const errors = generations.map(({ error }) => error);
  const [least, most] = [Math.min(...errors), Math.max(...errors)];
  const dotAt = (error: number) => `${' '.repeat(Math.round((WIDTH * (error - least)) / (most - least || 1)))}●`;
  return textTable([
    ['Generation', `Error in ${unit}`, '', 'Won', 'Let in'],
    ...generations.map(({ error, won, isLetIn }, i) => [
      i + 1,
      error.toFixed(3),
      dotAt(error).padEnd(WIDTH + 1),
      won === null ? '–' : `${(100 * won).toFixed(1)}%`,
      isLetIn ? 'yes' : 'no',
    ]),
  ]);
}
