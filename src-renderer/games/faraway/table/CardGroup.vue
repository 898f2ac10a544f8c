<script setup lang="ts">
// Cards side by side, of which those that the draft allows can be picked.
import type { CardId } from '@shared/games/faraway/cards';
import type { Cards, CardScore } from '@shared/games/faraway/types';
import { vRoving } from '../../../composables/roving';
import { t } from '../../../i18n';
import CardBack from '../cards/CardBack.vue';
import TableCard from '../cards/TableCard.vue';
import { useDraft } from './draft';

defineProps<{
  label: string;
  cards: Cards;
  /** What a hidden card is. */
  sanctuaries?: boolean;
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
    <template v-for="(id, i) in cards" :key="id ?? `hidden ${i}`">
      <span
        v-if="id === null"
        class="hidden"
        :class="{ narrow: sanctuaries }"
        role="img"
        :aria-label="t('faraway.card.faceDown')"
        ><CardBack :sanctuary="sanctuaries"
      /></span>
      <TableCard
        v-else
        :id="id"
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
    </template>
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

.hidden {
  flex: none;
  width: var(--card);
}

.narrow {
  width: calc(var(--card) * 2 / 3);
}

/* Nearly all cards can then be picked, and a ring on each would say nothing. */
.pencilled {
  --ring: transparent;
}
</style>
