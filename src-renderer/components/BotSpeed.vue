<script setup lang="ts">
import { Gauge } from '@lucide/vue';
import { ref } from 'vue';
import { SPEEDS, type Speed } from '@shared/pace';
import { t } from '../i18n';
import { useApp } from '../stores/app';

defineProps<{ isInMenu: boolean }>();
const app = useApp();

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
</script>

<template>
  <label :class="{ item: isInMenu }">
    <Gauge aria-hidden="true" /><span :class="{ spoken: !isInMenu }">{{ t('bots.speed') }}</span>
    <select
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
  </label>
</template>

<style scoped>
label {
  display: flex;
  gap: var(--s1);
  align-items: center;
  padding: 0 var(--s2);
}

.item {
  gap: var(--s3);

  span {
    flex: 1;
  }
}

select {
  height: 2.1rem;
  padding: 0 var(--s1) 0 var(--s2);
}
</style>
