<script setup lang="ts">
// What a phone's owner must pick now comes first and largest. Then come their hand, their row and their sanctuaries.
import { computed } from 'vue';
import { has, ROUNDS } from '@shared/games/faraway/cards';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import ChosenCard from '../table/ChosenCard.vue';
import EmptySlot from '../table/EmptySlot.vue';
import SymbolCounts from '../table/SymbolCounts.vue';
import CardShelf from './CardShelf.vue';

const { table, sole, acting } = useTable('faraway');
const seat = computed(() => sole.value ?? 0);
const view = computed(() => table.value.view);
const player = computed(() => view.value.players[seat.value]);
const column = computed(() => table.value.details.columns[seat.value]);
const scores = computed(() => (table.value.hasAids ? column.value : undefined));
const isCollecting = computed(() => acting.value !== null && view.value.phase === 'collect');
const hand = computed(() => player.value.hand.filter((card) => card !== table.value.own?.secret));
const emptySlots = computed(() =>
  [...Array(ROUNDS).keys()].slice(player.value.regions.length + Number(player.value.hasChosen)),
);
</script>

<template>
  <template v-if="isCollecting">
    <CardShelf
      v-if="view.offer.length > 0"
      data-test="offer"
      :label="t('faraway.table.drawn')"
      :cards="view.offer"
      :across="view.offer.length > 4 ? 4 : 3"
    />
    <CardShelf
      v-if="view.centre.length > 0"
      data-test="centre"
      :label="t('faraway.table.centre')"
      :cards="view.centre"
      :across="view.centre.length > 3 ? 4 : 3"
    />
  </template>
  <CardShelf data-test="hand" :label="t('faraway.table.hand')" :cards="hand" :across="isCollecting ? 4 : 3" />
  <CardShelf
    v-if="view.phase !== 'keep'"
    data-test="row"
    :label="t('faraway.table.row')"
    :cards="player.regions"
    :scores="scores?.regions"
    :across="4"
  >
    <ChosenCard v-if="player.hasChosen" :seat />
    <EmptySlot v-for="slot in emptySlots" :key="slot" :index="slot" :is-planned="false" />
  </CardShelf>
  <CardShelf
    v-if="player.sanctuaries.length > 0"
    :label="t('faraway.table.sanctuaries')"
    :cards="player.sanctuaries"
    :scores="scores?.sanctuaries"
  />
  <div v-if="player.regions.length > 0" class="symbols">
    <SymbolCounts :counts="column.symbols" :has-grey="has(view, 'below')" />
  </div>
  <CardShelf v-if="!isCollecting && view.centre.length > 0" :label="t('faraway.table.centre')" :cards="view.centre" />
</template>

<style scoped>
.symbols {
  padding-inline: var(--s2);
  container-type: inline-size;
}
</style>
