import { computed } from 'vue';
import type { Seat } from '@shared/game';
import { useTable } from '../../../composables/table';

/** Whose hand lies on the stage: while cards are chosen, that of the person at this screen who is next, or was last. */
export function useStagedSeat() {
  const { table, people } = useTable('faraway');
  return computed((): Seat | null => {
    const { view, toMove } = table.value;
    if (view.phase !== 'explore' && view.phase !== 'keep') return null;
    const isHere = (seat: Seat) => people.value.includes(seat);
    const waiting = view.order.slice(view.order.indexOf(toMove ?? -1));
    return waiting.find(isHere) ?? view.order.findLast(isHere) ?? null;
  });
}
