import { computed } from 'vue';
import { has } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { useKey } from '../../composables/keys';
import { usePeek } from '../../composables/peek';
import { useTable } from '../../composables/table';

/** A lone person's targets stay up. With several, the window has them only while a key or button is held. */
export function useTargets() {
  const { table, sole, acting } = useTable('labyrinth');
  const { held, hold, holding } = usePeek('labyrinth');
  const isShown = computed(() => sole.value !== null || has(table.value.view, 'openTargets'));
  const seat = computed(() => (table.value.result ? null : (sole.value ?? acting.value)));
  useKey('t', (press) => seat.value !== null && hold(seat.value, press));

  const targets = computed((): readonly Target[] => {
    if (seat.value === null) return [];
    const { remaining, seeks } = table.value.view.players[seat.value];
    // All can see that a player with no cards is going home.
    return remaining === 0 ? ['home'] : (seeks ?? table.value.own?.secret ?? held.value?.secret ?? []);
  });
  /** The same if they are shown unasked. Only then does a question about them betray nothing. */
  const openTargets = computed(() => (isShown.value || targets.value[0] === 'home' ? targets.value : []));
  return { seat, targets, openTargets, isShown, holding };
}
