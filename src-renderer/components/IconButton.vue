<script setup lang="ts">
import type { Component } from 'vue';
import ToolTip from './ToolTip.vue';

defineProps<{ icon: Component; label: string; keys?: string; off?: boolean }>();
defineEmits<{ press: [] }>();
</script>

<template>
  <button
    type="button"
    class="button quiet icon"
    :aria-label="label"
    :aria-description="keys"
    :aria-disabled="off"
    @click="off || $emit('press')"
  >
    <component :is="icon" aria-hidden="true" />
    <ToolTip :text="label" :keys />
  </button>
</template>

<style scoped>
.icon {
  width: 2.25rem;
  padding: 0;
  font-size: 1.05rem;
}
</style>
