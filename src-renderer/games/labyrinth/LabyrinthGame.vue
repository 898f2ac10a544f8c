<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed, watch } from 'vue';
import { has } from '@shared/games/labyrinth/tiles';
import ConfirmDialog from '../../components/ConfirmDialog.vue';
import GameLog from '../../components/GameLog.vue';
import TableFrame from '../../components/TableFrame.vue';
import { useKeys } from '../../composables/keys';
import { useTable } from '../../composables/table';
import { t } from '../../i18n';
import AfterGame from '../../study/AfterGame.vue';
import HintPanel from '../../study/HintPanel.vue';
import { PAWN_COLOURS } from './art/pawns';
import MazeBoard from './board/MazeBoard.vue';
import { provideDraft } from './draft';
import { provideFaces } from './faces';
import { provideLastTurn } from './last-turn';
import PlayerCard from './panels/PlayerCard.vue';
import TurnPanel from './panels/TurnPanel.vue';
import { logLine, moveText } from './sentences';
import { useTargets } from './target';

/** A touchpad sends many small steps for one swipe. */
const WHEEL_PAUSE_MS = 140;

const { table, nameOf, logLines } = useTable('labyrinth');
const goal = useTargets();
provideFaces(table.value.view);
const { pushed, doubt, rotate, confirm } = provideDraft(goal.openTargets);
const { turn, part, found } = provideLastTurn();
const lines = logLines((event) => logLine(event, nameOf));

const seatColours = Object.fromEntries(
  table.value.view.players.map(({ pawn }, seat) => [`--seat-${seat}`, PAWN_COLOURS[pawn].ink]),
);

const prompt = computed(() => {
  const { result, toMove, view } = table.value;
  const end = has(view, 'noWayHome') ? 'foundAll' : 'over';
  return t(`labyrinth.prompt.${result ? end : pushed.value ? 'walk' : 'push'}`, {
    name: nameOf(result?.winner ?? toMove ?? 0),
  });
});
const showing = computed(() => {
  const event = (part.value === 'find' && found.value) || (part.value && turn.value);
  return event && { seat: event.seat, text: logLine(event, nameOf).text };
});
const feat = computed(() => {
  const { finds, turns } = table.value.details.journeys[table.value.result?.winner ?? 0];
  return {
    treasures: t('labyrinth.player.treasures', { n: finds.length }),
    turns: t('labyrinth.player.turns', { n: turns }),
  };
});

let lastWheel = 0;
function onWheel({ deltaY, timeStamp }: WheelEvent) {
  if (deltaY === 0 || timeStamp - lastWheel < WHEEL_PAUSE_MS) return;
  lastWheel = timeStamp;
  rotate(Math.sign(deltaY));
}
useKeys((key, { shiftKey }) => {
  if (key === 'r') rotate(shiftKey ? -1 : 1);
  return key === 'r';
});

// A new turn starts at the arrows, which any arrow key then reaches.
watch(
  () => table.value.revision,
  () => document.activeElement?.closest('.maze') && (document.activeElement as HTMLElement).blur(),
);
</script>

<template>
  <TableFrame :prompt="prompt" :move-text="moveText" :showing :style="seatColours">
    <div class="room">
      <div class="labyrinth">
        <div class="column">
          <PlayerCard v-for="(_, seat) in table.seats" :key="seat" :seat="seat" />
        </div>
        <MazeBoard
          :targets="goal.targets.value"
          :seeker="goal.seat.value"
          @wheel.passive="onWheel"
          @contextmenu.prevent="rotate(1)"
        />
        <div class="column">
          <section v-if="table.result && !part" class="winner panel" data-test="winner">
            <Crown aria-hidden="true" />
            <h2>{{ t('labyrinth.player.wins', { name: nameOf(table.result.winner) }) }}</h2>
            <p>{{ t('labyrinth.player.after', feat) }}</p>
            <div class="next"><AfterGame /></div>
          </section>
          <TurnPanel v-else :goal="goal" @wheel.passive="onWheel" @contextmenu.prevent="rotate(1)" />
          <HintPanel />
          <GameLog :lines="lines" />
        </div>
      </div>
    </div>
    <ConfirmDialog
      v-if="doubt === 'asking'"
      :title="t('labyrinth.turn.short.title')"
      :detail="t('labyrinth.turn.short.detail')"
      :answer="t('labyrinth.turn.short.answer')"
      is-discouraged
      @confirm="((doubt = 'asked'), confirm())"
      @close="doubt = 'asked'"
    />
  </TableFrame>
</template>

<style scoped>
.room {
  display: grid;
  place-items: center;
  container-type: size;
}

.labyrinth {
  --board: min(100cqh, 100cqw - 39.5rem);
  display: grid;
  grid-template: var(--board) / minmax(0, 22rem) auto minmax(0, 22rem);
  gap: 0.65rem;
  justify-content: center;
  width: 100%;
}

.column {
  display: flex;
  flex-direction: column;
  gap: var(--s2);
  min-height: 0;
}

.winner {
  display: grid;
  gap: var(--s2);
  justify-items: center;
  padding: var(--s5) var(--s3);
  text-align: center;

  > .lucide,
  h2 {
    color: var(--gold);
    font-size: calc(1.8 * var(--type));
    overflow-wrap: anywhere;
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--s2);
    margin-top: var(--s3);
  }
}
</style>
