<script setup lang="ts">
import { Radio, TriangleAlert } from '@lucide/vue';
import { shorten } from '@shared/names';
import type { GameLine } from '@shared/standings';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';

const { game } = defineProps<{ game: GameLine; titles: Map<string, string> }>();
const app = useApp();
const hasFault = (seat: number) => game.faults.some((fault) => fault.seat === seat);
</script>

<template>
  <button
    type="button"
    class="game"
    :class="{ running: game.isRunning }"
    data-test="board-game"
    @click="app.call('openFromBoard', { id: game.id })"
  >
    <span v-for="(name, seat) in game.names" :key="seat" class="line" :class="{ winner: game.points?.[seat] === 1 }">
      <span class="clip">{{ shorten(titles.get(name) ?? name, 40) }}</span>
      <TriangleAlert v-if="hasFault(seat)" class="fault" role="img" :aria-label="t('board.fault')" />
      {{ game.scores?.[seat] }}
    </span>
    <span class="line about soft">
      <span class="clip">{{
        typeof game.place === 'string' ? shorten(game.place) : game.place > 0 ? t('board.deal', { n: game.place }) : ''
      }}</span>
      <template v-if="game.isRunning"
        ><Radio aria-hidden="true" />{{ t('study.move', { n: game.moves + 1 }) }}</template
      >
      <template v-else-if="game.ending">{{ t(`board.ending.${game.ending}`) }}</template>
    </span>
  </button>
</template>

<style scoped>
.game {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--s2) var(--s3);
  border: 0.1rem solid transparent;
  border-radius: var(--radius);
  background: var(--panel-high);
  font-size: calc(1.4 * var(--type));
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
  text-align: left;

  &:hover {
    border-color: var(--ink-soft);
  }
}

.running {
  border-color: var(--good);
}

.line {
  display: flex;
  gap: var(--s1);
  align-items: center;
  white-space: nowrap;
}

.clip {
  flex: 1;
}

.winner {
  color: var(--gold);
  font-weight: 600;
}

.about {
  font-size: var(--type);
}

.fault {
  color: var(--warn);
}
</style>
