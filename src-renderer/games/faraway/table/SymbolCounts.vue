<script setup lang="ts">
import { SYMBOLS, type CardSymbol } from '@shared/games/faraway/cards';
import SymbolIcon from '../cards/SymbolIcon.vue';
import { counted } from '../sentences';

defineProps<{ counts: Record<CardSymbol, number> }>();
</script>

<template>
  <div class="counts">
    <span
      v-for="symbol in SYMBOLS"
      :key="symbol"
      role="img"
      :class="[symbol, { none: counts[symbol] === 0 }]"
      :aria-label="counted(symbol, counts[symbol])"
      :title="counted(symbol, counts[symbol])"
    >
      <SymbolIcon :symbol="symbol" />{{ counts[symbol] }}
    </span>
  </div>
</template>

<style scoped>
.counts,
span {
  display: flex;
  flex: none;
  align-items: center;
}

.counts {
  gap: 0.55em;
  font-weight: 600;
}

span {
  gap: 0.2em;
}

.clue,
.red {
  margin-left: 0.6em;
}

.none {
  color: var(--ink-soft);
  font-weight: 400;

  img {
    opacity: 0.4;
  }
}
</style>
