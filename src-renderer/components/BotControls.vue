<script setup lang="ts">
import { Pause, Play, StepForward } from '@lucide/vue';
import { computed } from 'vue';
import { useKey } from '../composables/keys';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import BarButton from './BarButton.vue';
import MenuItem from './MenuItem.vue';
import ToolTip from './ToolTip.vue';

defineProps<{ isInMenu: boolean }>();
const app = useApp();
const { table } = useTable();
const hasBots = computed(() => table.value.seats.some(({ bot }) => bot !== null));
const isPersonToMove = computed(() => table.value.seats[table.value.toMove ?? -1]?.bot === null);
const paused = computed(() => table.value.activity === 'paused');
const running = computed(
  () =>
    table.value.activity === 'bot' ||
    (['person', 'remote'].includes(table.value.activity) && table.value.clock !== null),
);
const tip = computed(() => {
  if (table.value.clock && isPersonToMove.value) return paused.value ? 'clock.resume' : 'clock.pause';
  return paused.value ? 'bots.resumeAll' : 'bots.pauseAll';
});

const toggle = () =>
  (paused.value || running.value) && app.call('control', { action: paused.value ? 'resume' : 'pause' });
const step = () => isPersonToMove.value || app.call('control', { action: 'step' });

useKey('p', toggle);
useKey('n', step);
</script>

<template>
  <MenuItem v-if="isInMenu" :icon="Pause" :label="t(tip)" keys="P" :off="!running" @press="toggle" />
  <div v-else class="bots" role="group" :aria-label="t(hasBots ? 'bots.controls' : 'clock.title')">
    <button
      type="button"
      class="button toggle"
      :class="paused ? 'primary' : 'quiet'"
      :aria-disabled="!paused && !running"
      @click="toggle"
    >
      <component :is="paused ? Play : Pause" aria-hidden="true" />
      {{ t(paused ? 'bots.resume' : 'bots.pause') }}
      <ToolTip :text="t(tip)" keys="P" />
    </button>
    <BarButton
      v-if="hasBots && paused"
      :icon="StepForward"
      data-repeats
      :label="t('bots.step')"
      keys="N"
      :off="isPersonToMove"
      @press="step"
    />
  </div>
</template>

<style scoped>
.bots {
  display: flex;
  gap: var(--s1);
  align-items: center;
  flex-direction: row-reverse;
}

.toggle {
  width: 6.2em;
}
</style>
