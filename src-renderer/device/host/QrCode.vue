<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

const { text } = defineProps<{ text: string; label: string }>();
const code = computed(() => encode(text, { ecc: 'M', border: QUIET_ZONE }));
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
);
</script>

<template>
  <!-- Black on white in either theme, since some cameras read no other. -->
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label" shape-rendering="crispEdges">
    <rect width="100%" height="100%" fill="#fff" />
    <path :d="path" fill="#000" />
  </svg>
</template>
