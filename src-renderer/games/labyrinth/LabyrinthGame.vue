<script setup lang="ts">
import { watch } from 'vue';
import GameLog from '../../components/GameLog.vue';
import TableFrame from '../../components/TableFrame.vue';
import { useKeys } from '../../composables/keys';
import { useTable } from '../../composables/table';
import HintPanel from '../../study/HintPanel.vue';
import MazeBoard from './board/MazeBoard.vue';
import { provideLabyrinth } from './labyrinth-table';
import PlayerCard from './panels/PlayerCard.vue';
import TurnPanel from './panels/TurnPanel.vue';
import WinnerPanel from './panels/WinnerPanel.vue';
import { moveText } from './sentences';

/** A touchpad sends many small steps for one swipe. */
const WHEEL_PAUSE_MS = 140;

const { table } = useTable('labyrinth');
const { goal, draft, part, lines, seatColours, prompt, showing } = provideLabyrinth();
const { rotate } = draft;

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
          <WinnerPanel v-if="table.result && !part" :winner="table.result.winner" />
          <TurnPanel v-else :goal="goal" @wheel.passive="onWheel" @contextmenu.prevent="rotate(1)" />
          <HintPanel />
          <GameLog :lines="lines" />
        </div>
      </div>
    </div>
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
</style>
