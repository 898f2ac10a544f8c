<script setup lang="ts">
// One of the few controls that stand in the bar. On a phone there is room only for its icon.
import type { Component } from 'vue';
import ToolTip from './ToolTip.vue';

/** `about` is longer than the label, and holds its word. */
defineProps<{ icon: Component; label: string; about?: string; keys?: string; off?: boolean }>();
defineEmits<{ press: [] }>();
</script>

<template>
  <button
    type="button"
    class="button quiet"
    :aria-label="about ?? label"
    :aria-description="keys"
    :aria-disabled="off"
    @click="off || $emit('press')"
  >
    <component :is="icon" aria-hidden="true" /><span class="word">{{ label }}</span>
    <ToolTip :text="about ?? label" :keys />
  </button>
</template>

<style scoped>
.button {
  gap: 0.35rem;
  padding: 0 0.6rem;
}

[data-phone] .word {
  display: none;
}
</style>
