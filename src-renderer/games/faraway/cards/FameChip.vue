<script setup lang="ts">
// What a card would score now, or the wonders that its quest still lacks.
import { Lock } from '@lucide/vue';
import type { CardScore } from '@shared/games/faraway/types';
import SymbolIcon from './SymbolIcon.vue';

defineProps<{ score: CardScore }>();
</script>

<template>
  <span class="chip" :class="{ unmet: score.unmet.length > 0 }" aria-hidden="true">
    <template v-if="score.unmet.length > 0">
      <Lock />
      <span v-for="{ wonder, needed, seen } in score.unmet" :key="wonder" class="lack"
        >−{{ needed - seen }}<SymbolIcon :symbol="wonder"
      /></span>
    </template>
    <template v-else>+{{ score.fame }}</template>
  </span>
</template>

<style scoped>
.chip,
.lack {
  display: inline-flex;
  align-items: center;
}

.chip {
  position: absolute;
  top: 37%;
  left: 50%;
  gap: 0.1em;
  padding: 0.05em 0.4em;
  border: 0.07rem solid currentColor;
  border-radius: 1em;
  background: var(--table);
  color: var(--good);
  font-size: clamp(0.72rem, var(--card) * 0.125, 1rem);
  font-weight: 600;
  white-space: nowrap;
  translate: -50% -50%;
}

.unmet {
  color: var(--warn);
}

.lack {
  display: var(--chip-details, inline-flex);
}
</style>
