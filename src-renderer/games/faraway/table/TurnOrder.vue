<script setup lang="ts">
// Who goes when. At the reveal, the seats get their cards' numbers and fall into that order.
import { Check } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { has, regionName } from '@shared/games/faraway/cards';
import { TURN_OVER_MS } from '@shared/games/faraway/timing';
import SeatMark from '../../../components/SeatMark.vue';
import { useReordering } from '../../../composables/motion';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';

const { isRevealing } = defineProps<{ isRevealing: boolean }>();
const { table, nameOf } = useTable('faraway');

const places = computed(() => {
  const { order, phase, players, toMove } = table.value.view;
  return order.map((seat, i) => ({
    seat,
    number: phase === 'collect' ? regionName(players[seat].regions.at(-1) ?? 0) : null,
    isDone: players[seat].hasChosen || i < order.indexOf(toMove ?? -1),
    label: t('faraway.table.place', { name: nameOf(seat), n: i + 1 }),
  }));
});

useReordering(
  useTemplateRef('list'),
  () => table.value.view.order,
  () => (isRevealing ? TURN_OVER_MS : 0),
);
</script>

<template>
  <ol
    ref="list"
    :aria-label="t('faraway.table.order')"
    :style="{ '--delay': `${isRevealing ? TURN_OVER_MS : 0}ms` }"
    :class="{ many: places.length > 4, starry: has(table.view, 'stars') }"
  >
    <li
      v-for="{ seat, number, isDone, label } in places"
      :key="seat"
      :class="{ moving: seat === table.toMove }"
      :style="{ '--seat': `var(--seat-${seat})` }"
      :title="label"
    >
      <span class="spoken">{{ label }}</span>
      <span class="clip" aria-hidden="true"><SeatMark :seat />{{ places.length > 2 ? '' : ` ${nameOf(seat)}` }}</span>
      <Check v-if="isDone" aria-hidden="true" />
      <b v-else-if="number !== null" aria-hidden="true">{{ number }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  gap: 0.15rem;
  max-width: 24rem;
}

li {
  --mark: 0.85rem;
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, auto);
  gap: 0.1rem;
  place-content: center;
  place-items: center;
  height: 2.5rem;
  border: 0.09rem solid var(--seat);
  border-radius: 0.45rem;
  background: var(--table);
  color: var(--seat);
  font-size: 0.8rem;
  line-height: 1;
  white-space: nowrap;
}

.clip {
  max-width: 100%;
  line-height: 1.2;
}

.moving {
  --mark-colour: var(--table);
  background: var(--seat);
  color: var(--table);
}

b {
  font: 600 1.1rem/1 var(--display);
  animation: appear 0.25s calc(var(--delay) / 2) backwards;

  .many & {
    font: 600 0.9rem/1 var(--text);
  }

  .many.starry & {
    font-size: 0.7rem;
    letter-spacing: -0.06em;
  }
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
