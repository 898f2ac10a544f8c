<script setup lang="ts">
import { Pause, Play, StepForward } from '@lucide/vue';
import { computed, ref } from 'vue';
import { SPEEDS, type Speed } from '@shared/pace';
import { useKey } from '../composables/keys';
import { useTable } from '../composables/table';
import { t } from '../i18n';
import { useApp } from '../stores/app';
import IconButton from './IconButton.vue';
import ToolTip from './ToolTip.vue';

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

// The box must not keep the table's keys. Whoever came to it with Tab keeps the keys that work it.
const BOX_KEYS = /^(Arrow.*|Home|End|Enter| |Tab|Shift|Alt|Control|Meta)$/;
const isByMouse = ref(false);

function setSpeed({ target }: Event) {
  const box = target as HTMLSelectElement;
  void app.prefer({ speed: box.value as Speed });
  if (isByMouse.value) box.blur();
}

function passKeyOn(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.key === 'Tab' || (!isByMouse.value && BOX_KEYS.test(event.key))) return;
  event.preventDefault();
  (event.target as HTMLElement).blur();
  document.body.dispatchEvent(new KeyboardEvent('keydown', event));
}

useKey('p', toggle);
useKey('n', step);
</script>

<template>
  <div class="bots" role="group" :aria-label="t(hasBots ? 'bots.controls' : 'clock.title')">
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
    <IconButton
      v-if="hasBots"
      :icon="StepForward"
      data-repeats
      :label="t('bots.step')"
      keys="N"
      :off="!paused || isPersonToMove"
      @press="step"
    />
    <select
      v-if="hasBots"
      class="field"
      :aria-label="t('bots.speed')"
      :title="t('bots.speed')"
      :value="app.settings.speed"
      @change="setSpeed"
      @pointerdown="isByMouse = true"
      @keydown="passKeyOn"
      @blur="isByMouse = false"
    >
      <option v-for="speed in SPEEDS" :key="speed" :value="speed">{{ t(`speed.${speed}`) }}</option>
    </select>
  </div>
</template>

<style scoped>
.bots {
  display: flex;
  gap: var(--s1);
  align-items: center;
  margin-right: var(--s2);
}

.toggle {
  width: 6.2em;
}

select {
  height: 2.1rem;
  padding: 0 var(--s1) 0 var(--s2);
}
</style>
