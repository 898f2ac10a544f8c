/** A loop is several times as fast as `Array.from`, and the engines call this often. */
export function range(length: number, from = 0): number[] {
  const numbers = [];
  for (let i = 0; i + 1 <= length; i++) numbers.push(from + i);
  return numbers;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const without = <T>(items: readonly T[], unwanted: T | null): T[] => items.filter((item) => item !== unwanted);

/** The first of the items with the highest worth. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T {
  const worths = items.map(worthOf);
  return items[worths.indexOf(Math.max(...worths))];
}

/** All ways to choose so many, each in the list's order. */
export const subsets = <T>(items: readonly T[], size: number): T[][] =>
  size === 0 ? [[]] : items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
