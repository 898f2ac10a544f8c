<script setup lang="ts">
import CardFace from './cards/CardFace.vue';

const FAN = [53, 36, 50, 22, 55];
</script>

<template>
  <div class="fan">
    <CardFace v-for="(id, i) in FAN" :id="id" :key="id" class="leaf" :style="{ rotate: `${(i - 2) * 11}deg` }" />
  </div>
</template>

<style scoped>
.fan {
  position: relative;
  width: 100%;
  aspect-ratio: 2 / 1;
}

.fan .leaf {
  position: absolute;
  top: 4%;
  left: 34%;
  width: 32%;
  border-radius: 7%;
  box-shadow: -0.2rem 0.3rem 1rem var(--shade);
  transform-origin: 50% 290%;
}
</style>
