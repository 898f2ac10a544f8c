<script setup lang="ts">
// Where each other player last pushed and walked. One unit is one cell.
import { computed } from 'vue';
import { SIZE, type Cell } from '@shared/games/labyrinth/tiles';
import { useTable } from '../../../composables/table';
import { PAWN_COLOURS } from '../art/pawns';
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
    const point = ([row, column]: Cell) => [column + 0.5 + LANES[seat], row + 0.5 + LANES[seat]];
    // A bar on the edge of the board, where the spare came in.
    const [y, x] = outside(last).map((value) => Math.max(-0.04, Math.min(SIZE + 0.04, value + 0.5)));
    const [from, to] = [-0.42 + 0.21 * seat, -0.21 + 0.21 * seat];
    const bar =
      last.side === 'top' || last.side === 'bottom' ? `M${x + from} ${y}H${x + to}` : `M${x} ${y + from}V${y + to}`;
    return { seat, colour: PAWN_COLOURS[pawn].body, points: last.path.map(point), bar };
  });
});
</script>

<template>
  <svg class="trails" :class="{ faint: shown }" :viewBox="`0 0 ${SIZE} ${SIZE}`" fill="none" aria-hidden="true">
    <g v-for="{ seat, colour, points, bar } in trails" :key="seat" :data-trail="seat">
      <g v-for="(more, stroke) in { '#10141a': 0.035, [colour]: 0 }" :key="stroke" :stroke="stroke">
        <path :d="bar" :stroke-width="0.13 + more" />
        <template v-if="points.length > 1">
          <polyline :points="points.join(' ')" :stroke-width="0.075 + more" stroke-dasharray="0 0.1667" />
          <circle :cx="points[0][0]" :cy="points[0][1]" r="0.1" :stroke-width="0.05 + more" />
        </template>
      </g>
    </g>
  </svg>
</template>

<style scoped>
.trails {
  position: absolute;
  inset: 0;
  overflow: visible;
  stroke-linecap: round;
  pointer-events: none;
}

/* A push on trial has moved the tiles that they ran over. */
.faint {
  opacity: 0.35;
}
</style>
