import { useEventListener } from '@vueuse/core';
import { shallowRef, watch, type Ref } from 'vue';
import type { GameId, Games, Seat } from '@shared/game';
import { useTable } from './table';

/** Listeners for a button that acts as it goes down. */
export const whilePressed = (press: () => unknown) => ({
  pointerdown: press,
  keydown: ({ key, repeat }: KeyboardEvent) => (key === ' ' || key === 'Enter') && !repeat && press(),
});

/** Whenever a key or button comes up, or may have. */
export function useRelease(release: () => void) {
  useEventListener(['pointerup', 'pointercancel', 'keyup', 'blur'], release);
}

/** A person's secret, fetched when a key or button goes down and forgotten when it comes up. */
export function usePeek<Id extends GameId>(game: Id) {
  const { table, peek } = useTable(game);
  const held: Ref<{ seat: Seat; secret: Games[Id]['secret'] } | null> = shallowRef(null);
  let holds = 0;

  async function hold(seat: Seat) {
    const mine = ++holds;
    const secret = await peek(seat);
    if (mine === holds && secret !== null) held.value = { seat, secret };
  }

  function release() {
    holds++;
    held.value = null;
  }

  useRelease(release);
  watch(() => table.value.revision, release);

  /** Listeners for a button that shows the secret while it is pressed. */
  const holding = (seat: Seat) => whilePressed(() => hold(seat));

  return { held, hold, holding };
}
