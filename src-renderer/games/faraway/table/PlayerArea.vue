<script setup lang="ts">
// One player's hand, row and sanctuaries.
import { Hand } from '@lucide/vue';
import { computed } from 'vue';
import { ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { useTable } from '../../../composables/table';
import { steady } from '../../../composables/unchanged';
import { t } from '../../../i18n';
import AreaHead from './AreaHead.vue';
import type { AreaSize } from './arrangement';
import CardGroup from './CardGroup.vue';
import ChosenCard from './ChosenCard.vue';
import EmptySlot from './EmptySlot.vue';
import GhostCard from './GhostCard.vue';
import HandCards from './HandCards.vue';
import { usePencil } from './pencil';
import { useStagedSeat } from './staged-seat';

const { seat, taken } = defineProps<{
  seat: number;
  size: AreaSize;
  isLarge: boolean | null;
  taken: readonly CardId[];
}>();
defineEmits<{ enlarge: [] }>();

const { table, nameOf } = useTable('faraway');
const pencil = usePencil();
const staged = useStagedSeat();
const player = computed(() => table.value.view.players[seat]);
const ownTaken = steady(() =>
  taken.filter((card) => [...player.value.hand, ...player.value.sanctuaries].includes(card)),
);
const plan = computed(() => (pencil.seat.value === seat ? pencil.plan.value : null));
const column = computed(() =>
  table.value.hasAids ? (plan.value?.column ?? table.value.details.columns[seat]) : undefined,
);
const isMoving = computed(() => {
  const { activity, toMove, choosing } = table.value;
  return activity !== 'finished' && (toMove === seat || choosing.includes(seat));
});

/** Five starting cards take the room of the last two slots. */
const emptySlots = computed(() => {
  const { regions, hasChosen, hand } = player.value;
  return [...Array(ROUNDS - Math.max(0, hand.length - 3)).keys()].slice(regions.length + Number(hasChosen));
});
const ghostAt = (slot: number) =>
  plan.value?.column.regions.find(({ card }) => card === plan.value?.wishes.find((wish) => wish.slot === slot)?.card);
const ghostSanctuaries = computed(() => plan.value?.column.sanctuaries.slice(player.value.sanctuaries.length) ?? []);
</script>

<template>
  <section
    class="area"
    :class="[size.shape, { moving: isMoving, large: isLarge }]"
    :aria-label="`${seat + 1}. ${nameOf(seat)}`"
    :data-seat="seat"
    :style="{
      height: `${size.height}rem`,
      '--region': `${size.card}rem`,
      '--seat': `var(--seat-${seat})`,
      '--in-hand': Math.max(3, player.hand.length),
      '--held': Math.max(1, player.sanctuaries.length + ghostSanctuaries.length),
    }"
  >
    <AreaHead class="head" :seat :is-large :is-moving :plan @enlarge="$emit('enlarge')" />
    <div class="tray">
      <Hand v-if="staged === seat" aria-hidden="true" />
      <HandCards v-else :seat :taken="ownTaken" />
    </div>
    <CardGroup class="row" :label="t('faraway.table.row')" :cards="player.regions" :scores="column?.regions">
      <ChosenCard v-if="player.hasChosen" :seat />
      <template v-for="slot in emptySlots" :key="slot">
        <GhostCard v-if="ghostAt(slot)" :score="ghostAt(slot)!" />
        <EmptySlot v-else :index="slot" :is-planned="plan !== null && pencil.isOpen.value" />
      </template>
    </CardGroup>
    <div class="sanctuaries">
      <CardGroup
        :label="t('faraway.table.sanctuaries')"
        :cards="player.sanctuaries"
        :scores="column?.sanctuaries"
        :taken="ownTaken"
      >
        <GhostCard v-for="score in ghostSanctuaries" :key="score.card" :score />
      </CardGroup>
    </div>
  </section>
</template>

<style scoped>
.area {
  --card: var(--region);
  --gap: 0.2rem;
  --tray: 0.13rem;
  display: grid;
  flex: none;
  place-content: center;
  align-items: center;
  padding: 0 var(--s2);
  border-radius: var(--radius);
  /* On a layer of its own, a change here paints neither the wood nor the others again. */
  will-change: opacity;
}

.moving {
  background: color-mix(in srgb, var(--seat) 7%, var(--glow));
  box-shadow:
    inset 0.22rem 0 var(--seat),
    0 0.12rem var(--shade);
}

.head {
  grid-area: head;
}

.row {
  grid-area: row;
}

/* A tray in the player's colour sets the hand apart from the row. */
.tray {
  display: grid;
  grid-area: hand;
  width: calc(var(--in-hand) * (var(--card) + var(--gap)) - var(--gap) + 2 * var(--tray));
  height: calc(var(--card) + 2 * var(--tray));
  padding: var(--tray);
  border-radius: calc(var(--card) * 0.07 + var(--tray));
  background: color-mix(in srgb, var(--seat) 32%, var(--table));
  box-shadow: inset 0 0.12rem #0003;

  /* Its cards are on the stage. */
  > .lucide {
    place-self: center;
    color: color-mix(in srgb, var(--seat) 70%, var(--table));
    font-size: calc(var(--card) * 0.4);
    stroke-width: 1.5;
  }
}

/* They shrink so that all lie side by side. */
.sanctuaries {
  display: flex;
  grid-area: sanctuaries;
  align-items: center;
  height: var(--most);
  container-type: inline-size;

  > * {
    --card: min(var(--most), 1.5 * ((100cqw + var(--gap)) / var(--held) - var(--gap)));
  }
}

.line {
  --most: var(--region);
  grid-template:
    'head hand row sanctuaries' 100% / clamp(9.5rem, 100% - 14.2 * var(--region) - 6rem, 20rem)
    auto auto minmax(0, 1fr);
  column-gap: 0.9rem;
}

.tall {
  --gap: 0.35rem;
  --tray: 0.35rem;
  --most: calc(var(--region) * 0.62);
  grid-template: 'hand row' auto 'head sanctuaries' var(--most) / auto auto;
  gap: 0.35rem 1rem;
}
</style>
