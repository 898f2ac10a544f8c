<script setup lang="ts">
// A player's mat: the cards still to come, and the treasures found; at the end, also the turns that each find took.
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
    :style="{ '--seat': `var(--seat-${seat})`, '--across': table.seats.length > 2 ? 8 : 6 }"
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
    <ol v-if="player.remaining > 0" class="ahead" :aria-label="t('labyrinth.turn.targets')">
      <li v-for="treasure in player.seeks" :key="treasure">
        <TreasureChip
          :id="treasure"
          class="sought"
          :alt="t('labyrinth.player.seeks', { treasure: treasureName(faceOf(treasure)) })"
        />
      </li>
      <li
        v-for="n in player.remaining - (player.seeks?.length ?? 0)"
        :key="`card ${n}`"
        class="back"
        aria-hidden="true"
      />
    </ol>
    <ol ref="list" class="hoard" :class="{ counted: isOver }" :aria-label="t('labyrinth.player.found')">
      <li v-for="{ treasure, turns } in journey.finds" :key="treasure">
        <TreasureChip v-if="treasure !== lying" :id="treasure" class="found" :data-find="treasure" />
        <small v-if="isOver">{{ t('labyrinth.player.turns', { n: turns }) }}</small>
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
  --chip: min(3.2rem, 100cqw / var(--across) - 0.2rem);
  container-type: inline-size;
  padding: var(--s2) var(--s3);
  box-shadow: 0 0.16rem var(--shade);
}

.marked {
  box-shadow:
    inset 0 0 0 0.14rem var(--seat),
    0 0.16rem var(--shade);
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.35rem;
  align-items: center;
  margin-bottom: var(--s1);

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
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}

.ahead {
  margin-bottom: 0.35rem;
}

/* A tray in which the finds lie as they fell. */
.hoard {
  min-height: calc(var(--chip) + 0.3rem);
  margin-inline: -0.3rem;
  padding: 0.15rem 0.3rem;
  border-radius: var(--s2);
  background: var(--well);
  box-shadow: inset 0 0.12rem var(--shade);

  li:nth-child(3n + 1) .found {
    rotate: -9deg;
  }

  li:nth-child(3n) .found {
    rotate: 7deg;
  }
}

.counted {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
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

.home {
  width: var(--chip);
  height: var(--chip);
}

/* The cards that are still face down lie fanned. */
.back {
  width: calc(var(--chip) * 0.72);
  height: var(--chip);
  margin-right: calc(var(--chip) * -0.4);
  border: 0.11rem solid var(--paper);
  border-radius: 0.25rem;
  background: repeating-linear-gradient(45deg, #33507a 0 0.2rem, #28406a 0 0.4rem);
  box-shadow: -0.05rem 0.08rem 0 0.03rem var(--shade);
}

.found {
  position: relative;
  z-index: 4;
  border-radius: 50%;
  background: #f8e3a6;
  box-shadow:
    inset 0 0 0 0.1rem #d9a437,
    0 0.1rem #7d4e00;
}

.sought {
  box-shadow:
    inset 0 0 0 0.07rem var(--paper-rule),
    0 0.08rem var(--shade);
}
</style>
