// The scoring, one card after another: each line of the pad goes once round the table.
import { computed, onBeforeUnmount, ref, watch, type Ref } from 'vue';
import { CARDS } from '@shared/games/faraway/cards';
import type { CardScore, ScoreColumn } from '@shared/games/faraway/types';
import { prefersStillness } from '../../../composables/motion';
import { SANCTUARY_LINE, scoresOn, TOTAL_LINE, writtenWhole, type Cell, type Written } from './pad-lines';

const TURN_OVER_MS = 900;
/** For a card that gives fame, among two and among many. One that gives none takes less. */
const CARD_MS = { most: 1700, least: 1000 };
const SHARE = { unmet: 0.8, idle: 0.4 };
/** The part of a card's time after which its fame stands on the pad. */
export const LANDS_AT = 0.75;
const SPEEDS = [1, 2, 4];

export interface Step extends Cell {
  score: CardScore;
}

/** A sanctuary without a quest, or one that was given up, has nothing to show. */
const stepsOf = (columns: ScoreColumn[]): Step[] =>
  Array.from({ length: SANCTUARY_LINE }, (_, i) => i + 1).flatMap((line) =>
    columns.flatMap((column, seat) =>
      scoresOn(column, line).flatMap((score) =>
        line < SANCTUARY_LINE || (CARDS[score.card].quest && score.givenFor === undefined) ? { seat, line, score } : [],
      ),
    ),
  );

export function useWayBack(columns: Readonly<Ref<ScoreColumn[]>>, animate: boolean) {
  const steps = computed(() => stepsOf(columns.value));
  /** -1 while every row is face down. */
  const at = ref(animate && !prefersStillness() ? -1 : Infinity);
  const hasLanded = ref(false);
  const isPaused = ref(false);
  const speed = ref(SPEEDS[0]);
  const step = computed((): Step | undefined => steps.value[at.value]);
  const isDone = computed(() => at.value >= steps.value.length);

  const stepMs = computed(() => {
    if (!step.value) return TURN_OVER_MS / speed.value;
    const { fame, unmet } = step.value.score;
    const whole = Math.max(CARD_MS.least, (2 * CARD_MS.most) / columns.value.length);
    return (whole * (fame > 0 ? 1 : unmet.length > 0 ? SHARE.unmet : SHARE.idle)) / speed.value;
  });

  let timers: ReturnType<typeof setTimeout>[] = [];
  function wind() {
    timers.forEach(clearTimeout);
    timers = isDone.value ? [] : [setTimeout(() => (hasLanded.value = true), LANDS_AT * stepMs.value)];
    if (!isDone.value && !isPaused.value) timers.push(setTimeout(() => at.value++, stepMs.value));
  }
  watch(at, () => (hasLanded.value = false), { flush: 'sync' });
  watch([at, isPaused], wind, { immediate: true });
  onBeforeUnmount(() => timers.forEach(clearTimeout));

  /** For each seat, its lines of the pad. The last is the running total. */
  const written = computed(() =>
    columns.value.map((column, seat): Written => {
      if (isDone.value) return writtenWhole(column);
      const lines: Written = Array(TOTAL_LINE).fill(null);
      for (const one of steps.value.slice(0, Math.max(0, at.value + Number(hasLanded.value)))) {
        if (one.seat !== seat) continue;
        for (const line of [one.line, TOTAL_LINE]) lines[line - 1] = (lines[line - 1] ?? 0) + one.score.fame;
      }
      return lines;
    }),
  );

  /** How many regions of a seat lie face up, from the right. */
  const revealed = (seat: number) =>
    isDone.value ? SANCTUARY_LINE : step.value ? step.value.line - Number(seat > step.value.seat) : 0;

  function go(by: number) {
    isPaused.value = true;
    at.value = Math.max(0, Math.min(at.value, steps.value.length) + by);
  }

  return {
    step,
    stepMs,
    isDone,
    isPaused,
    speed,
    written,
    revealed,
    go,
    faster: () => (speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length]),
    skip: () => (at.value = Infinity),
    again: () => ([at.value, isPaused.value] = [-1, false]),
  };
}

export type WayBack = ReturnType<typeof useWayBack>;
