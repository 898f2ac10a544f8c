// For the one seat that is helped: which pushes open a way to a target. It only reads the previews, and knows no rule.
import { computed, type Ref } from 'vue';
import { sameCell, samePlace, type Place } from '@shared/games/labyrinth/tiles';
import type { Target } from '@shared/games/labyrinth/types';
import { useTable } from '../../composables/table';
import { useDraft } from './draft';

export function useHelp(targets: Readonly<Ref<readonly Target[]>>, { acting, open, tiles } = useDraft()) {
  const { table } = useTable('labyrinth');

  const arrivals = computed(() => {
    const { isHelped, legal, details, view } = table.value;
    if (!isHelped || acting.value === null) return [];
    const { home } = view.players[acting.value];
    return legal.filter((move) => {
      const [row, column] = move.to;
      const tile = details.previews.find((preview) => samePlace(preview, move))?.layout.tiles[row][column];
      return targets.value.some((target) =>
        target === 'home' ? sameCell(move.to, home) : tile !== undefined && tiles.value[tile].treasure === target,
      );
    });
  });
  const asItLies = computed(() => arrivals.value.filter((move) => move.open === open.value));

  return {
    opensWay: (place: Place) => asItLies.value.some((move) => samePlace(move, place)),
    mustTurn: computed(() => arrivals.value.length > 0 && asItLies.value.length === 0),
  };
}
