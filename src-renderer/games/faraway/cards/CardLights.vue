<script setup lang="ts">
import { computed } from 'vue';
import { colourOf, type Card, type CardSymbol } from '@shared/games/faraway/cards';
import { BAND_TOP, HEIGHT, spotsOn, widthOf } from '../art/layout';

const { card, lit } = defineProps<{ card: Card; lit: CardSymbol[] }>();
const rings = computed(() => spotsOn(card).filter(({ symbol }) => lit.includes(symbol)));
const biomeLit = computed(() => lit.includes(colourOf(card)));
</script>

<template>
  <svg :viewBox="`0 0 ${widthOf(card)} ${HEIGHT}`" fill="none" aria-hidden="true">
    <g v-for="(width, stroke) in { '#231c2b': 7, '#fff3a0': 4 }" :key="stroke" :stroke="stroke" :stroke-width="width">
      <circle v-for="({ x, y, r }, i) in rings" :key="i" :cx="x" :cy="y" :r="r" />
      <rect v-if="biomeLit" x="3" :y="BAND_TOP - 1" :width="widthOf(card) - 6" :height="HEIGHT - BAND_TOP - 2" rx="6" />
    </g>
  </svg>
</template>
