import { computed, ref, watch } from 'vue';
import type { CardId } from '@shared/games/faraway/cards';
import { useTable } from '../../../composables/table';

export type Effect = 'meets' | 'feeds';

/** What the card under the pointer, or in focus, would do for the quests of the person to move. */
export function useProspects() {
  const { table, acting } = useTable('faraway');
  const pointed = ref<CardId | null>(null);
  watch(
    () => table.value.revision,
    () => (pointed.value = null),
  );

  // This is a hint too, and a network game has none.
  const prospectOf = (card: CardId | null) =>
    acting.value === null || table.value.isLocked
      ? undefined
      : table.value.details.prospects.find((prospect) => prospect.card === card);
  const shown = computed(() => prospectOf(pointed.value));
  const effectOn = (quest: CardId): Effect | undefined =>
    (['meets', 'feeds'] as const).find((effect) => shown.value?.[effect].includes(quest));

  return { pointed, prospectOf, effectOn };
}
