<script setup lang="ts">
import type { Amount } from '@shared/analysis';
import { t } from '../i18n';
import { useAmounts } from './words';

defineProps<{ price: Amount }>();
const { priceText } = useAmounts();
</script>

<template>
  <b
    class="price"
    :class="{ none: price.amount < 0.05 }"
    :title="t(price.isExact ? 'study.lead.exactPrice' : 'study.lead.price')"
    >{{ priceText(price) }}</b
  >
</template>

<style scoped>
.price {
  flex: none;
  color: var(--warn);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.none {
  color: var(--good);
}
</style>
