<script setup lang="ts">
// The centre, the sanctuaries drawn, both decks and the log.
import { computed, ref } from 'vue';
import GameLog from '../../../components/GameLog.vue';
import { useKey } from '../../../composables/keys';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import HintPanel from '../../../study/HintPanel.vue';
import CardBack from '../cards/CardBack.vue';
import { logLine } from '../sentences';
import CardGroup from './CardGroup.vue';
import DeckDialog, { type Deck } from './DeckDialog.vue';

const { table, nameOf, logLines } = useTable('faraway');
const view = computed(() => table.value.view);
const lines = logLines((event) => logLine(event, nameOf));
const decks = computed(() => ({
  regions: view.value.regionDeck.length,
  sanctuaries: view.value.sanctuaryDeck.length - view.value.offer.length,
}));
const centreColumns = computed(() => [3, 4, 3, 3, 4][view.value.players.length - 2]);
const offerColumns = computed(() =>
  Math.max(4, Math.ceil(view.value.offer.length / 2), Math.min(5, view.value.offer.length)),
);

const browsing = ref<Deck>();
useKey('r', () => (browsing.value = 'regions'));
useKey('h', () => (browsing.value = 'sanctuaries'));
</script>

<template>
  <div class="supply">
    <section class="panel" :style="{ '--columns': centreColumns }">
      <h2 class="caption">{{ t('faraway.table.centre') }}</h2>
      <CardGroup
        v-if="view.centre.length > 0"
        class="spread"
        :label="t('faraway.table.centre')"
        :cards="view.centre"
        numbered
      />
      <p v-else class="soft">{{ t(view.phase === 'keep' ? 'faraway.table.centreLater' : 'faraway.table.noCentre') }}</p>
    </section>
    <section v-if="view.offer.length > 0" class="panel offer" :style="{ '--columns': offerColumns }">
      <h2 class="caption">
        {{ t('faraway.table.drawn') }} <kbd v-if="table.legal.length > 0" aria-hidden="true">S</kbd>
      </h2>
      <CardGroup class="spread" :label="t('faraway.table.drawn')" :cards="view.offer" />
    </section>
    <div class="decks">
      <button
        v-for="(size, deck) in decks"
        :key="deck"
        type="button"
        class="panel deck"
        :data-test="deck"
        @click="browsing = deck"
      >
        <span class="pile" :class="deck" :data-pile="deck"><CardBack :sanctuary="deck === 'sanctuaries'" /></span>
        <b>{{ t(`faraway.deck.${deck}`) }}</b>
        <small class="soft">{{ t('faraway.deck.cards', { n: size }) }}</small>
      </button>
    </div>
    <HintPanel />
    <GameLog :lines="lines" />
    <DeckDialog v-if="browsing" :deck="browsing" @close="browsing = undefined" />
  </div>
</template>

<style scoped>
.supply {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  min-height: 0;
}

section:not(.hint) {
  --gap: 0.6rem;
  --width: calc((19.45rem - (var(--columns) - 1) * var(--gap)) / var(--columns));
  --card: var(--width);
  padding: var(--s2) var(--s3) 0.9rem;
}

section.offer {
  --card: calc(var(--width) * 1.5);
}

h2 {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin: var(--s1) 0 0.6rem;
}

.spread {
  flex-wrap: wrap;
}

.decks {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s2);
}

.deck {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: var(--s3);
  padding: var(--s2) 0 var(--s2) var(--s3);
  line-height: 1.2;
  text-align: left;

  &:hover {
    background: var(--panel-high);
  }

  b {
    align-self: end;
  }
}

.pile {
  grid-row: span 2;
  width: 2.8rem;
  border-radius: 0.2rem;
  box-shadow:
    0.1rem 0.1rem #9aa0a0,
    0.2rem 0.2rem #555e64;

  &.sanctuaries {
    width: 1.87rem;
  }
}
</style>
