import { computed, ref, watch } from 'vue';
import type { CardId } from '@shared/games/faraway/cards';
import { useTable } from '../../../composables/table';
import { steady } from '../../../composables/unchanged';

export type Effect = 'meets' | 'feeds' | 'sure' | 'maybe';

/** What the card under the pointer, or in focus, would do for the person to move. */
export function useProspects() {
  const { table, acting, isTracked } = useTable('faraway');
  const pointed = ref<CardId | null>(null);
  watch(
    () => table.value.revision,
    () => (pointed.value = null),
  );

  const prospects = steady(() => {
    const { hasAids, details } = table.value;
    if (acting.value === null || !hasAids) return [];
    // Which quests a card serves is a hint, and a network game has none.
    return isTracked.value
      ? details.prospects.map((prospect) => ({ ...prospect, meets: [], feeds: [] }))
      : details.prospects;
  });
  const prospectOf = (card: CardId | null) => prospects.value.find((prospect) => prospect.card === card);
  const shown = computed(() => prospectOf(pointed.value));

  function effectOn(card: CardId): Effect | undefined {
    const effects = { ...shown.value, ...shown.value?.consequence };
    return (['meets', 'feeds', 'sure', 'maybe'] as const).find((effect) => effects[effect]?.includes(card));
  }

  return { pointed, shown, prospectOf, effectOn };
}
