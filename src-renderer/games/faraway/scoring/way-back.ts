import { computed, onBeforeUnmount, ref } from 'vue';
import { ROUNDS } from '@shared/games/faraway/cards';
import type { CardScore, ScoreColumn } from '@shared/games/faraway/types';
import { prefersStillness } from '../../../composables/motion';

/** The pad's lines count from 1: the regions from last to first, then these two. */
export const SANCTUARY_LINE = ROUNDS + 1;
export const TOTAL_LINE = ROUNDS + 2;

const TURN_OVER_MS = 1100;
const LINE_MS = 1900;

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

/** Walks down the pad. At line 0 every row is face down. */
export function useWayBack(animate: boolean) {
  const line = ref(TOTAL_LINE);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function goTo(next: number) {
    clearTimeout(timer);
    line.value = next;
    if (next < TOTAL_LINE) timer = setTimeout(() => goTo(next + 1), next === 0 ? TURN_OVER_MS : LINE_MS);
  }

  if (animate && !prefersStillness()) goTo(0);
  onBeforeUnmount(() => clearTimeout(timer));
  return { line, done: computed(() => line.value === TOTAL_LINE), skip: () => goTo(TOTAL_LINE), again: () => goTo(0) };
}
