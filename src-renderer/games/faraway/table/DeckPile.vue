<script setup lang="ts">
// A deck, as high as it has cards.
import { computed } from 'vue';
import { t } from '../../../i18n';
import CardBack from '../cards/CardBack.vue';
import type { Deck } from './DeckDialog.vue';

const CARDS_A_LAYER = 8;
const LAYER_REM = 0.11;

const { deck, size, isHidden } = defineProps<{ deck: Deck; size: number; isHidden: boolean }>();
const label = computed(() => t(`faraway.deck.${isHidden ? 'hidden' : deck}`, { n: size }));
const edges = computed(() => {
  const layers = Math.min(6, Math.ceil(size / CARDS_A_LAYER));
  const edge = (n: number, colour: string) => `${0.4 * n * LAYER_REM}rem ${n * LAYER_REM}rem ${colour}`;
  const cards = Array.from({ length: layers }, (_, i) => `${edge(i + 0.6, '#efe6cf')}, ${edge(i + 1, '#6f6650')}`);
  return [...cards, edge(layers + 1.5, '#0006')].join();
});
</script>

<template>
  <button type="button" :data-test="deck" :aria-label="label" :title="label">
    <span class="pile" :class="[deck, { empty: size === 0 }]" :data-pile="deck" :style="{ boxShadow: edges }">
      <CardBack :sanctuary="deck === 'sanctuaries'" />
      <small>{{ size }}</small>
    </span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  place-content: center;
  width: calc(var(--pile) + 0.9rem);
  padding-bottom: 0.5rem;
  border-radius: var(--s2);

  &:hover {
    background: #fff2;
  }
}

.pile {
  position: relative;
  width: var(--pile);
  border-radius: 0.25rem;
}

.sanctuaries {
  width: calc(var(--pile) * 2 / 3);
}

.empty img {
  opacity: 0.2;
}

small {
  position: absolute;
  right: 0;
  bottom: 0;
  padding: 0 0.3em;
  border-radius: 0.3rem 0;
  background: var(--paper);
  color: var(--paper-ink);
  font-weight: 600;
  line-height: 1.2;
}
</style>
