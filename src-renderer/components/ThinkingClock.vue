<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { ref } from 'vue';
import { language, t } from '../i18n';

const began = performance.now();
const seconds = ref(0);
useIntervalFn(() => (seconds.value = (performance.now() - began) / 1000), 100);

const format = new Intl.NumberFormat(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
</script>

<template>
  <span class="clock soft" role="timer">
    <LoaderCircle aria-hidden="true" :style="{ rotate: `${seconds * 300}deg` }" />
    {{ t('seconds', { time: format.format(seconds) }) }}
  </span>
</template>

<style scoped>
/* Turned by the clock's ticks: a smooth spinner would take a core from the bot where there is no GPU. */
.clock {
  display: inline-flex;
  flex: none;
  gap: var(--s1);
  align-items: center;
  font-variant-numeric: tabular-nums;
}

@media (prefers-reduced-motion: reduce) {
  .lucide {
    rotate: none !important;
  }
}
</style>
