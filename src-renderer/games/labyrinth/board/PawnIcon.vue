<script setup lang="ts">
import type { Pawn } from '@shared/games/labyrinth/tiles';
import { t } from '../../../i18n';
import { pawnUrl } from '../art';

defineProps<{ piece: Pawn }>();
</script>

<template>
  <img :src="pawnUrl(piece)" :alt="t(`labyrinth.pieces.${piece}`)" />
</template>

<style scoped>
img {
  flex: none;
  width: 2rem;
  height: 2rem;
}
</style>
