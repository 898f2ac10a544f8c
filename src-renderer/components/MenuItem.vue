<script setup lang="ts">
import { Check } from '@lucide/vue';
import type { Component } from 'vue';

/** Only a switch has `isOn`. */
const { isOn = undefined } = defineProps<{
  icon: Component;
  label: string;
  keys?: string;
  off?: boolean;
  isOn?: boolean;
}>();
defineEmits<{ press: [] }>();
</script>

<template>
  <button
    type="button"
    class="item"
    data-rove
    :aria-label="label"
    :aria-description="keys"
    :aria-disabled="off"
    :aria-pressed="isOn"
    @click="off || $emit('press')"
  >
    <component :is="icon" aria-hidden="true" /><span>{{ label }}</span>
    <Check v-if="isOn" class="on" aria-hidden="true" /><kbd v-if="keys">{{ keys }}</kbd>
  </button>
</template>

<style scoped>
.item {
  display: flex;
  gap: var(--s3);
  align-items: center;
  min-height: 2.25rem;
  padding: 0 var(--s2);
  border-radius: var(--s2);
  outline-offset: -0.16rem;
  text-align: left;
  white-space: nowrap;

  &:hover {
    background: var(--panel-high);
  }

  &[aria-disabled='true'] {
    background: none;
    color: var(--ink-faint);
    cursor: default;
  }
}

span {
  flex: 1;
}

.on {
  color: var(--gold);
  stroke-width: 3;
}
</style>
