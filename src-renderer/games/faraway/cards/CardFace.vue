<script setup lang="ts">
import { CARDS, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import { cardBitmaps, cardUrl } from '../art';
import CardLights from './CardLights.vue';

/** `lit` symbols get a ring of light. A card that is `small`, as those on the table are, may be a bitmap. */
defineProps<{ id: CardId; lit?: CardSymbol[]; small?: boolean }>();
</script>

<template>
  <span class="face" :class="{ sanctuary: CARDS[id].sanctuary }">
    <img :src="small ? cardBitmaps.url(id) : cardUrl(id)" alt="" />
    <CardLights v-if="lit?.length" :card="CARDS[id]" :lit="lit" />
  </span>
</template>

<style scoped>
.face {
  display: grid;
  grid-template: 100% / 100%;
  aspect-ratio: 1;

  > * {
    grid-area: 1 / 1;
    width: 100%;
    height: 100%;
  }
}

.sanctuary {
  aspect-ratio: 2 / 3;
}
</style>
