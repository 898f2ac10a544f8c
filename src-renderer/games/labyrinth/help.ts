// For the one seat that is helped: which pushes open a way to a target.
import { computed, type Ref } from 'vue';
import { samePlace, type Place } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { useTable } from '../../composables/table';
import { useDraft } from './draft';

export function useHelp(targets: Readonly<Ref<readonly Target[]>>, { acting, open, holds, previewOf } = useDraft()) {
  const { table } = useTable('labyrinth');

  const arrivals = computed(() => {
    const [{ isHelped, legal }, seat] = [table.value, acting.value];
    if (!isHelped || seat === null) return [];
    return legal.filter((move) => holds(move.to, targets.value, seat, previewOf(move)?.layout));
  });
  const asItLies = computed(() => arrivals.value.filter((move) => move.open === open.value));

  return {
    opensWay: (place: Place) => asItLies.value.some((move) => samePlace(move, place)),
    mustTurn: computed(() => arrivals.value.length > 0 && asItLies.value.length === 0),
  };
}
