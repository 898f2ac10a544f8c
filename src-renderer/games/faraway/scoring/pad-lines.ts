import { ROUNDS } from '@shared/games/faraway/cards';
import type { CardScore, ScoreColumn } from '@shared/games/faraway/types';

/** The pad's lines count from 1: the regions from last to first, then these two. */
export const SANCTUARY_LINE = ROUNDS + 1;
export const TOTAL_LINE = ROUNDS + 2;

export interface Cell {
  seat: number;
  line: number;
}

/** The cards that score on a line of the pad. */
export function scoresOn({ regions, sanctuaries }: ScoreColumn, line: number): CardScore[] {
  if (line === SANCTUARY_LINE) return sanctuaries;
  return line >= 1 && line <= ROUNDS ? [regions[ROUNDS - line]] : [];
}

export function fameOn(column: ScoreColumn, line: number): number {
  if (line === TOTAL_LINE) return column.total;
  return line === SANCTUARY_LINE ? column.sanctuaryFame : column.regions[ROUNDS - line].fame;
}

/** What is written in a column so far. Null for a cell that is still empty. */
export type Written = (number | null)[];

export const writtenWhole = (column: ScoreColumn): Written =>
  Array.from({ length: TOTAL_LINE }, (_, i) => fameOn(column, i + 1));
