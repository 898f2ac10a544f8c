<script setup lang="ts" generic="Move extends AnyMove">
// The bar above every game: who must do what, and the controls that all games share.
import { BookOpen, ChartSpline, House, Redo2, Save, ScrollText, Undo2 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed, defineAsyncComponent, provide, watch } from 'vue';
import type { AnyMove } from '@shared/game';
import { Ending } from '@shared/record';
import { keyName, useKey } from '../composables/keys';
import { useTable } from '../composables/table';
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
const PeopleClock = defineAsyncComponent(() => import('./PeopleClock.vue'));
const MatchTools = defineAsyncComponent(() => import('../network/MatchTools.vue'));
const StudyDock = defineAsyncComponent(() => import('../study/StudyDock.vue'));

const { prompt, moveText, showing } = defineProps<{
  /** The game's own sentence, for a person's turn and for the end. */
  prompt: string;
  moveText: (move: Move) => string;
  /** The last move, while the next turn waits for it to be shown. */
  showing?: { seat: number; text: string } | null;
}>();
provide(MOVE_WORDS, { moveText });
const app = useApp();
const { table, people, isTracked, nameOf } = useTable();

const network = computed(() => app.game?.network ?? null);
const isOutOfTime = computed(() => table.value.ending?.reason === 'timeout' && !table.value.match);
const status = computed(() => {
  const { activity, toMove, ending, exercise, left, canRedo } = table.value;
  if (showing) return showing.text;
  if (ending) return endingText(ending);
  if (left && !canRedo) return t(`left.${left}`);
  if (isTracked.value && network.value?.isReconnecting) return t('status.reconnecting');
  if (activity === 'remote' && network.value?.away.includes(toMove ?? -1))
    return t('status.away', { name: nameOf(toMove ?? 0) });
  if (exercise && activity === 'replay') return t('study.exercise.status');
  if (table.value.isCovered) return t('table.handOver', { name: nameOf(toMove ?? 0) });
  if (toMove === null || activity === 'person' || activity === 'finished') return prompt;
  if (activity === 'halted') return t('status.halted');
  if (activity === 'paused' && people.value.includes(toMove)) return t('status.clockPaused', { name: nameOf(toMove) });
  return t(`status.${activity}`, { name: nameOf(toMove) });
});
function endingText({ reason, seat }: Ending): string {
  const ending = t(`ending.${reason}`);
  if (typeof seat !== 'number') return reason === 'illegal-move' ? t('status.disputed') : ending;
  const name = nameOf(seat);
  return isOutOfTime.value ? t('status.outOfTime', { name }) : t('causedBy', { ending, name });
}
const mover = computed(() => showing?.seat ?? (table.value.activity === 'finished' ? null : table.value.toMove));
const canPause = computed(
  () =>
    !isTracked.value &&
    !table.value.exercise &&
    (people.value.length < table.value.seats.length || table.value.clock !== null) &&
    ['person', 'bot', 'paused'].includes(table.value.activity),
);
const control = (action: 'undo' | 'redo') => isTracked.value || app.call('control', { action });

const { isOpen: isStudying } = useStudy();
const toggleStudy = () => (isStudying.value = !isStudying.value && !isTracked.value);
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
      <TableNotes :is-studying />
      <PeopleClock v-if="table.clock && people.length > 0" :clock="table.clock" />
      <div v-if="isOutOfTime" class="after"><AfterGame /></div>
      <BotControls v-if="canPause" />
      <MatchTools v-if="table.match && !table.exercise" :status="network" />
      <slot name="tools" />
      <HintButton v-if="people.length > 0 && table.hasAids && !isTracked && !table.exercise" />
      <IconButton
        v-if="!isTracked"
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
