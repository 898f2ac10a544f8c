<script setup lang="ts">
// The sanctuary deck from the top. Those that are drawn come first, and a mark shows how far each player draws.
import { computed, useTemplateRef } from 'vue';
import { has } from '@shared/games/faraway/cards';
import SeatMark from '../../../components/SeatMark.vue';
import { useRemSize } from '../../../composables/rem-size';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import CardGroup from './CardGroup.vue';

const GAP = 0.4;
const MARKS = 1.25;

defineProps<{ isRevealing: boolean }>();
const { table, nameOf } = useTable('faraway');
const view = computed(() => table.value.view);
const size = useRemSize(useTemplateRef('lane'));

const layout = computed(() => {
  if (!size.value) return null;
  const { width, height } = size.value;
  const step = Math.min((2 / 3) * Math.min(height - MARKS, 7) + GAP, width / Math.max(1, view.value.offer.length));
  return { step, count: Math.floor(width / step + 1e-6) };
});
const rest = computed(() => {
  const { offer, sanctuaryDeck } = view.value;
  if (!has(view.value, 'closed'))
    return sanctuaryDeck.filter((card) => !offer.includes(card)).slice(0, (layout.value?.count ?? 0) - offer.length);
  // Of a hidden deck, only as much is laid out as the draws reach.
  const reach = Math.max(0, ...table.value.details.draws.map(({ from, count }) => from + count));
  return sanctuaryDeck.slice(offer.length, Math.min(reach, layout.value?.count ?? 0));
});

/** Before the reveal, all draws begin at the top, and each has a pin under its last card. */
const marks = computed(() => {
  const shown = view.value.offer.length + rest.value.length;
  const spans = table.value.details.draws.flatMap((draw) => {
    const [start, end] = [
      view.value.phase === 'collect' ? draw.from : draw.count - 1,
      Math.min(shown, draw.from + draw.count),
    ];
    return start < end ? { ...draw, start, end } : [];
  });
  return [...Map.groupBy(spans, ({ start }) => start).values()];
});
const words = (seat: number, n: number) =>
  t(view.value.phase === 'collect' ? 'faraway.table.draws' : 'faraway.table.wouldDraw', { name: nameOf(seat), n });
</script>

<template>
  <div
    ref="lane"
    class="lane"
    :style="
      layout && { '--step': `${layout.step}rem`, '--gap': `${GAP}rem`, '--card': `${1.5 * (layout.step - GAP)}rem` }
    "
  >
    <template v-if="layout">
      <div class="run">
        <CardGroup
          v-if="view.offer.length > 0"
          class="offer"
          :label="t('faraway.table.drawn')"
          :cards="view.offer"
          sanctuaries
        />
        <CardGroup :label="t('faraway.deck.sanctuaryTitle')" :cards="rest" sanctuaries />
      </div>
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
    </template>
  </div>
</template>

<style scoped>
.lane {
  contain: size;
}

.run {
  display: flex;
  gap: var(--gap);
}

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
