<script setup lang="ts">
import type { CardId } from '@shared/games/faraway/cards';
import { useTable } from '../../../composables/table';
import { steady } from '../../../composables/unchanged';
import { t } from '../../../i18n';
import CardGroup from './CardGroup.vue';

const { seat } = defineProps<{ seat: number; taken: readonly CardId[] }>();
const { table } = useTable('faraway');

/** Of a hidden hand, the chosen card has visibly gone to the row. */
const cards = steady(() => {
  const { hand, hasChosen } = table.value.view.players[seat];
  return hasChosen && hand.includes(null) ? hand.slice(1) : hand;
});
</script>

<template>
  <CardGroup class="hand" :data-hand="seat" :label="t('faraway.table.hand')" :cards :taken numbered />
</template>
