<script setup lang="ts">
import { Bot } from '@lucide/vue';
import { t } from '../i18n';
import SeatMark from './SeatMark.vue';

defineProps<{ seat: number; bot: boolean }>();
</script>

<template>
  <span
    class="badge"
    role="img"
    :aria-label="t(bot ? 'seat.bot' : 'seat.person')"
    :style="{ color: `var(--seat-${seat})` }"
  >
    <SeatMark :seat /><Bot v-if="bot" aria-hidden="true" />
  </span>
</template>

<style scoped>
.badge {
  --mark: 1.1em;
  display: inline-flex;
  flex: none;
  gap: 0.1em;
  align-items: center;
  font-size: 0.85em;
}
</style>
