<script setup lang="ts">
import type { Opening } from '@shared/games/labyrinth/tiles';
import { pawnUrl } from './art';
import TileFace from './board/TileFace.vue';

const ROWS: [Opening, number | null][][] = [
  [
    ['ES', null],
    ['ESW', 13],
    ['EW', null],
    ['SW', null],
  ],
  [
    ['NE', null],
    ['NEW', 20],
    ['ESW', 8],
    ['NSW', 17],
  ],
];
</script>

<template>
  <div class="cover">
    <div v-for="(row, i) in ROWS" :key="i" class="row">
      <TileFace v-for="([open, treasure], j) in row" :key="j" :open="open" :treasure="treasure" />
    </div>
    <img class="red" :src="pawnUrl('red')" alt="" />
    <img class="blue" :src="pawnUrl('blue')" alt="" />
  </div>
</template>

<style scoped>
.cover {
  position: relative;
  display: grid;
  align-content: center;
  width: 100%;
  aspect-ratio: 2 / 1;
  rotate: -4deg;
}

.row {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  width: 80%;
  margin-left: 6%;
  box-shadow: 0 0.3rem 1rem var(--shade);

  & + & {
    margin-left: 14%;
  }
}

img {
  position: absolute;
  top: 15%;
  width: 15%;
}

.red {
  left: 8.5%;
}

.blue {
  left: 68.5%;
}
</style>
