<script setup lang="ts" generic="T extends string | number | boolean">
import { useId } from 'vue';

defineProps<{ label: string; choices: readonly T[]; nameOf: (choice: T) => string }>();
const chosen = defineModel<T>({ required: true });
const group = useId();
</script>

<template>
  <div class="bar" role="radiogroup" :aria-label="label">
    <label v-for="choice in choices" :key="String(choice)">
      <input v-model="chosen" type="radio" :name="group" :value="choice" />
      {{ nameOf(choice) }}
    </label>
  </div>
</template>

<style scoped>
.bar {
  display: inline-flex;
  width: fit-content;
  padding: 0.18rem;
  border-radius: 0.65rem;
  background: var(--well);
  box-shadow: inset 0 0 0 0.07rem var(--edge);
}

label {
  position: relative;
  min-width: 2.4rem;
  padding: 0.3rem var(--s3);
  border-radius: 0.5rem;
  color: var(--ink-soft);
  font-weight: 600;
  text-align: center;
  white-space: nowrap;

  &:hover {
    color: var(--ink);
  }

  &:has(:checked) {
    background: var(--ink);
    color: var(--table);
  }
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
</style>
