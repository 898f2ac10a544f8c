<script setup lang="ts">
import { MAX_THINK_MS } from '@shared/pace';
import { seconds } from '../i18n';

const CHOICES = [200, 500, 1000, 3000, 5000, MAX_THINK_MS];

defineProps<{ label: string }>();
const ms = defineModel<number>({ default: MAX_THINK_MS });
</script>

<template>
  <select v-model="ms" class="field" :aria-label="label" :title="label">
    <option v-for="choice in CHOICES" :key="choice" :value="choice">
      {{ seconds(choice) }}
    </option>
  </select>
</template>

<style scoped>
select {
  width: 5rem;
  padding-right: 0;
}
</style>
