<script setup lang="ts">
import { backBitmaps } from '../art';

defineProps<{ sanctuary?: boolean }>();
</script>

<template>
  <img :src="backBitmaps.url(sanctuary)" alt="" :class="{ sanctuary }" />
</template>

<style scoped>
img {
  display: block;
  width: 100%;
  aspect-ratio: 1;
}

.sanctuary {
  aspect-ratio: 2 / 3;
}
</style>
