<script setup lang="ts">
// A proof in words, or a chance as a number. An estimate is never shown as certain.
import { ShieldCheck, ShieldX } from '@lucide/vue';
import type { Rating } from '@shared/analysis';
import { t } from '../i18n';
import { percent } from './words';

defineProps<{ rating: Rating }>();
</script>

<template>
  <span
    class="chance"
    :class="rating.proven"
    :title="t(`study.about.${rating.isSolved ? 'solved' : (rating.proven ?? 'estimate')}`)"
  >
    <template v-if="rating.proven === 'win' || rating.proven === 'loss'">
      <component :is="rating.proven === 'win' ? ShieldCheck : ShieldX" aria-hidden="true" />
      {{ t(`study.proven.${rating.proven}`) }}
    </template>
    <template v-else-if="rating.isSolved">{{ percent(rating.winChance) }}</template>
    <template v-else>≈ {{ percent(Math.max(0.01, Math.min(0.99, rating.winChance))) }}</template>
  </span>
</template>

<style scoped>
.chance {
  display: inline-flex;
  flex: none;
  gap: var(--s1);
  align-items: center;
  color: var(--ink);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.win,
.loss {
  font-weight: 600;
}

.win {
  color: var(--good);
}

.loss {
  color: var(--warn);
}
</style>
