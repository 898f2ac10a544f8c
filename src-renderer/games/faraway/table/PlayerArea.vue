<script setup lang="ts">
// One player's row, hand and sanctuaries: the large area, or a strip whose size depends on how many there are.
import { Maximize2 } from '@lucide/vue';
import { computed } from 'vue';
import { ROUNDS } from '@shared/games/faraway/cards';
import SeatBadge from '../../../components/SeatBadge.vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useApp } from '../../../stores/app';
import CardGroup from './CardGroup.vue';
import ChosenCard from './ChosenCard.vue';
import SymbolCounts from './SymbolCounts.vue';

export type AreaSize = 'large' | 'single' | 'roomy' | 'medium' | 'dense';

const { seat, size } = defineProps<{ seat: number; size: AreaSize }>();
defineEmits<{ enlarge: [] }>();

const app = useApp();
const { table, nameOf } = useTable('faraway');
const player = computed(() => table.value.view.players[seat]);
const column = computed(() => table.value.details.columns[seat]);
const scores = computed(() => (app.settings.showScores ? column.value : undefined));
const laid = computed(() => player.value.regions.length + Number(player.value.hasChosen));
const place = computed(() => table.value.view.order.indexOf(seat) + 1);
const moving = computed(() => table.value.activity !== 'finished' && table.value.toMove === seat);
const captioned = computed(() => size === 'large' || size === 'single');
</script>

<template>
  <section
    class="area panel"
    :class="[size, { moving }]"
    :aria-label="`${place}. ${nameOf(seat)}`"
    :data-seat="seat"
    :style="{ '--seat': `var(--seat-${seat})` }"
  >
    <div class="head">
      <component
        :is="size === 'large' ? 'h2' : 'button'"
        class="who"
        :title="size === 'large' ? undefined : t('faraway.table.enlarge', { name: nameOf(seat) })"
        @click="size === 'large' || $emit('enlarge')"
      >
        <SeatBadge :seat="seat" :bot="table.seats[seat].bot !== null" />
        <span class="clip">{{ nameOf(seat) }}</span>
        <Maximize2 v-if="size !== 'large'" class="grow" aria-hidden="true" />
      </component>
      <div class="facts">
        <span class="place" :title="t('faraway.table.place', { n: place })">
          {{ t('faraway.table.placeShort', { n: place }) }}<template v-if="moving"> · {{ t('table.toMove') }}</template>
        </span>
        <b v-if="scores" class="fame" :title="t('faraway.table.fameNow', { n: scores.total })">
          {{ size === 'dense' ? `Σ ${scores.total}` : t('faraway.table.fameNow', { n: scores.total }) }}
        </b>
      </div>
      <SymbolCounts v-if="size !== 'dense'" class="counts" :counts="column.symbols" />
    </div>

    <CardGroup class="row" :label="t('faraway.table.row')" :cards="player.regions" :scores="scores?.regions">
      <ChosenCard v-if="player.hasChosen" :seat="seat" />
      <span v-for="n in ROUNDS - laid" :key="laid + n" class="slot" aria-hidden="true" :data-round="laid + n" />
    </CardGroup>

    <div class="hand">
      <h3 v-if="captioned" class="caption">{{ t('faraway.table.hand') }}</h3>
      <CardGroup :label="t('faraway.table.hand')" :cards="player.hand" numbered />
    </div>
    <div v-if="table.view.phase !== 'keep'" class="sanctuaries">
      <h3 v-if="captioned" class="caption">{{ t('faraway.table.sanctuaries') }}</h3>
      <CardGroup :label="t('faraway.table.sanctuaries')" :cards="player.sanctuaries" :scores="scores?.sanctuaries">
        <span v-if="captioned && player.sanctuaries.length === 0" class="slot narrow" aria-hidden="true" />
      </CardGroup>
    </div>
  </section>
</template>

<style scoped src="./player-area.css"></style>
