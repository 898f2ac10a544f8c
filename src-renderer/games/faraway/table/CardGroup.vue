<script setup lang="ts">
// Cards side by side, of which those that the draft allows can be picked.
import type { CardId } from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import { vRoving } from '../../../composables/roving';
import TableCard from '../cards/TableCard.vue';
import { useDraft } from './draft';

defineProps<{ label: string; cards: readonly CardId[]; scores?: CardScore[]; numbered?: boolean }>();
const { pickable, picked, advised, prospects, pick } = useDraft();
const { pointed, prospectOf, effectOn } = prospects;
const point = (id: CardId, isOn: boolean) => (isOn || pointed.value === id) && (pointed.value = isOn ? id : null);
</script>

<template>
  <div v-roving class="cards" role="group" :aria-label="label">
    <TableCard
      v-for="(id, i) in cards"
      :id="id"
      :key="id"
      :pickable="pickable.has(id)"
      :picked="picked.includes(id)"
      :shortcut="numbered ? String(i + 1) : undefined"
      :score="scores?.[i]"
      :advised="advised.includes(id)"
      :prospect="prospectOf(id)"
      :effect="effectOn(id)"
      @point="point(id, $event)"
      @pick="pick(id)"
    />
    <slot />
  </div>
</template>

<style scoped>
.cards {
  display: flex;
  gap: var(--gap);
  align-items: start;
  min-width: 0;
}
</style>
