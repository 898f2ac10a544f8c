<script setup lang="ts">
// A light on the way to a target that the pawn can reach. One unit is one cell.
import { computed, useId } from 'vue';
import { SIZE, type Cell } from '@shared/games/labyrinth/tiles';
import { useDraft } from '../draft';

const { path } = defineProps<{ path: Cell[] }>();
const points = computed(() => path.map(([row, column]) => [column + 0.5, row + 0.5]));
const end = computed(() => points.value[points.value.length - 1]);

const { layout, tiles } = useDraft();
const maskId = useId();
/** The light passes beneath them. */
const treasures = computed(() =>
  path.filter(([row, column]) => tiles.value[layout.value.tiles[row][column]].treasure !== null),
);
</script>

<template>
  <svg class="light" :viewBox="`0 0 ${SIZE} ${SIZE}`" fill="none" aria-hidden="true" data-test="way-light">
    <mask :id="maskId" maskUnits="userSpaceOnUse">
      <rect :width="SIZE" :height="SIZE" fill="#fff" />
      <circle
        v-for="([row, column], i) in treasures"
        :key="i"
        :cx="column + 0.5"
        :cy="row + 0.5"
        r="0.34"
        fill="#000"
      />
    </mask>
    <g :mask="`url(#${maskId})`">
      <polyline :points="points.join(' ')" stroke="#ffe14d" stroke-opacity="0.45" stroke-width="0.4" />
      <polyline :points="points.join(' ')" stroke="#10141a" stroke-width="0.17" stroke-dasharray="0 0.25" />
      <polyline :points="points.join(' ')" stroke="#fff" stroke-width="0.11" stroke-dasharray="0 0.25" />
    </g>
    <circle
      v-for="(width, stroke) in { '#10141a': 0.14, '#fff': 0.08 }"
      :key="stroke"
      :cx="end[0]"
      :cy="end[1]"
      r="0.47"
      :stroke
      :stroke-width="width"
    />
  </svg>
</template>

<style scoped>
.light {
  position: absolute;
  inset: 0;
  overflow: visible;
  stroke-linecap: round;
  stroke-linejoin: round;
  animation: glow 0.5s ease-out;
  pointer-events: none;
}

@keyframes glow {
  from {
    opacity: 0;
  }
}
</style>
