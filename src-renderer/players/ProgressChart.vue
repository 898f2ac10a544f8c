<script setup lang="ts">
// A figure from game to game. Games stand evenly, since weeks without any would leave the chart empty.
import { computed } from 'vue';
import type { Point } from '@shared/players';
import { dayText, t } from '../i18n';

const { title, points, textOf, fromZero } = defineProps<{
  title: string;
  points: Point[];
  empty: string;
  textOf: (value: number) => string;
  fromZero?: boolean;
}>();

const low = computed(() => (fromZero ? 0 : Math.min(...points.map(({ value, doubt }) => value - doubt))));
const high = computed(() => Math.max(low.value + 0.1, ...points.map(({ value, doubt }) => value + doubt)));
const x = (i: number) => (points.length === 1 ? 50 : (100 * i) / (points.length - 1));
const y = (value: number) => (100 * (high.value - value)) / (high.value - low.value);
const along = (side: number) => points.map(({ value, doubt }, i) => `${x(i)},${y(value + side * doubt)}`);

const label = computed(() => {
  const [first, last] = [points[0], points[points.length - 1]];
  const days = { from: dayText(first.at), to: dayText(last.at) };
  return t('players.chart', { title, first: textOf(first.value), last: textOf(last.value), ...days });
});
</script>

<template>
  <section class="chart panel">
    <h3 class="caption">{{ title }}</h3>
    <p v-if="points.length === 0" class="soft">{{ empty }}</p>
    <div v-else class="plot" role="img" :aria-label="label">
      <div class="axis up soft">
        <span>{{ textOf(high) }}</span>
        <span>{{ textOf(low) }}</span>
      </div>
      <div class="area">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon :points="[...along(1), ...along(-1).reverse()].join(' ')" />
          <polyline :points="along(0).join(' ')" />
        </svg>
        <i
          v-for="({ at, value }, i) in points"
          :key="i"
          :style="{ left: `${x(i)}%`, top: `${y(value)}%` }"
          :title="`${dayText(at)}: ${textOf(value)}`"
        />
      </div>
      <div class="axis across soft">
        <span>{{ dayText(points[0].at) }}</span>
        <span>{{ dayText(points[points.length - 1].at) }}</span>
      </div>
    </div>
  </section>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: var(--s2);
  padding: var(--s3) var(--s4) var(--s2);
}

p {
  place-self: center;
  text-align: center;
}

.plot {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
  gap: var(--s1) var(--s2);
}

.axis {
  display: flex;
  justify-content: space-between;
  font-size: calc(0.8 * var(--type));
  line-height: 1.1;
}

.up {
  flex-direction: column;
  text-align: right;
}

.across {
  grid-column: 2;
}

.area {
  position: relative;
  border-bottom: 0.07rem solid var(--edge);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;

  * {
    vector-effect: non-scaling-stroke;
  }
}

polygon {
  fill: color-mix(in srgb, var(--gold) 16%, transparent);
  stroke: color-mix(in srgb, var(--gold) 25%, transparent);
}

polyline {
  fill: none;
  stroke: var(--gold);
  stroke-width: 2;
}

i {
  position: absolute;
  width: 0.36rem;
  height: 0.36rem;
  border-radius: 50%;
  background: var(--gold);
  translate: -50% -50%;
}
</style>
