<script setup lang="ts" generic="Move extends AnyMove">
// The bar above every game: who must do what, and the controls that all games share.
import { BookOpen, ChartSpline, House, Redo2, Save, ScrollText, Settings, Undo2 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, defineAsyncComponent, provide, watch } from 'vue';
import type { AnyMove } from '@shared/game';
import { keyName, useKey } from '../composables/keys';
import { useStatus, type Showing } from '../composables/status';
import { useTable } from '../composables/table';
import { isDevice } from '../device/kind';
import { t } from '../i18n';
import { playSound } from '../sound';
import { useApp } from '../stores/app';
import AfterGame from '../study/AfterGame.vue';
import HintButton from '../study/HintButton.vue';
import { useStudy } from '../study/study';
import { MOVE_WORDS } from '../study/words';
import BotControls from './BotControls.vue';
import HandOver from './HandOver.vue';
import IconButton from './IconButton.vue';
import SeatBadge from './SeatBadge.vue';
import SecretQuestion from './SecretQuestion.vue';
import SoundButton from './SoundButton.vue';
import TableNotes from './TableNotes.vue';
import ThinkingClock from './ThinkingClock.vue';

const TurnClock = defineAsyncComponent(() => import('../network/TurnClock.vue'));
const DevicesButton = defineAsyncComponent(() => import('../device/host/DevicesButton.vue'));
const PeopleClock = defineAsyncComponent(() => import('./PeopleClock.vue'));
const MatchTools = defineAsyncComponent(() => import('../network/MatchTools.vue'));
const StudyDock = defineAsyncComponent(() => import('../study/StudyDock.vue'));

const { prompt, moveText, showing } = defineProps<{
  /** The game's own sentence, for a person's turn and for the end. */
  prompt: string;
  moveText: (move: Move) => string;
  showing?: Showing;
}>();
provide(MOVE_WORDS, { moveText });
const app = useApp();
const { table, people, isTracked } = useTable();

const network = computed(() => app.game?.network ?? null);
const { status, mover, isCutShort } = useStatus(
  () => prompt,
  () => showing,
);
/** A game that runs elsewhere cannot be steered from here. */
const isElsewhere = computed(() => isTracked.value || isDevice);
const canPause = computed(
  () =>
    !isElsewhere.value &&
    !table.value.exercise &&
    (table.value.seats.some(({ bot }) => bot !== null) || table.value.clock !== null) &&
    ['person', 'remote', 'bot', 'paused'].includes(table.value.activity),
);
const control = (action: 'undo' | 'redo') => isElsewhere.value || app.call('control', { action });

const { isOpen: isStudying } = useStudy();
const toggleStudy = () => (isStudying.value = !isStudying.value && !isElsewhere.value);
useKey('a', toggleStudy);

const toggleLog = () => app.prefer({ showLog: !app.settings.showLog });
useKey('l', toggleLog);

watch(
  () => isTracked.value && table.value.activity === 'person',
  (isOurTurn) => isOurTurn && playSound('turn'),
);

// The menu has the other usual shortcut for redo.
useEventListener('keydown', (event) => event.ctrlKey && keyName(event) === 'y' && app.modals === 0 && control('redo'));
</script>

<template>
  <div class="frame" :class="{ studying: isStudying }" :data-cursor="table.cursor" :data-activity="table.activity">
    <header>
      <IconButton
        v-if="!isDevice"
        :icon="House"
        :label="t(app.viewingPlayers ? 'table.toPlayers' : 'table.home')"
        :keys="t('keys.ctrl', { key: 'W' })"
        @press="app.call('closeGame', null)"
      />
      <slot name="progress" />
      <div class="status">
        <SeatBadge v-if="mover !== null" :seat="mover" :bot="table.seats[mover].bot !== null" />
        <h1 aria-live="polite">{{ status }}</h1>
        <HandOver v-if="table.isCovered || table.canCover" :key="table.revision" />
        <TurnClock v-if="network && isTracked" :status="network" />
        <ThinkingClock v-else-if="table.activity === 'bot' && !showing" :key="table.revision" />
      </div>
      <TableNotes :is-studying="isStudying || isDevice" />
      <PeopleClock v-if="table.clock && table.seats.some(({ bot }) => bot === null)" :clock="table.clock" />
      <div v-if="isCutShort" class="after"><AfterGame /></div>
      <BotControls v-if="canPause" />
      <MatchTools v-if="table.match && !table.exercise" :status="network" />
      <DevicesButton v-if="app.game?.devices" :status="app.game.devices" />
      <slot name="tools" />
      <HintButton v-if="people.length > 0 && table.hasAids && !isTracked && !table.exercise" />
      <IconButton
        v-if="!isElsewhere"
        :icon="ChartSpline"
        :label="t('study.toggle')"
        keys="A"
        :aria-pressed="isStudying"
        data-test="study"
        @press="toggleStudy"
      />
      <IconButton
        :icon="ScrollText"
        :label="t('table.log')"
        keys="L"
        :aria-pressed="app.settings.showLog"
        data-test="log"
        @press="toggleLog"
      />
      <SoundButton />
      <span class="divider" />
      <IconButton
        v-if="isDevice"
        :icon="Settings"
        :label="t('settings.title')"
        data-test="settings"
        @press="app.dialog = 'settings'"
      />
      <template v-else>
        <IconButton
          :icon="Undo2"
          data-repeats
          :label="t('table.undo')"
          :keys="t('keys.ctrl', { key: 'Z' })"
          :off="!table.canUndo"
          @press="control('undo')"
        />
        <IconButton
          :icon="Redo2"
          data-repeats
          :label="t('table.redo')"
          :keys="t('keys.ctrl', { key: 'Y' })"
          :off="!table.canRedo"
          @press="control('redo')"
        />
        <IconButton
          :icon="Save"
          :label="t('table.save')"
          :keys="t('keys.ctrl', { key: 'S' })"
          :off="isTracked"
          data-test="save"
          @press="app.call('save', { askWhere: false })"
        />
      </template>
      <IconButton :icon="BookOpen" :label="t('rules')" keys="F1" @press="app.dialog = 'rules'" />
    </header>
    <main :aria-busy="Boolean(showing)"><slot /></main>
    <StudyDock v-if="isStudying" />
    <SecretQuestion />
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: 3.25rem minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  padding: 0 var(--s3) var(--s3);
}

.after {
  display: flex;
  gap: var(--s2);
  margin-right: var(--s2);
}

/* The page's scale follows these sizes; see tokens.css. */
:global(:root:has(.studying)) {
  --beside: 22;
  --below: 12.5;
}

.studying {
  grid-template: 3.25rem minmax(0, 1fr) calc(var(--below) * 1rem) / minmax(0, 1fr) calc(var(--beside) * 1rem);
}

header {
  display: flex;
  grid-column: 1 / -1;
  gap: 0.1rem;
  align-items: center;
}

.divider {
  height: 1.3rem;
  margin: 0 var(--s1);
  border-left: 0.07rem solid var(--edge);
}

.status {
  display: flex;
  flex: 1 1 26rem;
  gap: var(--s2);
  align-items: center;
  min-width: 0;
  margin: 0 var(--s3);
}

h1 {
  max-height: 2.5em;
  overflow: hidden;
  font-size: calc(1.15 * var(--type));
  overflow-wrap: anywhere;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
