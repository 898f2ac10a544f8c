<script setup lang="ts">
// A player's finds and the cards still to come; at the end, also the turns that each find took.
import { Bot, Crown } from '@lucide/vue';
import { computed } from 'vue';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { homeUrl } from '../art';
import PawnIcon from '../board/PawnIcon.vue';
import TreasureChip from './TreasureChip.vue';

const { seat } = defineProps<{ seat: number }>();
const { table, nameOf } = useTable('labyrinth');
const player = computed(() => table.value.view.players[seat]);
const journey = computed(() => table.value.details.journeys[seat]);
const isOver = computed(() => table.value.activity === 'finished');
const hasWon = computed(() => table.value.result?.winner === seat);
const moving = computed(() => !isOver.value && table.value.toMove === seat);
const standing = computed(() => {
  if (hasWon.value) return t('labyrinth.player.turns', { n: journey.value.turns });
  const { remaining: n } = player.value;
  return n === 0 ? t('labyrinth.player.goingHome') : t('labyrinth.player.cards', { n });
});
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
    <ol :aria-label="t('labyrinth.player.found')">
      <li v-for="{ treasure, turns } in journey.finds" :key="treasure">
        <TreasureChip :id="treasure" class="found" />
        <small v-if="isOver">{{ t('labyrinth.player.turns', { n: turns }) }}</small>
      </li>
      <li v-for="n in player.remaining" :key="`card ${n}`" aria-hidden="true"><span class="back" /></li>
      <li v-if="hasWon">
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
  --chip: 2.2rem;
  padding: var(--s2) var(--s3) var(--s3);
}

.marked {
  box-shadow: inset 0 0 0 0.09rem var(--seat);
}

.head {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  margin-bottom: var(--s2);

  p {
    margin-left: auto;
    font-size: 0.85rem;
    white-space: nowrap;
  }
}

h2 {
  font-size: 1.1rem;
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
  font-size: 0.72rem;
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
  background: #2c3a4d;

  &::before {
    color: #7385a0;
    font: 600 1.1rem var(--display);
    content: '?';
  }
}

.found {
  animation: appear 0.5s ease-out;
}

@keyframes appear {
  from {
    scale: 2;
    opacity: 0;
  }
}
</style>
