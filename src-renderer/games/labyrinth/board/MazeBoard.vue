<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import type { Target } from '@shared/games/labyrinth/types';
import { useKeys } from '../../../composables/keys';
import { useDraft } from '../draft';
import BoardCells from './BoardCells.vue';
import BoardPieces from './BoardPieces.vue';
import LastTrails from './LastTrails.vue';
import PushArrows from './PushArrows.vue';
import WalkRoute from './WalkRoute.vue';
import WayLight from './WayLight.vue';

/** Hints and reviews name rows and columns by number. The others have an arrow in that place. */
const NUMBERED = [1, 3, 5, 7];

defineProps<{ targets: readonly Target[]; seeker: number | null }>();
const { pushed, advised, way, lit, wasReminded, misses, move, standing, takeBack, confirm } = useDraft();
const arrows = useTemplateRef('arrows');
const cells = useTemplateRef('cells');

const root = useTemplateRef('root');
// Before the push, the arrows beckon, and after it the cells within reach.
watch(misses, (count) => {
  const wanted = pushed.value ? '.reachable' : '[data-place][aria-disabled=false]';
  for (const element of count > 0 ? (root.value?.querySelectorAll(wanted) ?? []) : [])
    element.animate({ backgroundColor: ['transparent', '#ffd23fcc', 'transparent'] }, { duration: 600, iterations: 2 });
});

const focusWalk = () => cells.value?.focus(move.value?.to ?? standing.value);

function backToArrows() {
  const place = pushed.value;
  takeBack();
  arrows.value?.focus(place);
}

useKeys((key, { target }) => {
  if (key === 'escape' && pushed.value) backToArrows();
  else if (key === 'enter' && !(target as Element).matches('button')) void confirm();
  else if (!key.startsWith('arrow') || (target as Element).matches('[role=log]')) return false;
  else if (pushed.value) focusWalk();
  else backToArrows();
  return true;
});
</script>

<template>
  <div ref="root" class="maze">
    <div class="board">
      <template v-for="n in NUMBERED" :key="n">
        <span class="number above soft" :style="{ '--n': n }" aria-hidden="true">{{ n }}</span>
        <span class="number beside soft" :style="{ '--n': n }" aria-hidden="true">{{ n }}</span>
      </template>
      <BoardPieces :targets :seeker />
      <PushArrows ref="arrows" :targets @pushed="focusWalk" />
      <div class="marks">
        <LastTrails />
        <BoardCells ref="cells" :targets :seeker="seeker" />
        <WayLight v-if="lit" :key="String(wasReminded)" :path="lit" />
        <WalkRoute v-if="way && way.length > 1" :path="way" colour="#f0c674" />
        <WalkRoute v-else-if="advised" :path="advised.sketch" colour="#6fe0ff" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.maze {
  --rim: var(--board-rim, 2.3rem);
  /* Without a GPU, a tile on whole pixels is copied, and any other is filtered. */
  --cell: round(down, (var(--board) - 2 * var(--rim)) / 7, 1px);
  width: var(--board);
  height: var(--board);
  display: grid;
  place-items: center;
  overflow: clip;
  border-radius: var(--radius);
  /* The board's own frame, which is dark in either theme. */
  background: var(--cloth);
  box-shadow:
    inset 0 0.12rem #fff2,
    0 0.2rem var(--shade);
  color: var(--ink);
  color-scheme: dark;
}

.board {
  position: relative;
  width: calc(7 * var(--cell));
  height: calc(7 * var(--cell));
  background: #10141a;
  box-shadow: 0 0 0 0.2rem #10141a;
}

.number {
  --along: calc((var(--n) - 0.5) * var(--cell));
  --across: calc(var(--rim) / -2);
  position: absolute;
  font-size: calc(0.9 * var(--type));
  translate: -50% -50%;

  &.above {
    inset: var(--across) auto auto var(--along);
  }

  &.beside {
    inset: var(--along) auto auto var(--across);
  }
}

/* One layer for all of them: lighting a cell paints no tile again, and each layer more would be blended in every frame. */
.marks {
  position: absolute;
  z-index: 1;
  inset: 0;
  will-change: transform;
}
</style>
