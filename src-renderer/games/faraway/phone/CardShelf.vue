<script setup lang="ts">
// Cards under a caption, so many to a line.
import type { Cards, CardScore } from '@shared/games/faraway/types';
import CardGroup from '../table/CardGroup.vue';

const { across = 5 } = defineProps<{
  label: string;
  cards: Cards;
  /** How many regions fill a line. With five, a sanctuary is still wide enough for a finger. */
  across?: number;
  sanctuaries?: boolean;
  scores?: CardScore[];
}>();
</script>

<template>
  <div class="shelf" :style="{ '--across': across }">
    <h2 class="caption" aria-hidden="true">{{ label }}</h2>
    <CardGroup class="cards" :label :cards :sanctuaries :scores><slot /></CardGroup>
  </div>
</template>

<style scoped>
.shelf {
  padding-inline: 0.35rem;
  container-type: inline-size;
}

h2 {
  margin-bottom: 0.2rem;
}

.shelf .cards {
  --gap: calc(1.1rem / (var(--across) - 1));
  --card: round(down, (100cqw - 1.1rem) / var(--across), 0.5px);
  flex-wrap: wrap;
}
</style>
