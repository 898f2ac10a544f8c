<script setup lang="ts">
import { treasureUrl } from '../art';
import { useFaces } from '../faces';
import { treasureName } from '../sentences';

defineProps<{ id: number }>();
const faceOf = useFaces();
</script>

<template>
  <img :src="treasureUrl(faceOf(id))" :alt="treasureName(faceOf(id))" :title="treasureName(faceOf(id))" />
</template>

<style scoped>
img {
  display: block;
  width: var(--chip, 2.5rem);
  height: var(--chip, 2.5rem);
  padding: calc(var(--chip, 2.5rem) * 0.08);
  border-radius: 18%;
  background: var(--paper);
}
</style>
