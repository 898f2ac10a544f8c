<script setup lang="ts">
// A move's chance and its lead.
import type { Rating } from '@shared/analysis';
import { t } from '../i18n';
import ChanceTag from './ChanceTag.vue';
import { useAmounts } from './words';

defineProps<{ rating: Rating }>();
const { leadText } = useAmounts();
</script>

<template>
  <span class="rating">
    <ChanceTag :rating="rating" />
    <span class="lead" :title="t(rating.isLeadForced ? 'study.lead.forced' : 'study.lead.estimate')">{{
      leadText(rating)
    }}</span>
  </span>
</template>

<style scoped>
.rating {
  display: inline-flex;
  flex: none;
  column-gap: var(--s3);
  align-items: center;
}

.lead {
  color: var(--ink);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
