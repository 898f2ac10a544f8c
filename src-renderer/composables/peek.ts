import { shallowRef, watch, type Ref } from 'vue';
import type { GameTypes, Seat } from '@shared/games/game';
import { useWindowEvent } from './keys';
import { useTable } from './table';

/** A person's secret, fetched when a key or button goes down and forgotten when it comes up. */
export function usePeek<G extends GameTypes>() {
  const { table, peek } = useTable<G>();
  const held: Ref<{ seat: Seat; secret: G['secret'] } | null> = shallowRef(null);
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

  for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'] as const) useWindowEvent(type, release);
  watch(() => table.value.revision, release);

  /** Listeners for a button that shows the secret while it is pressed. */
  const holding = (seat: Seat) => ({
    pointerdown: () => hold(seat),
    keydown: ({ key, repeat }: KeyboardEvent) => (key === ' ' || key === 'Enter') && !repeat && hold(seat),
  });

  return { held, hold, holding };
}
