<script setup lang="ts">
// The whole line from left to right. A click or a drag goes to a position.
import { GitBranch } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import GameChart from './GameChart.vue';
import { useStudy } from './study';
import { useMoveWords } from './words';

const MISTAKES_MARKED = 5;

defineProps<{ valueText: string }>();
const { table } = useTable();
const { review, seek } = useStudy();
const { turnText } = useMoveWords();
const moves = computed(() => table.value.timeline.moves);
const hovered = ref(0);

const leftOf = (x: number) => ({ left: `${(100 * x) / Math.max(1, moves.value.length)}%` });

function point(event: PointerEvent) {
  const track = event.currentTarget as HTMLElement;
  const { left, width } = track.getBoundingClientRect();
  const x = Math.max(0, Math.min(1, (event.clientX - left) / width)) * moves.value.length;
  hovered.value = Math.floor(x);
  if (event.type === 'pointerdown') track.setPointerCapture(event.pointerId);
  if (track.hasPointerCapture(event.pointerId) && Math.round(x) !== table.value.cursor) void seek(Math.round(x));
}
</script>

<template>
  <div
    class="track"
    role="slider"
    tabindex="0"
    :aria-label="t('study.timeline')"
    aria-valuemin="0"
    :aria-valuemax="moves.length"
    :aria-valuenow="table.cursor"
    :aria-valuetext="valueText"
    :title="moves[hovered] && `${hovered + 1}. ${turnText(moves[hovered])}`"
    @pointerdown="point"
    @pointermove="point"
  >
    <GameChart />
    <p v-if="!table.exercise && !review?.moves.some(Boolean)" class="empty soft">{{ t('study.noChart') }}</p>
    <GitBranch v-for="x in table.timeline.forks" :key="x" class="fork" :style="leftOf(x)" aria-hidden="true" />
    <b v-for="x in review?.mistakes.slice(0, MISTAKES_MARKED)" :key="x" class="costly" :style="leftOf(x + 0.5)">{{
      x + 1
    }}</b>
    <span class="cursor" :style="leftOf(table.cursor)" />
  </div>
</template>

<style scoped>
.track {
  --gutter: 5.2rem;

  position: relative;
  min-height: 0;
  margin-right: calc(var(--gutter) - var(--s2));
  border-radius: var(--s1);
  outline-offset: 0.25rem;
  outline-color: var(--ink-faint);
  cursor: pointer;

  > * {
    position: absolute;
    pointer-events: none;
  }
}

.empty {
  z-index: 1;
  top: 12%;
  left: 50%;
  width: max-content;
  max-width: 100%;
  background: var(--panel);
  text-align: center;
  translate: -50%;
}

.cursor {
  inset-block: -0.25rem;
  width: 0.25rem;
  border-radius: 0.2rem;
  background: var(--focus);
  box-shadow: 0 0 0 0.1rem var(--table);
  translate: -50%;
}

.fork,
.costly {
  padding: 0 0.35em;
  border-radius: 1em;
  background: var(--table);
  translate: -50%;
}

.fork {
  z-index: 1;
  bottom: 12%;
  box-sizing: content-box;
  padding: 0.2em;
  color: var(--ink);
}

.costly {
  top: 19%;
  box-shadow: 0 0 0 0.1rem var(--warn);
  color: var(--warn);
  font-size: calc(0.9 * var(--type));
}
</style>
