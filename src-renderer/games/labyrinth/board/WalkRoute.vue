<script setup lang="ts">
// A walk, over the board as its push would leave it. One unit is one cell.
import { computed } from 'vue';
import { SIZE, type Cell } from '@shared/games/labyrinth/tiles';

const { path } = defineProps<{ path: Cell[]; colour: string }>();
const points = computed(() => path.map(([row, column]) => [column + 0.5, row + 0.5]));
const end = computed(() => points.value[points.value.length - 1]);
</script>

<template>
  <svg class="route" :viewBox="`0 0 ${SIZE} ${SIZE}`" fill="none" aria-hidden="true" :data-route="path.join(' ')">
    <g
      v-for="(width, stroke) in { '#10141a': 0.15, [colour]: 0.085 }"
      :key="stroke"
      :stroke="stroke"
      :stroke-width="width"
    >
      <polyline :points="points.join(' ')" />
      <circle :cx="end[0]" :cy="end[1]" r="0.38" />
    </g>
  </svg>
</template>

<style scoped>
.route {
  position: absolute;
  inset: 0;
  stroke-linecap: round;
  stroke-linejoin: round;
  pointer-events: none;
}
</style>
