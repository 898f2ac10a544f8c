<script setup lang="ts">
// Where each other player last pushed and walked. One unit is one cell.
import { computed } from 'vue';
import { SIZE } from '@shared/games/labyrinth/tiles';
import { useTable } from '../../../composables/table';
import { PAWN_COLOURS, SIGNS } from '../art/pawns';
import { useDraft } from '../draft';
import { useLastTurn } from '../last-turn';
import { outside } from './geometry';

/** Each seat keeps to its own side of a corridor. */
const LANES = [-0.19, 0.19, -0.1, 0.1];

const { table } = useTable('labyrinth');
const { turn, part } = useLastTurn();
const { shown } = useDraft();

const trails = computed(() => {
  const { log, view, toMove } = table.value;
  return view.players.flatMap(({ pawn }, seat) => {
    const last = log.findLast((event) => event.type === 'turn' && event.seat === seat);
    if (last?.type !== 'turn' || seat === (part.value ? turn.value?.seat : toMove)) return [];
    // One on the edge of the board, where the spare came in.
    const [y, x] = outside(last).map((value) => Math.max(-0.04, Math.min(SIZE + 0.04, value + 0.5)));
    const along = -0.33 + 0.22 * seat;
    // A sign for each step lies where two tiles meet, so that it covers no treasure.
    const steps = last.path.slice(1).map(([row, column], i) => {
      const [before, lane] = [last.path[i], LANES[seat]];
      const across = row === before[0] ? [0, lane] : [lane, 0];
      return [(column + before[1] + 1) / 2 + across[0], (row + before[0] + 1) / 2 + across[1]];
    });
    const pushed = last.side === 'top' || last.side === 'bottom' ? [x + along, y] : [x, y + along];
    return { seat, colour: PAWN_COLOURS[pawn].body, sign: SIGNS[pawn], places: [pushed, ...steps] };
  });
});
</script>

<template>
  <svg class="trails" :class="{ faint: shown }" :viewBox="`0 0 ${SIZE} ${SIZE}`" fill="none" aria-hidden="true">
    <g v-for="{ seat, colour, sign, places } in trails" :key="seat" :data-trail="seat" :fill="colour">
      <path v-for="(place, i) in places" :key="i" :d="sign" :transform="`translate(${place}) scale(0.019)`" />
    </g>
  </svg>
</template>

<style scoped>
.trails {
  position: absolute;
  inset: 0;
  overflow: visible;
  stroke: #10141a;
  stroke-linejoin: round;
  stroke-width: 1.6;
  pointer-events: none;
}

/* A push on trial has moved the tiles that they ran over. */
.faint {
  opacity: 0.35;
}
</style>
