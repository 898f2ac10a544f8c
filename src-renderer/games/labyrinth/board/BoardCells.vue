<script setup lang="ts">
// What lies over the tiles: where one can walk, where one will, and the target.
import { Footprints } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { sameCell, SIZE, type Cell } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { useTable } from '../../../composables/table';
import { t } from '../../../i18n';
import { useDraft } from '../draft';
import { useFaces } from '../faces';
import { cellName, treasureName } from '../sentences';
import { stepFrom } from './geometry';

const CELLS = Array.from({ length: SIZE * SIZE }, (_, i): Cell => [Math.floor(i / SIZE), i % SIZE]);

const { targets, seeker } = defineProps<{ targets: readonly Target[]; seeker: number | null }>();
const { table, nameOf } = useTable('labyrinth');
const { acting, layout, tiles, shown, pushed, picked, hovered, move, standing, moveTo, holds, miss, confirm } =
  useDraft();
const faceOf = useFaces();
const root = useTemplateRef('root');

const tileAt = ([row, column]: Cell) => tiles.value[layout.value.tiles[row][column]];
const isTarget = (cell: Cell) => holds(cell, targets, seeker ?? 0);
const isChosen = (cell: Cell) => move.value !== undefined && sameCell(cell, move.value.to);

function labelOf(cell: Cell): string {
  const { open, treasure } = tileAt(cell);
  const about = table.value.view.players.flatMap(({ home }, seat) => [
    ...(sameCell(home, cell) ? [t('labyrinth.board.home', { name: nameOf(seat) })] : []),
    ...(sameCell(layout.value.pawns[seat], cell) ? [nameOf(seat)] : []),
  ]);
  if (treasure !== null) about.unshift(treasureName(faceOf(treasure)));
  if (moveTo(cell)) about.push(t('labyrinth.board.reachable'));
  return [cellName({ cell, open }), ...about].join(', ');
}

const focus = (cell: Cell) => root.value?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
const pick = (cell: Cell) => pushed.value && moveTo(cell) && (picked.value = cell);

function onKey(event: KeyboardEvent, cell: Cell) {
  const next = stepFrom(cell, event.key);
  if (event.key.startsWith('Arrow') || event.key === 'Enter') event.preventDefault();
  if (next) {
    hovered.value = null;
    focus(next);
    pick(next);
  } else if (event.key === 'Enter' && !event.repeat && pick(cell)) void confirm();
}

defineExpose({ focus });
</script>

<template>
  <div ref="root" class="cells" role="group" :aria-label="t('labyrinth.board.label')">
    <button
      v-for="cell in CELLS"
      :key="String(cell)"
      type="button"
      :data-cell="cell"
      :class="{ reachable: moveTo(cell), beyond: shown && acting !== null && !moveTo(cell), target: isTarget(cell) }"
      :tabindex="sameCell(cell, move?.to ?? standing) ? 0 : -1"
      :title="tileAt(cell).treasure === null ? undefined : treasureName(faceOf(tileAt(cell).treasure ?? 0))"
      :aria-label="labelOf(cell)"
      :aria-disabled="!pushed || !moveTo(cell)"
      :aria-pressed="isChosen(cell)"
      @click="pick(cell) || miss()"
      @pointerenter="hovered = cell"
      @pointerleave="hovered = null"
      @keydown="onKey($event, cell)"
    >
      <Footprints v-if="isChosen(cell) && !sameCell(cell, standing)" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
/* The board is the same in either theme. */
.cells {
  color-scheme: dark;
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: repeat(7, 1fr) / repeat(7, 1fr);
}

button {
  position: relative;
  outline-offset: -0.2rem;
  cursor: default;

  &[aria-disabled='false'] {
    cursor: pointer;

    &:hover {
      box-shadow: inset 0 0 0 0.16rem var(--gold);
    }
  }

  &[aria-pressed='true'],
  &[aria-pressed='true']:hover {
    box-shadow: inset 0 0 0 0.28rem var(--gold);
  }
}

.beyond {
  background: #0b101670;
}

/* A mark of its own, so that reach is not told by brightness alone. */
.reachable::before {
  position: absolute;
  top: 7%;
  left: 7%;
  width: 12%;
  height: 12%;
  border-radius: 50%;
  background: var(--gold);
  box-shadow: 0 0 0 0.12rem var(--table);
  content: '';
}

.lucide {
  position: absolute;
  right: 0;
  bottom: 0;
  width: 34%;
  height: 34%;
  padding: 0.15rem;
  border-top-left-radius: var(--s2);
  background: var(--gold);
  color: var(--table);
}
</style>
