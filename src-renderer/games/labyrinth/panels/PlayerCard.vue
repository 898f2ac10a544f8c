<script setup lang="ts">
// A player's finds and the cards still to come; at the end, also the turns that each find took.
import { Bot, Crown } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { has } from '@shared/games/labyrinth/tiles';
import { offset } from '../../../composables/motion';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { homeUrl } from '../art';
import PawnIcon from '../board/PawnIcon.vue';
import { useFaces } from '../faces';
import { useLastTurn } from '../last-turn';
import { treasureName } from '../sentences';
import TreasureChip from './TreasureChip.vue';

const { seat } = defineProps<{ seat: number }>();
const { table, nameOf } = useTable('labyrinth');
const faceOf = useFaces();
const player = computed(() => table.value.view.players[seat]);
const journey = computed(() => table.value.details.journeys[seat]);
const { turn, times, part, found, lying } = useLastTurn();
const isOver = computed(() => table.value.activity === 'finished' && !part.value);
const hasWon = computed(() => table.value.result?.winner === seat && !part.value);
const moving = computed(() => !isOver.value && (part.value ? turn.value?.seat : table.value.toMove) === seat);
const standing = computed(() => {
  if (hasWon.value) return t('labyrinth.player.turns', { n: journey.value.turns });
  const { remaining: n } = player.value;
  return n === 0 ? t('labyrinth.player.goingHome') : t('labyrinth.player.cards', { n });
});

const list = useTemplateRef('list');
watch(
  () => part.value === 'find' && found.value?.seat === seat,
  (isFinding) => {
    const chip = isFinding && list.value?.querySelector(`[data-find="${found.value?.treasure}"]`);
    const tile = document.querySelector(`[data-pawn="${seat}"] img`)?.getBoundingClientRect();
    if (chip && tile)
      chip.animate(
        { transform: [offset(tile, chip.getBoundingClientRect()), 'none'] },
        { duration: times.value.find, easing: 'ease-in-out' },
      );
  },
  { flush: 'post' },
);
</script>

<template>
  <section
    class="player panel"
    :class="{ marked: moving || hasWon }"
    :aria-label="`${seat + 1}. ${nameOf(seat)}`"
    :style="{ '--seat': `var(--seat-${seat})` }"
  >
    <div class="head">
      <PawnIcon :piece="player.pawn" />
      <h2 class="clip">{{ nameOf(seat) }}</h2>
      <Bot v-if="table.seats[seat].bot !== null" class="soft" role="img" :aria-label="t('seat.bot')" />
      <Crown v-if="hasWon" aria-hidden="true" />
      <p class="soft">
        <span v-if="moving" class="turn">{{ t('table.toMove') }} · </span>
        {{ standing }}
      </p>
    </div>
    <ol ref="list" :aria-label="t('labyrinth.player.found')">
      <li v-for="{ treasure, turns } in journey.finds" :key="treasure">
        <span v-if="treasure === lying" class="back" />
        <TreasureChip v-else :id="treasure" class="found" :data-find="treasure" />
        <small v-if="isOver">{{ t('labyrinth.player.turns', { n: turns }) }}</small>
      </li>
      <li v-for="treasure in player.seeks" :key="treasure">
        <TreasureChip
          :id="treasure"
          class="sought"
          :alt="t('labyrinth.player.seeks', { treasure: treasureName(faceOf(treasure)) })"
        />
      </li>
      <li v-for="n in player.remaining - (player.seeks?.length ?? 0)" :key="`card ${n}`" aria-hidden="true">
        <span class="back" />
      </li>
      <li v-if="hasWon && !has(table.view, 'noWayHome')">
        <img
          class="home"
          :src="homeUrl(player.pawn)"
          :alt="t('labyrinth.player.wayHome')"
          :title="t('labyrinth.player.wayHome')"
        />
        <small>{{ t('labyrinth.player.turns', { n: journey.since }) }}</small>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.player {
  --chip: min(2.6rem, 100cqw / 7 - 0.2rem);
  container-type: inline-size;
  padding: var(--s2) var(--s3) var(--s3);
}

.marked {
  box-shadow: inset 0 0 0 0.09rem var(--seat);
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.35rem;
  align-items: center;
  margin-bottom: var(--s2);

  p {
    margin-left: auto;
    font-size: calc(0.85 * var(--type));
    white-space: nowrap;
  }
}

h2 {
  flex: 1 1 3rem;
  font-size: calc(1.1 * var(--type));
}

.turn {
  color: var(--seat);
}

ol {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 0.3rem 0;
}

li {
  display: grid;
  align-content: start;
  justify-items: center;
}

small {
  font-size: calc(0.72 * var(--type));
  white-space: nowrap;
}

.back,
.home {
  width: var(--chip);
  height: var(--chip);
}

.back {
  display: grid;
  place-items: center;
  border-radius: 18%;
  background: var(--back);

  &::before {
    color: var(--ink-soft);
    font: 600 calc(1.1 * var(--type)) var(--display);
    content: '?';
  }
}

.found {
  position: relative;
  z-index: 4;
}

.sought {
  background: var(--back);
  outline: 0.1rem dashed var(--seat);
}
</style>
