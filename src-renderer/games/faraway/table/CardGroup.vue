<script setup lang="ts">
// Cards side by side, of which those that the draft allows can be picked.
import type { CardId } from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import { vRoving } from '../../../composables/roving';
import TableCard from '../cards/TableCard.vue';
import { useDraft } from './draft';

defineProps<{
  label: string;
  cards: readonly CardId[];
  scores?: CardScore[];
  numbered?: boolean;
  taken?: readonly CardId[];
}>();
const { pickable, picked, advised, prospects, pencil, pick } = useDraft();
const { pointed, prospectOf, effectOn } = prospects;
const point = (id: CardId, isOn: boolean) => (isOn || pointed.value === id) && (pointed.value = isOn ? id : null);
const isPlanned = (id: CardId) => pencil.plan.value?.wishes.some(({ card }) => card === id);
</script>

<template>
  <div v-roving class="cards" :class="{ pencilled: pencil.isOpen.value }" role="group" :aria-label="label">
    <TableCard
      v-for="(id, i) in cards"
      :id="id"
      :key="id"
      :pickable="pickable.has(id)"
      :picked="pencil.isOpen.value ? isPlanned(id) : picked.includes(id)"
      :shortcut="numbered && !pencil.isOpen.value ? String(i + 1) : undefined"
      :score="scores?.[i]"
      :mark="advised.includes(id) ? 'advised' : isPlanned(id) ? 'planned' : taken?.includes(id) ? 'taken' : undefined"
      :prospect="prospectOf(id)"
      :effect="effectOn(id)"
      :data-repeats="pencil.isOpen.value || undefined"
      @point="point(id, $event)"
      @pick="pick(id)"
    />
    <slot />
  </div>
</template>

<style scoped>
.cards {
  display: flex;
  flex: none;
  gap: var(--gap);
  align-items: center;
}

/* Nearly all cards can then be picked, and a ring on each would say nothing. */
.pencilled {
  --ring: transparent;
}
</style>
