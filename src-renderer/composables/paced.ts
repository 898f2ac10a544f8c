// One thing at a time: the next move reaches the table only when the last has been shown.
import { onBeforeUnmount, ref, shallowRef, watch, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/table';
import type { GameUi } from '../games/game-ui';
import { useApp } from '../stores/app';
import { prefersStillness } from './motion';
import { withUnchanged } from './unchanged';

/** A table that is further behind the game catches up at once. */
const MOST_WAITING = 4;
const PRELUDE_MS = 200;

/** Whether play has gone on by one move, with any that were chosen ahead of their turn and have followed it. */
export const isNextMove = (before: TableSnapshot, { cursor }: TableSnapshot): boolean =>
  cursor === before.cursor + 1 || ((before.choosing.length > 0 || before.toMove === null) && cursor > before.cursor);

export function usePaced(latest: Readonly<Ref<TableSnapshot>>, preludeTo: GameUi['prelude']) {
  const app = useApp();
  const table = shallowRef(latest.value);
  /** Whether the table is still showing the move that led to it. */
  const isShowing = ref(false);
  const waiting: TableSnapshot[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isAnimated = () => app.settings.speed !== 'instant' && !prefersStillness();

  function show(next: TableSnapshot) {
    const before = table.value;
    const isPaced = isNextMove(before, next) && next.showMs > 0 && isAnimated();
    const prelude = isPaced && preludeTo?.(before, next);
    if (prelude) waiting.unshift(next);
    table.value = withUnchanged(before, prelude || next);
    if (next.cursor === before.cursor && isShowing.value) return;
    clearTimeout(timer);
    isShowing.value = isPaced;
    if (isPaced) timer = setTimeout(goOn, prelude ? PRELUDE_MS : next.showMs);
  }

  function goOn() {
    isShowing.value = false;
    for (let next; !isShowing.value && (next = waiting.shift());) show(next);
  }

  watch(
    latest,
    (next, last) => {
      // Whoever steps through a game sets the pace, and so does a person who moves early.
      const isPlayedOn = next.cursor >= last.cursor && !last.canRedo && last.activity !== 'person';
      if (isShowing.value && isPlayedOn && waiting.length < MOST_WAITING) return void waiting.push(next);
      waiting.length = 0;
      show(next);
    },
    { flush: 'sync' },
  );
  onBeforeUnmount(() => clearTimeout(timer));

  return { table, isShowing };
}
