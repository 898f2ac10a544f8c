<script setup lang="ts">
// For a projector: the standings of a tournament or a referee, and their games.
import { House } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { shorten } from '@shared/names';
import type { Board, GameLine } from '@shared/standings';
import IconButton from '../../components/IconButton.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { useKey } from '../../composables/keys';
import { listOf, t } from '../../i18n';
import { useApp } from '../../stores/app';
import GameButton from './GameButton.vue';
import StandingsTable from './StandingsTable.vue';

const { board } = defineProps<{ board: Board }>();
const app = useApp();
const titles = computed(() => new Map(board.standings.map(({ name, title }) => [name, title])));
const listed = shallowRef<{ title: string; games: GameLine[] } | null>(null);

useKey('escape', () => app.call('closeBoard', null));

async function list(names: string[]) {
  const games = (await app.call('gamesOnBoard', { names })) ?? [];
  if (games.length === 1) return app.call('openFromBoard', { id: games[0].id });
  listed.value = { title: listOf(names.map((name) => shorten(titles.value.get(name) ?? name))), games };
  return undefined;
}
</script>

<template>
  <main class="board">
    <header>
      <IconButton :icon="House" :label="t('table.home')" @press="app.call('closeBoard', null)" />
      <h1 class="clip">{{ shorten(board.title, 60) }}</h1>
      <span v-if="board.unreadable > 0" class="unreadable">{{ t('board.unreadable', { n: board.unreadable }) }}</span>
      <progress
        v-if="board.planned && board.played < board.planned"
        :value="board.played"
        :max="board.planned"
        :aria-label="t('board.progress')"
      />
      <b data-test="played">{{
        board.planned && board.played < board.planned
          ? t('board.playedOf', { played: board.played, all: board.planned })
          : t('board.played', { n: board.played })
      }}</b>
    </header>
    <StandingsTable v-if="board.standings.length > 0" :standings="board.standings" @list="list" />
    <p v-else class="empty soft">{{ t('board.empty') }}</p>
    <aside tabindex="0" :aria-label="t('board.games')">
      <template v-for="part in ['running', 'latest'] as const" :key="part">
        <h2 v-if="board[part].length > 0" class="caption">{{ t(`board.${part}`) }}</h2>
        <GameButton v-for="game in board[part]" :key="game.id" :game :titles />
      </template>
    </aside>
    <ModalDialog v-if="listed" :title="listed.title" width="62rem" @close="listed = null">
      <div class="listed">
        <GameButton v-for="game in listed.games" :key="game.id" :game :titles />
        <p v-if="listed.games.length === 0" class="soft">{{ t('board.played', { n: 0 }) }}</p>
      </div>
    </ModalDialog>
  </main>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: 3.6rem minmax(0, 1fr) / minmax(0, 1fr) 16rem;
  gap: 0 var(--s3);
  height: 100%;
  padding: var(--s1) var(--s3) var(--s3);
}

header {
  display: flex;
  grid-column: span 2;
  gap: var(--s3);
  align-items: center;
  font-size: calc(1.6 * var(--type));
  font-variant-numeric: tabular-nums;
}

h1 {
  flex: 1;
  font-size: calc(2.2 * var(--type));
}

progress {
  width: 14rem;
  accent-color: var(--gold);
}

.unreadable {
  color: var(--warn);
  font-size: calc(1.1 * var(--type));
}

.empty {
  place-self: center;
  max-width: 44rem;
  font-size: calc(2 * var(--type));
  text-align: center;
}

aside {
  display: grid;
  gap: var(--s2);
  align-content: start;
  overflow-y: auto;
}

.caption {
  font-size: calc(1.05 * var(--type));
}

.listed {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--s2);
}
</style>
