<script setup lang="ts">
// Every seat's chance over the game, stacked; the leads; and a mark for each move. One unit across is one move.
import { computed } from 'vue';
import SeatMark from '../components/SeatMark.vue';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useStudy } from './study';

const HEIGHT = 42;
const LEADS = { top: 46, height: 60 };
const MARKS = { top: 108, height: 12, each: 5 };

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

const isDuel = computed(() => table.value.seats.length === 2);
const mostLead = computed(() =>
  Math.ceil((review.value?.leads.flat() ?? []).reduce((most: number, lead) => Math.max(most, Math.abs(lead ?? 0)), 1)),
);
const ZERO = LEADS.top + LEADS.height / 2;

/** Of two, the first seat's lead rises and the second's sinks, each filled. Among more, each seat has a line. */
function leadPathOf(seat: number): string {
  const points = leadsOf(seat);
  if (points.length === 0) return '';
  const line = points.map(({ x, y }) => `${x} ${y}`).join('L');
  return isDuel.value ? `M${points[0].x} ${ZERO}L${line}V${ZERO}Z` : `M${line}`;
}

function leadsOf(seat: number) {
  return (review.value?.leads ?? []).flatMap((leads, x) => {
    const lead = leads[seat];
    if (lead === null) return [];
    const height = isDuel.value ? lead * (1 - 2 * seat) : lead;
    return [{ x, y: ZERO - (height / mostLead.value) * (LEADS.height / 2 - 1) }];
  });
}

/** Each seat's marks lie at a height of their own, in the order of the legend. */
const laneOf = (seat: number) =>
  MARKS.top + (seat / Math.max(1, table.value.seats.length - 1)) * (MARKS.height - MARKS.each);
const marksOf = (seat: number) =>
  table.value.timeline.moves
    .map((move, x) =>
      move.seat === seat && !move.isIdle ? `M${x + 0.08} ${laneOf(seat)}h.84v${MARKS.each}h-.84Z` : '',
    )
    .join('');

/** Where a seat's shape stands in its area and on its line. Each has its own stretch of the game, so that none covers another. */
function signsOf(seat: number) {
  const along = <T>(points: T[]) =>
    points.at(Math.floor((points.length * (seat + 1)) / (table.value.seats.length + 1)));
  const wide = along(runs.value.flat().filter(({ chances }) => chances[seat] > 0.25));
  const above = wide?.chances.slice(0, seat).reduce((a, b) => a + b, 0) ?? 0;
  const points = [
    wide && { x: wide.x, y: HEIGHT * (above + wide.chances[seat] / 2) },
    isDuel.value ? undefined : along(leadsOf(seat)),
  ];
  return points.flatMap((point) =>
    point
      ? { left: `${(100 * point.x) / length.value}%`, top: `${(100 * point.y) / (MARKS.top + MARKS.height)}%` }
      : [],
  );
}

const seats = computed(() =>
  table.value.seats.map((_, seat) => ({
    area: areaOf(seat),
    lead: leadPathOf(seat),
    marks: marksOf(seat),
    signs: signsOf(seat),
  })),
);
</script>

<template>
  <div class="chart" aria-hidden="true">
    <svg :viewBox="`0 0 ${length} ${MARKS.top + MARKS.height}`" preserveAspectRatio="none">
      <clipPath v-for="seat in [0, 1]" :id="`lead-half-${seat}`" :key="seat">
        <rect :y="seat === 0 ? LEADS.top : ZERO" :width="length" :height="LEADS.height / 2" />
      </clipPath>
      <rect :width="length" :height="HEIGHT" fill="var(--well)" />
      <rect :y="LEADS.top" :width="length" :height="LEADS.height" fill="var(--well)" />
      <g v-for="({ area, lead, marks }, seat) in seats" :key="seat" :style="{ color: `var(--seat-${seat})` }">
        <path v-if="area" class="area" :d="area" />
        <path
          v-if="lead"
          class="lead"
          :class="{ filled: isDuel }"
          :clip-path="isDuel ? `url(#lead-half-${seat})` : undefined"
          :d="lead"
        />
        <path :d="marks" fill="currentColor" opacity="0.8" />
      </g>
      <path class="half" :d="`M0 ${HEIGHT / 2}H${length}M0 ${ZERO}H${length}`" />
    </svg>
    <template v-for="({ signs }, seat) in seats" :key="seat">
      <span v-for="(style, i) in signs" :key="i" class="sign" :style><SeatMark :seat /></span>
    </template>
    <template v-if="review?.moves.some(Boolean)">
      <span class="label chances soft">{{ t('study.lead.chances') }}</span>
      <span class="label leads soft">{{ t('study.lead.chart', { most: mostLead }) }}</span>
    </template>
  </div>
</template>

<style scoped>
.chart,
svg {
  display: block;
  width: 100%;
  height: 100%;
}

/* In the strip's gutter, clear of the marks and the cursor. */
.label {
  position: absolute;
  left: 100%;
  width: var(--gutter);
  padding-left: var(--s3);
  font-size: calc(0.9 * var(--type));
  line-height: 1.2;
  translate: 0 -50%;
}

.sign {
  position: absolute;
  display: grid;
  padding: 0.12rem;
  border-radius: 50%;
  background: var(--panel);
  font-size: 0.8rem;
  translate: -50% -50%;
  pointer-events: none;
}

.chances {
  top: 17.5%;
}

.leads {
  top: 63%;
}

.lead {
  fill: none;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 2;
}

.filled {
  fill: currentColor;
  fill-opacity: 0.4;
}

path {
  vector-effect: non-scaling-stroke;
}

/* Neighbours differ in lightness too, for print and for those who see no colour. */
g:nth-of-type(even) .area {
  fill-opacity: 0.25;
}

.area {
  fill: currentColor;
  fill-opacity: 0.55;
  stroke: var(--well);
  stroke-linejoin: round;
  stroke-width: 1.5;
}

.half {
  stroke: color-mix(in srgb, var(--ink) 25%, transparent);
  stroke-dasharray: 3 5;
}
</style>
