import { computed, shallowRef, watch } from 'vue';
import type { Target } from '@shared/games/labyrinth/types';
import { useKey } from '../../composables/keys';
import { usePeek } from '../../composables/peek';
import { useTable } from '../../composables/table';

/** A lone person's target stays up. With several, the window has it only while a key or button is held. */
export function useTarget() {
  const { table, people, acting, peek } = useTable('labyrinth');
  const { held, hold, holding } = usePeek('labyrinth');
  const isAlone = people.value.length === 1;
  const seat = computed(() => (table.value.result ? null : isAlone ? people.value[0] : acting.value));
  const own = shallowRef<Target | null>(null);

  async function lookAgain(revision: number) {
    const target = isAlone ? await peek(people.value[0]) : null;
    if (revision === table.value.revision) own.value = target;
  }
  watch(() => table.value.revision, lookAgain, { immediate: true });
  useKey('t', (press) => seat.value !== null && hold(seat.value, press));

  const target = computed(() => {
    if (seat.value === null) return null;
    // All can see that a player with no cards is going home.
    if (isAlone || table.value.view.players[seat.value].remaining > 0) return own.value ?? held.value?.secret ?? null;
    return 'home';
  });
  /** The same if it is shown unasked. Only then does a question about it betray nothing. */
  const openTarget = computed(() => (isAlone || target.value === 'home' ? target.value : null));
  return { seat, target, openTarget, isAlone, holding };
}
