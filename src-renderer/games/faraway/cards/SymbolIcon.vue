<script setup lang="ts">
import type { CardSymbol } from '@shared/games/faraway/cards';
import { symbolUrl } from '../art';

defineProps<{ symbol: CardSymbol }>();
</script>

<template>
  <img :src="symbolUrl(symbol)" alt="" />
</template>

<style scoped>
img {
  flex: none;
  width: 1.3em;
  height: 1.3em;
}
</style>
