<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Opening, Pawn } from '@shared/games/labyrinth/tiles';
import { homeUrl, tileLook, treasureUrl } from '../art';
import { useFaces } from '../faces';

const { open, fixed } = defineProps<{
  open: Opening;
  treasure: number | null;
  fixed?: boolean;
  home?: Pawn;
  isTarget?: boolean;
}>();
const faceOf = useFaces();
const look = computed(() => tileLook(open, fixed));

// Counted on beyond a full turn, so that the tile always takes the short way round.
const quarters = ref(look.value.quarters);
watch(look, ({ quarters: wanted, period }) => {
  const ahead = (((wanted - quarters.value) % period) + period) % period;
  quarters.value += ahead === 3 ? -1 : ahead;
});
</script>

<template>
  <span class="tile" :class="{ sought: isTarget }">
    <img :key="look.url" class="walls" :src="look.url" alt="" :style="{ rotate: `${quarters * 90}deg` }" />
    <img v-if="home" class="mark" :src="homeUrl(home)" alt="" />
    <img v-else-if="treasure !== null" class="mark" :src="treasureUrl(faceOf(treasure))" alt="" />
  </span>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: 1;

  > * {
    grid-area: 1 / 1;
  }
}

.sought::after {
  position: relative;
  grid-area: 1 / 1;
  box-sizing: border-box;
  width: 82%;
  height: 82%;
  border: 0.22rem dashed #fff;
  border-radius: 50%;
  box-shadow:
    0 0 0 0.2rem #d6246e,
    inset 0 0 0 0.14rem #d6246e;
  content: '';
}

.walls {
  width: 98.5%;
  transition: rotate 0.16s;
}

.mark {
  position: relative;
  width: 56%;
}
</style>
