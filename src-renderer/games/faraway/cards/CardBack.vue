<script setup lang="ts">
import { backUrl } from '../art';

defineProps<{ sanctuary?: boolean }>();
</script>

<template>
  <img :src="backUrl(sanctuary)" alt="" :class="{ sanctuary }" />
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
