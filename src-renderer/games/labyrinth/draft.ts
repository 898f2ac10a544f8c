// The half-made turn of the person to move, and the board as it would then be. It knows no rule.
import { computed, inject, provide, ref, shallowRef, watch, type InjectionKey, type Ref } from 'vue';
import { has, sameCell, samePlace, turnsOf, type Cell, type Place, type Tile } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { useTable } from '../../composables/table';
import { useApp } from '../../stores/app';
import { useAdvice } from '../../study/study';

/** `targets` are the mover's, if this window may know them without being asked. */
function createDraft(targets: Readonly<Ref<readonly Target[]>>) {
  const app = useApp();
  const { table, acting: toAct, isShowing, play } = useTable('labyrinth');
  const acting = computed(() => (isShowing.value ? null : toAct.value));
  const open = ref(table.value.view.spare.open);
  const pointed = shallowRef<Place | null>(null);
  const pushed = shallowRef<Place | null>(null);
  const picked = shallowRef<Cell | null>(null);

  const hovered = shallowRef<Cell | null>(null);
  /** The player was about to stop short of the target, and has been shown the way. That happens once in a turn. */
  const wasReminded = ref(false);
  /** Counts the clicks that could do nothing. Each makes the board point at what can be done. */
  const misses = ref(0);

  function takeBack() {
    pointed.value = pushed.value = picked.value = hovered.value = null;
  }
  watch(
    () => table.value.revision,
    () => {
      takeBack();
      [wasReminded.value, misses.value] = [false, 0];
      open.value = table.value.view.spare.open;
    },
    { flush: 'sync' },
  );

  const previewOf = (place: Place | null) => table.value.details.previews.find((preview) => samePlace(preview, place));
  const advice = useAdvice('labyrinth');
  /** Whether the player has turned the spare since this advice came. */
  const hasTurned = ref(false);
  watch(
    () => JSON.stringify(advice.value?.move),
    () => (hasTurned.value = false),
  );
  /** The advice, unless the player is trying something else. */
  const advised = computed(() => {
    const own = acting.value === null ? null : (pushed.value ?? pointed.value);
    const move = advice.value?.move;
    const agrees = !move
      ? !own
      : (!own || samePlace(move, own)) && (move.open === open.value || !(pushed.value || hasTurned.value));
    return agrees && !isShowing.value ? advice.value : null;
  });
  const shownOpen = computed(() => advised.value?.move.open ?? open.value);
  /** The push that the board shows. Once one is made, pointing at other arrows leaves the board still. */
  const shown = computed(() =>
    previewOf(advised.value?.move ?? (acting.value === null ? null : (pushed.value ?? pointed.value))),
  );
  const layout = computed(() => shown.value?.layout ?? table.value.details.layout);

  /** By their numbers, with the spare as it is turned now. */
  const tiles = computed(() => {
    const { view, details } = table.value;
    const byId: Tile[] = [];
    details.layout.tiles.forEach((ids, row) => ids.forEach((id, column) => (byId[id] = view.board[row][column])));
    byId[details.layout.spare] = { ...view.spare, open: shownOpen.value };
    return byId;
  });

  const moves = computed(() =>
    table.value.legal.filter((move) => samePlace(move, shown.value ?? null) && move.open === shownOpen.value),
  );
  const moveTo = (cell: Cell | null) => moves.value.find(({ to }) => cell && sameCell(to, cell));
  const standing = computed(() => layout.value.pawns[acting.value ?? 0]);
  /** Staying, unless a cell was picked that is still within reach. */
  const move = computed(() => (pushed.value ? (moveTo(picked.value) ?? moveTo(standing.value)) : undefined));

  const wayTo = (cell: Cell | null | undefined) =>
    shown.value?.walks
      .find((walk) => walk.open === shownOpen.value)
      ?.paths.find((path) => cell && sameCell(path[path.length - 1], cell));
  /** To the cell that is pointed at, or else to the one that is picked. */
  const way = computed(() => (pushed.value ? (wayTo(hovered.value) ?? wayTo(move.value?.to)) : undefined));

  /** On the board as it is shown, unless another layout is given. */
  function holds(cell: Cell, sought: readonly Target[], seat: number, within = layout.value): boolean {
    const { treasure } = tiles.value[within.tiles[cell[0]][cell[1]]];
    return sought.some((target) =>
      target === 'home' ? sameCell(cell, table.value.view.players[seat].home) : target === treasure,
    );
  }

  function rotate(step: number) {
    const turns = turnsOf(open.value);
    if (acting.value === null) return;
    open.value = turns[(turns.indexOf(shownOpen.value) + step + turns.length) % turns.length];
    hasTurned.value = true;
  }

  function push(place: Place) {
    if (acting.value === null || !previewOf(place)) return;
    if (!pushed.value && advised.value && samePlace(place, advised.value.move)) open.value = shownOpen.value;
    [pushed.value, picked.value, misses.value] = [place, null, 0];
  }

  const arrives = ({ to }: { to: Cell }) => holds(to, targets.value, acting.value ?? 0);
  /** After the push, a move that ends on a target, unless the chosen one does. A puzzle has an aim of its own. */
  const missed = computed(() => {
    const mayHelp = table.value.hasAids && app.game?.learning?.kind !== 'puzzle';
    return mayHelp && move.value && !arrives(move.value) ? moves.value.find(arrives) : undefined;
  });
  /** With the children's open targets, or for the one seat that is helped, the way is lit at once. */
  const lit = computed(() =>
    wasReminded.value || table.value.isHelped || has(table.value.view, 'openTargets')
      ? wayTo(missed.value?.to)
      : undefined,
  );

  const miss = () => acting.value !== null && misses.value++;

  function confirm() {
    if (!move.value) miss();
    else if (missed.value && !wasReminded.value) wasReminded.value = true;
    else void play(move.value);
  }

  return {
    acting,
    hovered,
    wasReminded,
    lit,
    misses,
    miss,
    way,
    holds,
    previewOf,
    open: shownOpen,
    pointed,
    pushed,
    picked,
    advised,
    shown,
    layout,
    tiles,
    move,
    standing,
    moveTo,
    rotate,
    push,
    takeBack,
    confirm,
  };
}

const KEY: InjectionKey<ReturnType<typeof createDraft>> = Symbol('draft');

export function provideDraft(targets: Readonly<Ref<readonly Target[]>>) {
  const draft = createDraft(targets);
  provide(KEY, draft);
  return draft;
}

export const useDraft = () => inject(KEY) as ReturnType<typeof createDraft>;
