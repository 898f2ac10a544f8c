<script setup lang="ts">
import { Bot, UserRound } from '@lucide/vue';
import { t } from '../i18n';

defineProps<{ seat: number; bot: boolean }>();
</script>

<template>
  <span
    class="badge"
    role="img"
    :aria-label="t(bot ? 'seat.bot' : 'seat.person')"
    :style="{ background: `var(--seat-${seat})` }"
  >
    <component :is="bot ? Bot : UserRound" aria-hidden="true" />
  </span>
</template>

<style scoped>
.badge {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  border-radius: 50%;
  color: var(--table);
  font-size: 0.9em;
}
</style>
