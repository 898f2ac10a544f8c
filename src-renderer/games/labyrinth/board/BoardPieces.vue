<script setup lang="ts">
// Tiles and pawns, drawn where the state puts them. Motion only plays the way there.
import { computed, useTemplateRef, watch } from 'vue';
import { sameCell, TILES, type Cell } from '@shared/games/labyrinth/tiles';
import { PREVIEW_MS } from '@shared/games/labyrinth/timing';
import type { Target } from '@shared/games/labyrinth/types';
import { prefersStillness } from '../../../composables/motion';
import { useTable } from '../../../composables/table';
import { pawnUrl } from '../art';
import { useDraft } from '../draft';
import { useLastTurn } from '../last-turn';
import { at, outside } from './geometry';
import TileFace from './TileFace.vue';

/** Where pawns stand that share a cell, in per cent of it. */
const HUDDLES = [
  [[0, 0]],
  [
    [-19, 0],
    [19, 0],
  ],
  [
    [0, -19],
    [-22, 17],
    [22, 17],
  ],
  [
    [-21, -21],
    [21, -21],
    [-21, 21],
    [21, 21],
  ],
];

const { targets, seeker } = defineProps<{ targets: readonly Target[]; seeker: number | null }>();
const { table } = useTable('labyrinth');
const { layout, tiles, shown, holds } = useDraft();
const root = useTemplateRef('root');

const { turn: lastTurn, times, lying } = useLastTurn();

/** By the tiles' numbers. The spare lies where it fell out. */
const cells = computed(() => {
  const byId: Cell[] = [];
  layout.value.tiles.forEach((ids, row) => ids.forEach((id, column) => (byId[id] = [row, column])));
  const push = shown.value ?? lastTurn.value;
  byId[layout.value.spare] = push ? outside(push, true) : [-1, 1];
  return byId;
});
const isFixed = ([row, column]: Cell) => row % 2 === 0 && column % 2 === 0;
const homeAt = (cell: Cell) => TILES.homes.find((home) => sameCell(home.at, cell))?.colour;

function treasureOn(id: number): number | null {
  const end = lastTurn.value?.path.at(-1);
  return (end && sameCell(cells.value[id], end) ? lying.value : null) ?? tiles.value[id].treasure;
}
const isTarget = (id: number) =>
  id === layout.value.spare
    ? targets.some((target) => target === tiles.value[id].treasure)
    : holds(cells.value[id], targets, seeker ?? 0);

/** On a treasure, a lone pawn steps aside and several stand in the corners, so that it stays in sight. */
const ASIDE = { transform: 'translate(-22%, 18%) scale(.6)' };
const CORNERS = ['-31%, 29%', '31%, 29%', '-31%, -29%', '31%, -29%'];

function huddle(seat: number) {
  const { pawns } = layout.value;
  const company = [...pawns.keys()].filter((other) => sameCell(pawns[other], pawns[seat]));
  const [row, column] = pawns[seat];
  if (tiles.value[layout.value.tiles[row][column]].treasure !== null)
    return company.length === 1 ? ASIDE : { transform: `translate(${CORNERS[company.indexOf(seat)]}) scale(.44)` };
  const [x, y] = HUDDLES[company.length - 1][company.indexOf(seat)];
  return { transform: `translate(${x}%, ${y}%) scale(${company.length > 1 ? 0.56 : 0.74})` };
}

const glides = new Map<string, Animation | undefined>();

function glide(selector: string, way: Cell[], duration: number, more: PropertyIndexedKeyframes = {}) {
  const element = root.value?.querySelector(selector);
  glides.get(selector)?.finish();
  glides.set(selector, element?.animate({ transform: way.map(at), ...more }, { duration, easing: 'ease-in-out' }));
}

const isNext = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

watch(
  () => ({ cells: cells.value, pawns: layout.value.pawns, spare: layout.value.spare, cursor: table.value.cursor }),
  (now, before) => {
    if (prefersStillness()) return;
    const turn = now.cursor === before.cursor + 1 ? lastTurn.value : undefined;
    const push = shown.value ?? turn;
    const slideMs = turn ? times.value.slide : PREVIEW_MS;
    now.cells.forEach((cell, id) => {
      const from = id === before.spare && id !== now.spare && push ? outside(push) : before.cells[id];
      const fades = id === now.spare && !shown.value;
      if (isNext(from, cell)) glide(`[data-tile="${id}"]`, [from, cell], slideMs, fades ? { opacity: [1, 0] } : {});
    });
    now.pawns.forEach((cell, seat) => {
      const path = turn?.seat === seat ? turn.path : [cell];
      const walkMs = path.length > 1 ? times.value.walk : 0;
      if (sameCell(before.pawns[seat], cell) && path.length === 1) return;
      const offset = [
        0,
        ...path.map((_, i) => (slideMs + (walkMs * i) / (path.length - 1 || 1)) / (slideMs + walkMs || 1)),
      ];
      glide(`[data-pawn="${seat}"]`, [before.pawns[seat], ...path], slideMs + walkMs, { offset });
    });
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="root" class="pieces" aria-hidden="true">
    <TileFace
      v-for="(cell, id) in cells"
      :key="id"
      class="piece"
      :class="{ fallen: id === layout.spare, gone: id === layout.spare && !shown }"
      :data-tile="id"
      :style="`transform: ${at(cell)}`"
      :open="tiles[id].open"
      :treasure="treasureOn(id)"
      :is-target="isTarget(id)"
      :fixed="isFixed(cell)"
      :home="homeAt(cell)"
    />
    <div
      v-for="(cell, seat) in layout.pawns"
      :key="`pawn ${seat}`"
      class="piece pawn"
      :data-pawn="seat"
      :data-at="cell"
      :style="{ transform: at(cell) }"
    >
      <img :src="pawnUrl(table.view.players[seat].pawn)" alt="" :style="huddle(seat)" />
    </div>
  </div>
</template>

<style scoped>
.pieces {
  pointer-events: none;
}

.piece {
  position: absolute;
  width: var(--cell);
  height: var(--cell);
  /* Painted once, and from then on only moved. */
  will-change: transform;
  background: #10141a;
}

.fallen {
  opacity: 0.45;
}

.gone {
  opacity: 0;
}

.pawn {
  z-index: 2;
  background: none;

  img {
    width: 100%;
    transition: transform 0.2s;
  }
}
</style>
