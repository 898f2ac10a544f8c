import { computed, shallowRef, watch } from 'vue';
import { has } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { useKey } from '../../composables/keys';
import { usePeek } from '../../composables/peek';
import { useTable } from '../../composables/table';

/** A lone person's targets stay up. With several, the window has them only while a key or button is held. */
export function useTargets() {
  const { table, people, acting, peek } = useTable('labyrinth');
  const { held, hold, holding } = usePeek('labyrinth');
  // An exercise brings its own people to the same table.
  const isAlone = computed(() => people.value.length === 1);
  const isShown = computed(() => isAlone.value || has(table.value.view, 'openTargets'));
  const seat = computed(() => (table.value.result ? null : isAlone.value ? people.value[0] : acting.value));
  const own = shallowRef<Target[] | null>(null);

  async function lookAgain(revision: number) {
    const targets = isAlone.value ? await peek(people.value[0]) : null;
    if (revision === table.value.revision) own.value = targets;
  }
  watch(() => table.value.revision, lookAgain, { immediate: true });
  useKey('t', (press) => seat.value !== null && hold(seat.value, press));

  const targets = computed((): readonly Target[] => {
    if (seat.value === null) return [];
    const { remaining, seeks } = table.value.view.players[seat.value];
    // All can see that a player with no cards is going home.
    return remaining === 0 ? ['home'] : (seeks ?? own.value ?? held.value?.secret ?? []);
  });
  /** The same if they are shown unasked. Only then does a question about them betray nothing. */
  const openTargets = computed(() => (isShown.value || targets.value[0] === 'home' ? targets.value : []));
  return { seat, targets, openTargets, isShown, holding };
}
