import { shallowRef, watch, type Ref } from 'vue';
import type { GameId, Games, Seat } from '@shared/game';
import { useHold, whilePressed } from './hold';
import { useTable } from './table';

/** A person's secret, fetched when a key or button goes down and forgotten when it comes up. */
export function usePeek<Id extends GameId>(game: Id) {
  const { table, peek, uncover } = useTable(game);
  const held: Ref<{ seat: Seat; secret: Games[Id]['secret'] } | null> = shallowRef(null);
  let holds = 0;

  async function hold(seat: Seat, press: Event) {
    if (table.value.guarded.includes(seat)) return uncover(seat);
    begin(press);
    const mine = ++holds;
    const secret = await peek(seat);
    if (mine === holds && secret !== null) held.value = { seat, secret };
  }

  const { begin, end } = useHold(() => {
    holds++;
    held.value = null;
  });
  watch(() => table.value.revision, end);

  /** Listeners for a button that shows the secret while it is pressed. */
  const holding = (seat: Seat) => whilePressed((press) => hold(seat, press));

  return { held, hold, holding };
}
