export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const plus = (cards: number[], card: number | null): number[] => (card === null ? cards : [...cards, card]);

export const without = (cards: number[], unwanted: number | null): number[] =>
  cards.filter((card) => card !== unwanted);

/** All ways to choose so many, each in the list's order. */
export const subsets = <T>(items: T[], size: number): T[][] =>
  size === 0 ? [[]] : items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
