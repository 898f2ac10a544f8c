<script setup lang="ts">
// Every seat's chance over the game, stacked, above a mark for each move. One unit across is one move.
import { computed } from 'vue';
import { useTable } from '../composables/table';
import { useStudy } from './study';

const HEIGHT = 100;
const MARKS = { top: 106, height: 14 };

const { table } = useTable();
const { review } = useStudy();
const length = computed(() => Math.max(1, table.value.timeline.moves.length));

/** The stretches without a gap, each as its positions. */
const runs = computed(() => {
  const all: { x: number; chances: number[] }[][] = [];
  review.value?.chances.forEach((chances, x) => {
    if (!chances) return;
    if (all.at(-1)?.at(-1)?.x !== x - 1) all.push([]);
    all[all.length - 1].push({ x, chances });
  });
  return all;
});

function areaOf(seat: number): string {
  const edge = (run: (typeof runs.value)[number], seats: number) =>
    run.map(({ x, chances }) => `${x} ${HEIGHT * chances.slice(0, seats).reduce((a, b) => a + b, 0)}`);
  return runs.value.map((run) => `M${[...edge(run, seat), ...edge(run, seat + 1).reverse()].join('L')}Z`).join('');
}

const marksOf = (seat: number) =>
  table.value.timeline.moves
    .map((move, x) => (move.seat === seat && !move.isIdle ? `M${x + 0.08} ${MARKS.top}h.84v${MARKS.height}h-.84Z` : ''))
    .join('');

const seats = computed(() => table.value.seats.map((_, seat) => ({ area: areaOf(seat), marks: marksOf(seat) })));
</script>

<template>
  <svg :viewBox="`0 0 ${length} ${MARKS.top + MARKS.height}`" preserveAspectRatio="none" aria-hidden="true">
    <rect :width="length" :height="HEIGHT" fill="var(--well)" />
    <g v-for="({ area, marks }, seat) in seats" :key="seat" :style="{ color: `var(--seat-${seat})` }">
      <path v-if="area" class="area" :d="area" />
      <path :d="marks" fill="currentColor" opacity="0.8" />
    </g>
    <path class="half" :d="`M0 ${HEIGHT / 2}H${length}`" />
  </svg>
</template>

<style scoped>
path {
  vector-effect: non-scaling-stroke;
}

.area {
  fill: currentColor;
  fill-opacity: 0.55;
  stroke: var(--well);
  stroke-linejoin: round;
  stroke-width: 1.5;
}

.half {
  stroke: #ffffff40;
  stroke-dasharray: 3 5;
}
</style>
