<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Seat } from '@shared/game';
import { CARDS, has } from '@shared/games/faraway/cards';
import GameLog from '../../../components/GameLog.vue';
import { useMotion } from '../../../composables/motion';
import { useRemSize } from '../../../composables/rem-size';
import { useTable } from '../../../composables/table';
import { steady } from '../../../composables/unchanged';
import { useApp } from '../../../stores/app';
import { hideZoom } from '../cards/zoom';
import { logLine } from '../sentences';
import { arrange, GAP, seating } from './arrangement';
import { provideDraft } from './draft';
import { useTableKeys } from './keys';
import { useNews } from './news';
import PlayerArea from './PlayerArea.vue';
import SupplyBand from './SupplyBand.vue';

const app = useApp();
const { table, people, nameOf, logLines } = useTable('faraway');
useTableKeys(provideDraft());
const lines = logLines((event) => logLine(event, nameOf));
const { taken, revealed } = useNews();

const root = useTemplateRef('root');
const size = useRemSize(root);
const seats = table.value.seats.length;
const enlarged = ref<Seat | null>(null);
const large = computed(() =>
  seats === 2 ? null : (enlarged.value ?? (people.value.length === 1 ? people.value[0] : null)),
);
const layout = steady(() => size.value && arrange(size.value, seats, large.value, has(table.value.view, 'closed')));
const areaCard = computed(() => Math.max(...(layout.value?.areas.map(({ card }) => card) ?? [])));
const sides = computed(() => seating(seats, people.value));

function enlarge(seat: Seat) {
  revealed.value = [];
  enlarged.value = seat === enlarged.value ? null : seat;
}

// Neither the zoom nor the focus may stay on a card that was just chosen.
watch(
  () => table.value.revision,
  () => {
    hideZoom();
    const focused = document.activeElement as HTMLElement | null;
    if (focused?.matches('button[data-piece]')) focused.blur();
  },
);

useMotion(root, () => `${table.value.revision} ${large.value}`, {
  pileOf(piece) {
    const card = Number(piece);
    if (CARDS[card].sanctuary) return 'sanctuaries';
    const { regionDeck, centre } = table.value.view;
    return regionDeck.includes(card) || centre.includes(card) ? 'regions' : null;
  },
  backOf: (piece) => (revealed.value.includes(Number(piece)) ? 'regions' : null),
});
</script>

<template>
  <div class="play">
    <div ref="root" class="cloth" :style="{ gap: `${GAP}rem` }">
      <template v-for="(side, i) in layout ? sides : []" :key="i">
        <SupplyBand
          v-if="i === 1"
          :style="{ height: `${layout!.supply}rem` }"
          :is-revealing="revealed.length > 0"
          :area-card
          :taken
        />
        <PlayerArea
          v-for="seat in side"
          :key="seat"
          :seat
          :size="layout!.areas[seat]"
          :is-large="seats > 2 ? seat === large : null"
          :taken
          @enlarge="enlarge(seat)"
        />
      </template>
    </div>
    <div :class="{ side: app.settings.showLog }"><GameLog :lines /></div>
  </div>
</template>

<style scoped>
.play {
  display: flex;
}

.cloth {
  display: flex;
  flex: 1;
  flex-direction: column;
  contain: size;
}

.side {
  display: flex;
  flex-direction: column;
  width: 15rem;
  margin-left: var(--s2);
}
</style>
