<script setup lang="ts">
// The middle of the table: whose turn comes when, the centre with those to come, and the sanctuaries from the top.
import { computed, ref } from 'vue';
import { useKey } from '../../../composables/keys';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import HintPanel from '../../../study/HintPanel.vue';
import CardBack from '../cards/CardBack.vue';
import DeckDialog, { type Deck } from './DeckDialog.vue';
import RegionLane from './RegionLane.vue';
import SanctuaryLane from './SanctuaryLane.vue';
import TurnNote from './TurnNote.vue';
import TurnOrder from './TurnOrder.vue';

defineProps<{ isRevealing: boolean }>();
const { table } = useTable('faraway');
const decks = computed(() => {
  const { regionDeck, sanctuaryDeck } = table.value.view;
  return { regions: regionDeck.length, sanctuaries: sanctuaryDeck.length };
});

const browsing = ref<Deck>();
useKey('r', () => (browsing.value = 'regions'));
useKey('h', () => (browsing.value = 'sanctuaries'));
</script>

<template>
  <section class="supply" :aria-label="t('faraway.table.supply')">
    <div class="turn">
      <TurnOrder :is-revealing />
      <TurnNote />
    </div>
    <div class="lanes" data-zoom-home>
      <RegionLane />
      <SanctuaryLane :is-revealing />
    </div>
    <div class="decks">
      <button
        v-for="(size, deck) in decks"
        :key="deck"
        type="button"
        :data-test="deck"
        :aria-label="t(`faraway.deck.${deck}`, { n: size })"
        :title="t(`faraway.deck.${deck}`, { n: size })"
        @click="browsing = deck"
      >
        <span class="pile" :class="deck" :data-pile="deck"><CardBack :sanctuary="deck === 'sanctuaries'" /></span>
        <small class="soft">{{ size }}</small>
      </button>
    </div>
    <HintPanel />
    <DeckDialog v-if="browsing" :deck="browsing" @close="browsing = undefined" />
  </section>
</template>

<style scoped>
.supply {
  display: flex;
  flex: none;
  gap: var(--s3);
  padding: 0.45rem var(--s2) 0.2rem var(--s3);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--well) 70%, transparent);
  box-shadow: inset 0 0 0 0.07rem color-mix(in srgb, var(--gold) 22%, transparent);
}

.turn {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: var(--s1);
  width: 10.8rem;
  padding-bottom: var(--s1);
  container-type: size;
}

.lanes,
.decks {
  display: grid;
  grid-template: minmax(0, 1.06fr) minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.55rem;
}

.lanes {
  flex: 1;
  min-width: 0;
}

.decks button {
  display: grid;
  place-content: center;
  justify-items: center;
  width: 3.6rem;
  border-radius: var(--s2);

  &:hover {
    background: var(--panel-high);
  }
}

.pile {
  width: 2.7rem;
  margin-bottom: 0.2rem;
  border-radius: 0.2rem;
  box-shadow:
    0.1rem 0.1rem var(--ink-soft),
    0.2rem 0.2rem var(--ink-faint);

  &.sanctuaries {
    width: 1.8rem;
  }
}

.hint {
  flex: none;
  width: 22rem;
  margin-bottom: var(--s1);
}
</style>
