<script setup lang="ts" generic="Move extends AnyMove">
// The bar above every game: who must do what, and the controls that all games share.
import { House } from '@lucide/vue';
import { computed, defineAsyncComponent, provide, watch } from 'vue';
import type { AnyMove } from '@shared/game';
import { useStatus, type Showing } from '../composables/status';
import { useTable } from '../composables/table';
import { isDevice } from '../device/kind';
import { t } from '../i18n';
import { playSound } from '../sound';
import { useApp } from '../stores/app';
import AfterGame from '../study/AfterGame.vue';
import { useStudy } from '../study/study';
import { MOVE_WORDS } from '../study/words';
import BarButton from './BarButton.vue';
import HandOver from './HandOver.vue';
import SeatBadge from './SeatBadge.vue';
import SecretQuestion from './SecretQuestion.vue';
import TableControls from './TableControls.vue';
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
const { table, isTracked } = useTable();

const network = computed(() => app.game?.network ?? null);
const { status, mover, isCutShort } = useStatus(
  () => prompt,
  () => showing,
);
const { isOpen: isStudying } = useStudy();

watch(
  () => isTracked.value && table.value.activity === 'person',
  (isOurTurn) => isOurTurn && playSound('turn'),
);
</script>

<template>
  <div class="frame" :class="{ studying: isStudying }" :data-cursor="table.cursor" :data-activity="table.activity">
    <header>
      <BarButton
        v-if="!isDevice"
        :icon="House"
        :label="t(app.viewingPlayers ? 'back' : 'table.start')"
        :about="t(app.viewingPlayers ? 'table.toPlayers' : 'table.home')"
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
      <MatchTools v-if="table.match && !table.exercise" :status="network" />
      <DevicesButton v-if="app.game?.devices" :status="app.game.devices" />
      <TableControls><slot name="tools" /></TableControls>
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
  margin: 0 calc(-1 * var(--s3)) 0.35rem;
  padding: 0 var(--s2);
  background: var(--panel);
  box-shadow:
    0 0.07rem var(--edge),
    0 0.2rem color-mix(in srgb, var(--shade) 50%, transparent);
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
  max-height: 2.3em;
  overflow: hidden;
  font-size: min(1.15 * var(--type), 1.25rem);
  line-height: 1.15;
  overflow-wrap: anywhere;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
