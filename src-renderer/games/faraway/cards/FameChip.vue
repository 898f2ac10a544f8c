<script setup lang="ts">
// How a card's quest stands: what it still lacks, or that its needs are met, or what it would score.
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { CARDS, needsOf } from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import SymbolIcon from './SymbolIcon.vue';

const { score } = defineProps<{ score: CardScore; showsFame: boolean }>();
const missing = computed(() => score.unmet.flatMap(({ symbol, needed, seen }) => Array(needed - seen).fill(symbol)));
</script>

<template>
  <span v-if="missing.length > 0" class="chip unmet" data-test="unmet" aria-hidden="true">
    −<SymbolIcon v-for="(symbol, i) in missing" :key="i" :symbol />
  </span>
  <span v-else-if="showsFame" class="chip" aria-hidden="true">+{{ score.fame }}</span>
  <span v-else-if="needsOf(CARDS[score.card]).length > 0" class="chip met" data-test="met" aria-hidden="true"
    ><Check
  /></span>
</template>

<style scoped>
/* Low on the left, where a card has only scenery. Its colours are the card's, in either theme. */
.chip {
  position: absolute;
  top: 35%;
  left: 4%;
  display: flex;
  align-items: center;
  max-width: 92%;
  padding: 0.1em 0.35em;
  border: 0.07rem solid #fff;
  border-radius: 1em;
  background: #17602f;
  color: #fff;
  font-size: calc(var(--card) * 0.11 + 0.2rem);
  font-weight: 600;
  line-height: 1.1;
  white-space: nowrap;
}

.met {
  padding: 0.1em;
}

.unmet {
  padding: 0.05em 0.2em;
  background: #8f1d14;

  img {
    flex: 0 1 auto;
    width: 1.1em;
    min-width: 0;
    height: 1.1em;
  }
}

.lucide {
  stroke-width: 3.5;
}
</style>
