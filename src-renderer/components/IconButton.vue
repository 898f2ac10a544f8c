<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string; off?: boolean }>();
defineEmits<{ press: [] }>();
</script>

<template>
  <button
    type="button"
    class="button quiet icon"
    :aria-label="label"
    :title="label"
    :aria-disabled="off"
    @click="off || $emit('press')"
  >
    <component :is="icon" aria-hidden="true" />
  </button>
</template>

<style scoped>
.icon {
  width: 2.25rem;
  padding: 0;
  font-size: 1.05rem;
}
</style>
