<script setup lang="ts">
// In the bar of a table with devices: how many are there. Its dialog opens while a seat has yet to be taken.
import { Smartphone } from '@lucide/vue';
import { computed, onBeforeUnmount, watch } from 'vue';
import type { DeviceStatus } from '@shared/devices';
import ToolTip from '../../components/ToolTip.vue';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';

const { status } = defineProps<{ status: DeviceStatus }>();
const app = useApp();
const counts = computed(() => ({
  there: status.seats.filter(({ isConnected }) => isConnected).length,
  all: status.seats.length,
}));

let hasOpened = false;
function closeIfOurs() {
  if (hasOpened && app.dialog === 'devices') app.dialog = null;
  hasOpened = false;
}
watch(
  () => status.problem !== null || status.seats.some(({ invitation }) => invitation),
  (isNeeded) => {
    if (!isNeeded) closeIfOurs();
    else if (app.dialog === null) [app.dialog, hasOpened] = ['devices', true];
  },
  { immediate: true },
);
onBeforeUnmount(closeIfOurs);
</script>

<template>
  <button
    type="button"
    class="button quiet"
    :class="{ short: counts.there < counts.all }"
    data-test="devices"
    :aria-label="t('device.connected', counts)"
    @click="app.dialog = 'devices'"
  >
    <Smartphone aria-hidden="true" />{{ counts.there }}/{{ counts.all }}
    <ToolTip :text="t('device.connected', counts)" />
  </button>
</template>

<style scoped>
.button {
  gap: var(--s1);
  padding: 0 var(--s2);
}

.short {
  color: var(--warn);
}
</style>
