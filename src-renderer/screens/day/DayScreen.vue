<script setup lang="ts">
// For a projector: a tournament day's pairings and standings, with the tutor's controls.
import { ChevronLeft, ChevronRight, FileText, House, Pause, Play, Printer } from '@lucide/vue';
import { useTimestamp } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import type { DayBoard, DayGame } from '@shared/day';
import { shorten } from '@shared/names';
import type { Board } from '@shared/standings';
import ChoiceBar from '../../components/ChoiceBar.vue';
import ConfirmDialog from '../../components/ConfirmDialog.vue';
import IconButton from '../../components/IconButton.vue';
import { useKey } from '../../composables/keys';
import { isolated, listOf, localized, t } from '../../i18n';
import { useApp } from '../../stores/app';
import StandingsTable from '../board/StandingsTable.vue';
import GamesDialog from './GamesDialog.vue';
import PairingCard from './PairingCard.vue';
import RunDialog from './RunDialog.vue';

const { board, day } = defineProps<{ board: Board; day: DayBoard }>();
const app = useApp();
const now = useTimestamp({ interval: 1000 });
const titles = computed(() => new Map(day.groups.map(({ name, title }) => [name, shorten(title, 60)])));
const namesOf = (names: string[]) => listOf(names.map((name) => isolated(titles.value.get(name) ?? name)));
const excluded = computed(() => board.standings.flatMap((one) => (one.excluded ? one.name : [])));

const page = ref<'pairings' | 'standings'>('pairings');
watch(
  () => day.state === 'over',
  (isOver) => (page.value = isOver ? 'standings' : 'pairings'),
  { immediate: true },
);
const round = ref(1);
watch(
  () => day.round,
  (latest) => (round.value = latest),
  { immediate: true },
);

/** A replay from an earlier round stands with the present one, where its groups look. */
const tables = computed(() => {
  const all = [...Map.groupBy(day.games, (game) => `${game.round} ${game.table}`).values()];
  const isAwaited = ({ state }: DayGame) => state !== 'settled' && state !== 'dropped';
  return all.filter((games) => games[0].round === round.value || (round.value === day.round && games.some(isAwaited)));
});
const columns = computed(() => Math.max(2, Math.min(5, Math.ceil(Math.sqrt(tables.value.length)))));
const byes = computed(() => day.byes.flatMap((bye) => (bye.round === round.value ? bye.name : [])));

const asking = ref<'run' | 'stop' | null>(null);
const listed = shallowRef<{ names: string[]; round?: number } | null>(null);
const listedGames = computed(() => {
  const { names = [], round: only } = listed.value ?? {};
  return day.games.filter(
    (game) => names.every((name) => game.names.includes(name)) && game.round === (only ?? game.round),
  );
});
const listedGroup = computed(() => board.standings.find(({ name }) => name === String(listed.value?.names)));

function stop() {
  asking.value = null;
  void app.call('stopDay', null);
}
const leave = () => day.isHere || app.call('closeBoard', null);
useKey('escape', leave);
</script>

