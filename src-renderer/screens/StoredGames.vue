<script setup lang="ts">
import { ChevronDown, FileText, Play, Puzzle, Trash2, TriangleAlert, Trophy } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, reactive, shallowRef, watch } from 'vue';
import type { StoredGame, StoredList } from '@shared/table';
import ConfirmDialog from '../components/ConfirmDialog.vue';
import IconButton from '../components/IconButton.vue';
import { vRoving } from '../composables/roving';
import { isolated, listOf, localized, momentText, t } from '../i18n';
import { FIRST_PAGES, PAGE, useApp } from '../stores/app';

const SHELVES = [
  { shelf: 'unfinished', title: 'start.continue', icon: Play },
  { shelf: 'finished', title: 'start.finished', icon: Trophy },
  { shelf: 'puzzles', title: 'start.puzzles', icon: Puzzle },
] as const;

const app = useApp();
const list = shallowRef<StoredList | null>(app.firstStored);
app.firstStored = null;
const most = reactive({ ...FIRST_PAGES });
const doomed = shallowRef<StoredGame | null>(null);

async function refresh() {
  list.value = (await app.call('storedGames', { most })) ?? list.value;
}
watch([most, () => app.storedChanges], refresh, { immediate: list.value === null });
// Another instance may have played meanwhile.
useEventListener('focus', refresh);

const groups = computed(() =>
  SHELVES.flatMap((group) => {
    const { games = [], count = 0 } = list.value?.shelves[group.shelf] ?? {};
    return count > 0 ? [{ ...group, games, older: count - games.length }] : [];
  }),
);

async function resume({ id }: StoredGame) {
  if ((await app.call('continueGame', { id })) === undefined) await refresh();
}

async function discard({ id }: StoredGame) {
  doomed.value = null;
  await app.call('discardGame', { id });
  await refresh();
}

const titleOf = (game: StoredGame) =>
  game.problem !== null
    ? t('start.damaged')
    : game.learning
      ? t(`learning.${game.learning}`)
      : listOf(game.names.map(isolated));
const aboutOf = (game: StoredGame) =>
  game.problem === null
    ? [
        t(`${game.game}.title`),
        ...(game.learning ? [listOf(game.names.map(isolated))] : []),
        localized(game.standing),
      ].join(' · ')
    : localized(game.problem);
</script>

<template>
  <div v-roving class="stored" :aria-busy="list === null">
    <section v-for="group in groups" :key="group.title">
      <h2 v-if="group.games.length > 0" class="caption">{{ t(group.title) }}</h2>
      <ul>
        <li v-for="game in group.games" :key="game.id" class="panel">
          <button type="button" class="entry" data-rove data-test="stored-game" @click="resume(game)">
            <component :is="game.problem ? TriangleAlert : group.icon" aria-hidden="true" />
            <b class="clip">{{ titleOf(game) }}</b>
            <time v-if="game.problem === null" class="soft">{{ momentText(game.savedAt) }}</time>
            <small class="clip soft">{{ aboutOf(game) }}</small>
          </button>
          <IconButton class="soft" data-rove :icon="Trash2" :label="t('start.discard')" @press="doomed = game" />
        </li>
      </ul>
      <button
        v-if="group.older > 0"
        type="button"
        class="button quiet"
        data-rove
        data-test="older"
        @click="most[group.shelf] = most[group.shelf] * 2 || PAGE"
      >
        <ChevronDown aria-hidden="true" />{{
          t(group.games.length > 0 ? 'start.older' : 'start.morePuzzles', { n: group.older })
        }}
      </button>
    </section>
    <p v-if="list?.unread" class="soft" role="status">{{ t('start.unread', { n: list.unread }) }}</p>
    <section v-if="app.settings.recentFiles.length > 0">
      <h2 class="caption">{{ t('start.recent') }}</h2>
      <ul>
        <li v-for="path in app.settings.recentFiles" :key="path" class="panel">
          <button type="button" class="entry" data-rove :title="path" @click="app.call('openRecent', { path })">
            <FileText aria-hidden="true" />
            <b class="clip">{{ path.split(/[\\/]/).at(-1) }}</b>
            <small class="clip soft">{{ path }}</small>
          </button>
        </li>
      </ul>
    </section>
    <ConfirmDialog
      v-if="doomed"
      :title="t('start.discardTitle')"
      :subject="titleOf(doomed)"
      :detail="t('start.discardDetail')"
      :answer="t('start.discard')"
      @confirm="discard(doomed)"
      @close="doomed = null"
    />
  </div>
</template>

<style scoped>
.stored {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s4);
  margin: calc(-1 * var(--s1));
  padding: var(--s1);
  overflow-y: auto;

  &:not(:has(section)) {
    display: none;
  }
}

li {
  display: flex;
  align-items: center;
  margin-top: var(--s2);
  padding-right: var(--s2);

  &:hover {
    background: var(--panel-high);
  }
}

.entry {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr) auto;
  column-gap: var(--s3);
  align-items: center;
  min-width: 0;
  padding: var(--s2) var(--s3);
  border-radius: inherit;
  text-align: left;

  .lucide {
    grid-row: span 2;
    color: var(--gold);
  }
}

small,
time {
  font-size: calc(0.875 * var(--type));
}

small {
  grid-column: 2 / -1;
}
</style>
