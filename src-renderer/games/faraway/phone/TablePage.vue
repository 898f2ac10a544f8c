<script setup lang="ts">
// On a phone, all that is not its owner's: the other players, and what is known of the decks. At the end, every row.
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { has } from '@shared/games/faraway/cards';
import { inSight } from '@shared/games/faraway/types';
import SeatBadge from '../../../components/SeatBadge.vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardShelf from './CardShelf.vue';

const { table, sole, nameOf } = useTable('faraway');
const view = computed(() => table.value.view);
const seats = computed(() =>
  [...view.value.players.keys()].filter((seat) => table.value.result || seat !== sole.value),
);
const handOf = (seat: number) => inSight(view.value.players[seat].hand);

const piles = computed(() => {
  const { discarded = [], sanctuaryDeck, offer } = view.value;
  if (table.value.result) return [];
  if (has(view.value, 'closed')) return [{ label: t('faraway.deck.discarded'), cards: discarded }];
  const drawn = table.value.toMove === sole.value ? offer : [];
  return [
    ...table.value.details.upcoming.flatMap(({ round, cards }) =>
      round === null ? [] : { label: t('faraway.deck.round', { n: round }), cards },
    ),
    { label: t('faraway.deck.sanctuaryTitle'), cards: sanctuaryDeck.filter((card) => !drawn.includes(card)) },
  ];
});
</script>

<template>
  <section v-for="seat in seats" :key="seat" class="player" :data-seat="seat" :aria-label="nameOf(seat)">
    <h2>
      <SeatBadge :seat :bot="table.seats[seat].bot !== null" /><span class="clip">{{ nameOf(seat) }}</span>
      <Check
        v-if="view.players[seat].hasChosen"
        role="img"
        :aria-label="t('faraway.table.chosen', { name: nameOf(seat) })"
      />
    </h2>
    <CardShelf
      v-if="view.players[seat].regions.length > 0"
      :label="t('faraway.table.row')"
      :cards="view.players[seat].regions"
    />
    <CardShelf
      v-if="view.players[seat].sanctuaries.length > 0"
      :label="t('faraway.table.sanctuaries')"
      :cards="view.players[seat].sanctuaries"
    />
    <CardShelf v-if="!table.result && handOf(seat).length > 0" :label="t('faraway.table.hand')" :cards="handOf(seat)" />
  </section>
  <template v-for="{ label, cards } in piles" :key="label">
    <CardShelf v-if="cards.length > 0" :label :cards />
  </template>
</template>

<style scoped>
.player {
  display: grid;
  gap: var(--s1);
  padding-bottom: var(--s2);
  border-bottom: 0.07rem solid var(--edge);
}

h2 {
  display: flex;
  gap: var(--s2);
  align-items: center;
  padding-inline: 0.35rem;
  font-size: calc(1.1 * var(--type));

  > .lucide {
    color: var(--good);
  }
}
</style>
