<script setup lang="ts">
// The cloth across the middle of the table: the turn order, what must be picked now, what comes later, and the decks.
import { computed, ref, useTemplateRef } from 'vue';
import { has, type CardId } from '@shared/games/faraway/cards';
import { useKey } from '../../../composables/keys';
import { useRemSize } from '../../../composables/rem-size';
import { useTable } from '../../../composables/table';
import { steady } from '../../../composables/unchanged';
import { t } from '../../../i18n';
import HintPanel from '../../../study/HintPanel.vue';
import DeckDialog, { type Deck } from './DeckDialog.vue';
import DeckPile from './DeckPile.vue';
import { PART_GAP, shareMiddle, TURN_WIDTH } from './middle';
import PickStage from './PickStage.vue';
import RegionLane from './RegionLane.vue';
import SanctuaryLane from './SanctuaryLane.vue';
import { useStagedSeat } from './staged-seat';
import TurnNote from './TurnNote.vue';
import TurnOrder from './TurnOrder.vue';

const LANE_GAP = 0.4;
/** With the pins below its cards. */
const SANCTUARY_LANE = { most: 6.4, share: 0.53 };
/** A preview's cards against those on the stage. */
const SMALLER = 0.75;

const { areaCard } = defineProps<{ isRevealing: boolean; areaCard: number; taken: readonly CardId[] }>();
const { table } = useTable('faraway');
const view = computed(() => table.value.view);
const decks = steady(() => ({ regions: view.value.regionDeck.length, sanctuaries: view.value.sanctuaryDeck.length }));

const seat = useStagedSeat();
const room = useRemSize(useTemplateRef('room'));
// Worked out and not measured, so that each card is in its place before its motion starts.
const middle = steady(() => {
  const { players, centre, offer } = view.value;
  const hand = seat.value === null ? 0 : players[seat.value].hand.length;
  const staged = { hand, centre: centre.length, offer: offer.length };
  return room.value && shareMiddle(room.value, staged, areaCard, has(view.value, 'closed'));
});
const lanes = computed(() => {
  if (!middle.value?.preview) return null;
  const { preview, card } = middle.value;
  const height = Math.min(SANCTUARY_LANE.most, SANCTUARY_LANE.share * preview.height);
  return {
    regions: { ...preview, height: preview.height - height - LANE_GAP },
    sanctuaries: { ...preview, height },
    largest: SMALLER * card,
  };
});

const browsing = ref<Deck>();
useKey('r', () => (browsing.value = 'regions'));
useKey('h', () => (browsing.value = 'sanctuaries'));
</script>

<template>
  <section class="supply" :aria-label="t('faraway.table.supply')">
    <div class="runner">
      <div
        ref="room"
        class="room"
        :class="middle?.shape"
        :style="{ '--turn': `${TURN_WIDTH}rem`, columnGap: `${PART_GAP}rem` }"
      >
        <template v-if="middle">
          <TurnOrder class="order" :is-revealing />
          <PickStage class="on-stage" :seat :middle :taken />
          <div class="turn"><TurnNote /></div>
          <div v-if="lanes" class="lanes" data-preview :style="{ gap: `${LANE_GAP}rem` }">
            <RegionLane :size="lanes.regions" :largest="lanes.largest" :has-centre="seat !== null" />
            <SanctuaryLane :size="lanes.sanctuaries" :largest="lanes.largest" :is-revealing />
          </div>
        </template>
      </div>
      <div class="decks" :style="{ '--pile': `${Math.min(4.4, 0.34 * (room?.height ?? 0))}rem` }">
        <DeckPile
          v-for="(size, deck) in decks"
          :key="deck"
          :deck
          :size
          :is-hidden="has(view, 'closed')"
          @click="browsing = deck"
        />
      </div>
      <HintPanel />
    </div>
    <DeckDialog v-if="browsing" :deck="browsing" @close="browsing = undefined" />
  </section>
</template>

<style scoped>
.supply {
  flex: none;
}

/* The cloth is dark in either theme, so that what lies on it is the brightest thing on the table. */
.runner {
  display: flex;
  gap: var(--s2);
  height: 100%;
  padding: 0.55rem var(--s2) 0.5rem 0.9rem;
  border-radius: var(--radius);
  background: var(--cloth);
  /* The hem is no outline, which would be painted again in every frame of a card's flight. */
  box-shadow:
    inset 0 0 0 0.18rem var(--cloth),
    inset 0 0 0 0.25rem #f0c67455,
    0 0.16rem var(--shade);
  color: var(--ink);
  color-scheme: dark;
}

.room {
  display: grid;
  flex: 1;
  grid-template: 'order stage lanes' auto 'turn stage lanes' minmax(0, 1fr) / var(--turn) auto minmax(0, 1fr);
  contain: size;
}

.around {
  grid-template: 'order lanes' auto 'stage lanes' minmax(0, 1fr) 'turn lanes' 3.4rem / min-content minmax(0, 1fr);
}

/* Each on a layer of its own, as the players' areas are. */
.order,
.on-stage,
.lanes,
.decks {
  will-change: opacity;
}

.order {
  grid-area: order;
}

.on-stage {
  z-index: 1;
  grid-area: stage;
}

.turn {
  display: flex;
  flex-direction: column;
  grid-area: turn;
  gap: 0 var(--s2);
  container-type: size;

  .around > & {
    --note: 0.92rem;
    flex-direction: row;
    align-items: center;
  }
}

.lanes {
  display: flex;
  flex-direction: column;
  grid-area: lanes;
  justify-content: center;
}

.decks {
  display: grid;
  grid-template-rows: 1fr 1fr;
}

.hint {
  flex: none;
  width: 20rem;
}
</style>
