<script setup lang="ts">
// The sanctuary deck from the top, after those that are drawn now. A mark shows how far each player draws.
import { computed } from 'vue';
import { has } from '@shared/games/faraway/cards';
import SeatMark from '../../../components/SeatMark.vue';
import type { Size } from '../../../composables/rem-size';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardGroup from './CardGroup.vue';

const GAP = 0.35;
const MARKS = 1.25;

const { size, largest } = defineProps<{ size: Size; largest: number; isRevealing: boolean }>();
const { table, nameOf } = useTable('faraway');
const view = computed(() => table.value.view);

const card = computed(() => Math.min(size.height - MARKS, largest));
const step = computed(() => (2 / 3) * card.value + GAP);
const rest = computed(() => {
  const { offer, sanctuaryDeck } = view.value;
  const fitting = Math.floor(size.width / step.value);
  if (!has(view.value, 'closed')) return sanctuaryDeck.filter((id) => !offer.includes(id)).slice(0, fitting);
  // Of a hidden deck, only as much is laid out as the draws reach.
  const reach = Math.max(0, ...table.value.details.draws.map(({ from, count }) => from + count));
  return sanctuaryDeck.slice(offer.length, reach).slice(0, fitting);
});

/** Before the reveal, all draws begin at the top, and each has a pin under its last card. */
const marks = computed(() => {
  const { offer, phase } = view.value;
  const spans = table.value.details.draws.flatMap((draw) => {
    const start = (phase === 'collect' ? draw.from : draw.count - 1) - offer.length;
    const end = Math.min(rest.value.length, draw.from + draw.count - offer.length);
    return start >= 0 && start < end ? { ...draw, start, end } : [];
  });
  return [...Map.groupBy(spans, ({ start }) => start).values()];
});
const words = (seat: number, n: number) =>
  t(view.value.phase === 'collect' ? 'faraway.table.draws' : 'faraway.table.wouldDraw', { name: nameOf(seat), n });
</script>

<template>
  <div
    v-if="rest.length > 0"
    :style="{ '--step': `${step}rem`, '--gap': `${GAP}rem`, '--card': `${card}rem`, height: `${card + MARKS}rem` }"
  >
    <CardGroup class="run" :label="t('faraway.deck.sanctuaryTitle')" :cards="rest" sanctuaries />
    <div class="marks" :class="{ late: isRevealing }">
      <div
        v-for="draws in marks"
        :key="draws[0].start"
        :class="{ crowd: draws.length > 2 }"
        :style="{ gridColumn: `${draws[0].start + 1} / ${draws[0].end + 1}` }"
      >
        <b
          v-for="{ seat, count } in draws"
          :key="seat"
          role="img"
          data-test="draw"
          :aria-label="words(seat, count)"
          :title="words(seat, count)"
          :class="{ span: view.phase === 'collect' }"
          :style="{ '--seat': `var(--seat-${seat})` }"
          ><SeatMark :seat />{{ count > 1 && view.phase === 'collect' ? nameOf(seat) : '' }}</b
        >
      </div>
    </div>
  </div>
</template>

<style scoped>
.marks {
  display: grid;
  grid-auto-columns: var(--step);
  grid-auto-flow: dense;
  margin-top: 0.2rem;

  > div {
    display: flex;
    grid-row: 1;
    flex-wrap: wrap;
    gap: 0 0.07rem;
    justify-content: center;
    margin-right: var(--gap);
  }
}

b {
  --mark: 0.8rem;
  display: flex;
  gap: 0.2rem;
  align-items: center;
  justify-content: center;
  font-size: 0.75rem;
  line-height: 0.9rem;
  white-space: nowrap;
}

/* Up to seven pins under one card take two lines. */
.crowd b {
  --mark: min(0.55rem, var(--step) / 4 - 0.18rem);
}

.span {
  --mark: 0.7rem;
  --mark-colour: var(--table);
  flex: 1;
  height: 0.9rem;
  overflow: hidden;
  border-radius: 0.3rem;
  background: var(--seat);
  color: var(--table);
}

.late {
  animation: appear 0.3s 0.7s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
