<script setup lang="ts">
// A seat's shape in its colour. It stands wherever the colour does, for those who cannot tell colours apart.
defineProps<{ seat: number }>();
</script>

<template>
  <i
    class="seat-mark"
    aria-hidden="true"
    :style="{ '--own': `var(--seat-${seat})`, clipPath: `var(--shape-${seat})` }"
  />
</template>

<style scoped>
.seat-mark {
  display: inline-block;
  flex: none;
  width: var(--mark, 0.9em);
  height: var(--mark, 0.9em);
  background: var(--mark-colour, var(--own));
  vertical-align: -0.08em;
}
</style>