<template>
  <main class="day" :data-day="day.state">
    <header>
      <IconButton v-if="!day.isHere" :icon="House" :label="t('table.home')" @press="leave" />
      <h1 class="clip">
        {{ day.state === 'over' ? t('day.over') : t('day.roundOf', { round: day.round, rounds: day.rounds }) }}
      </h1>
      <ChoiceBar
        v-model="page"
        :label="t('day.title')"
        :choices="['pairings', 'standings'] as const"
        :name-of="(one) => t(one === 'pairings' ? 'day.pairings' : 'board.open')"
      />
      <button
        type="button"
        class="button quiet"
        data-test="sheets"
        @click="app.call('openDayPage', { page: 'sheets' })"
      >
        <Printer aria-hidden="true" />{{ t('day.sheets') }}
      </button>
      <button
        type="button"
        class="button quiet"
        data-test="page"
        @click="app.call('openDayPage', { page: 'standings' })"
      >
        <FileText aria-hidden="true" />{{ t('day.page') }}
      </button>
      <button
        v-if="day.isHere"
        type="button"
        class="button"
        data-test="stop"
        @click="day.state === 'over' ? stop() : (asking = 'stop')"
      >
        <Pause aria-hidden="true" />{{ t('day.stop') }}
      </button>
      <button
        v-else-if="day.state === 'resting'"
        type="button"
        class="button primary"
        data-test="run"
        @click="asking = 'run'"
      >
        <Play aria-hidden="true" />{{ t('day.run') }}
      </button>
    </header>

    <template v-if="page === 'pairings'">
      <div class="line venue">
        <span class="clip">{{ t('day.address') }} <code data-test="server">{{ day.server }}</code></span>
        <small v-if="day.state === 'resting'" class="warn">{{ t('day.resting') }}</small>
        <small class="line rounds">
          <IconButton :icon="ChevronLeft" :label="t('day.earlier')" :off="round === 1" @press="round--" />
          {{ t('day.round', { n: round }) }}
          <IconButton :icon="ChevronRight" :label="t('day.later')" :off="round === day.round" @press="round++" />
        </small>
      </div>
      <div class="tables" :style="{ '--columns': columns }">
        <PairingCard
          v-for="games in tables"
          :key="games[0].id"
          :games
          :titles
          :excluded
          :now
          @click="listed = games[0]"
        />
      </div>
      <footer role="status">
        <p v-if="byes.length > 0" class="clip">{{ t('day.byes', { names: namesOf(byes) }) }}</p>
        <p v-for="(said, i) in day.turnedAway" :key="i" class="clip warn">{{ localized(said) }}</p>
      </footer>
    </template>
    <div v-else class="results">
      <StandingsTable :standings="board.standings" @list="listed = { names: $event }" />
      <aside tabindex="0" :aria-label="t('day.rules.title')">
        <p v-for="(said, i) in day.notes" :key="i" data-test="note">{{ localized(said) }}</p>
        <h2 class="caption">{{ t('day.rules.title') }}</h2>
        <p v-for="(said, i) in [day.headline, ...day.rules]" :key="i" class="soft">{{ localized(said) }}</p>
      </aside>
    </div>

    <GamesDialog
      v-if="listed"
      :title="namesOf(listed.names)"
      :games="listedGames"
      :titles
      :group="listedGroup"
      @close="listed = null"
    />
    <RunDialog v-if="asking === 'run'" :planned="day.venue" @close="asking = null" />
    <ConfirmDialog
      v-if="asking === 'stop'"
      :title="t('day.stop')"
      :detail="t('day.stopHint')"
      :answer="t('day.stop')"
      @confirm="stop"
      @close="asking = null"
    />
  </main>
</template>

<style scoped>
.day {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  height: 100%;
  padding: var(--s1) var(--s3) var(--s3);
}

header {
  display: flex;
  flex: none;
  gap: var(--s2);
  align-items: center;
  height: 3.2rem;
  white-space: nowrap;
}

h1 {
  flex: 1;
  font-size: calc(2.2 * var(--type));
}

.venue {
  font-size: calc(1.7 * var(--type));
  white-space: nowrap;

  code {
    color: var(--gold);
    font-weight: 700;
  }

  small {
    font-size: calc(1.15 * var(--type));
  }
}

.tables {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(4.6em, 6.5em);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: var(--s2);
  min-height: 0;
  overflow-y: auto;
  font-size: calc(0.5rem + 4rem / var(--columns));
}

.results {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22rem;
  gap: var(--s3);
  min-height: 0;
}

aside {
  display: grid;
  gap: var(--s2);
  align-content: start;
  overflow-y: auto;
  overflow-wrap: anywhere;
}

footer {
  font-size: calc(1.15 * var(--type));
}

.warn {
  color: var(--warn);
}
</style>
