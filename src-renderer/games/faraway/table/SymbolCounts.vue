<script setup lang="ts">
import { SYMBOLS, type CardSymbol } from '@shared/games/faraway/cards';
import { language } from '../../../i18n';
import SymbolIcon from '../cards/SymbolIcon.vue';
import { counted } from '../sentences';

/** Only what a player has is shown. Grey counts only with one expansion. */
defineProps<{ counts: Record<CardSymbol, number>; hasGrey: boolean }>();
</script>

<template>
  <div class="counts">
    <span
      v-for="symbol in SYMBOLS.filter((one) => counts[one] > 0 && (hasGrey || one !== 'grey'))"
      :key="symbol"
      v-memo="[counts[symbol], language()]"
      role="img"
      :class="symbol"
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
  flex-wrap: wrap;
  gap: 0 0.45em;
  font-size: min(var(--type), 4cqw);
  font-weight: 600;
  line-height: 1.3;
}

span {
  gap: 0.2em;
}

/* Five to a line. */
@container (width < 17rem) {
  .counts {
    display: grid;
    grid-template-columns: repeat(5, auto);
    justify-content: start;
    font-size: min(0.9 * var(--type), 7.8cqw, 22cqh);
  }
}
</style>
