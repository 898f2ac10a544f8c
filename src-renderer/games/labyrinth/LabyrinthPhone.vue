<script setup lang="ts">
import { RotateCw, Undo2 } from '@lucide/vue';
import { useTable } from '../../composables/table';
import PhoneFrame from '../../device/PhoneFrame.vue';
import { t } from '../../i18n';
import HelpRing from './board/HelpRing.vue';
import MazeBoard from './board/MazeBoard.vue';
import PawnIcon from './board/PawnIcon.vue';
import TileFace from './board/TileFace.vue';
import { useHelp } from './help';
import { provideLabyrinth } from './labyrinth-table';
import ConfirmButton from './panels/ConfirmButton.vue';
import PlayerCard from './panels/PlayerCard.vue';
import TargetCard from './panels/TargetCard.vue';
import WinnerPanel from './panels/WinnerPanel.vue';
import { moveText, sidesOf } from './sentences';

const { table, sole } = useTable('labyrinth');
const { goal, draft, part, lines, seatColours, prompt, showing } = provideLabyrinth();
const { acting, open, pushed, rotate, takeBack } = draft;
const { mustTurn } = useHelp(goal.targets, draft);
</script>

<template>
  <PhoneFrame :prompt :move-text :showing :lines :style="seatColours">
    <template #own>
      <WinnerPanel v-if="table.result && !part" class="inset" :winner="table.result.winner" />
      <div v-else class="held inset">
        <PawnIcon :piece="table.view.players[sole ?? 0].pawn" />
        <TargetCard class="goal" :goal is-flat />
        <button
          type="button"
          class="spare"
          data-test="spare"
          data-repeats
          :data-open="open"
          :aria-label="t('labyrinth.turn.spareLabel', { sides: sidesOf(open) })"
          :aria-disabled="acting === null"
          @click="rotate(1)"
        >
          <HelpRing v-if="mustTurn"><RotateCw aria-hidden="true" /></HelpRing>
          <RotateCw v-if="acting !== null" aria-hidden="true" />
          <TileFace
            class="tile"
            :open
            :treasure="table.view.spare.treasure"
            :is-target="goal.targets.value.some((target) => target === table.view.spare.treasure)"
          />
        </button>
      </div>
      <div><MazeBoard class="whole" :targets="goal.targets.value" :seeker="goal.seat.value" /></div>
    </template>
    <template #table>
      <PlayerCard v-for="(_, seat) in table.seats" :key="seat" class="inset" :seat />
    </template>
    <template #dock="{ isOwnPage }">
      <div v-if="isOwnPage && pushed" class="dock">
        <button type="button" class="button" data-test="take-back" @click="takeBack">
          <Undo2 aria-hidden="true" />{{ t('back') }}
        </button>
        <ConfirmButton />
      </div>
    </template>
  </PhoneFrame>
</template>

<style scoped>
.inset {
  margin-inline: var(--s2);
}

.held {
  --chip: 4.6rem;
  display: flex;
  gap: var(--s2);
  align-items: center;
}

.goal {
  flex: 1;
  min-width: 0;
}

.ring {
  z-index: 1;
  left: -0.4rem;
}

.spare {
  position: relative;
  display: flex;
  flex: none;
  gap: var(--s1);
  align-items: center;
  color: var(--gold);
  font-size: 1.3rem;
}

.tile {
  width: var(--chip);
  height: var(--chip);
}

/* Seven tiles for a finger fill all but this rim of the narrowest phone. */
.whole {
  --board: 100cqw;
  --board-rim: 26px;
}

.dock {
  display: grid;
  grid-template-columns: auto minmax(0, 20rem);
  gap: var(--s2);
  justify-content: center;
  padding: var(--s1) var(--s2);
}
</style>
