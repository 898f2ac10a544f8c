// What the latest moves have changed, from the log, which everybody may see.
import { shallowRef, watch } from 'vue';
import type { CardId } from '@shared/games/faraway/cards';
import { isNextMove } from '../../../composables/paced';
import { useTable } from '../../../composables/table';
import { steady } from '../../../composables/unchanged';
import { playSound } from '../../../sound';

export function useNews() {
  const { table, people } = useTable('faraway');

  /** What bots and peers have collected since the last reveal. */
  const taken = steady(() => {
    const { log } = table.value;
    return log
      .slice(log.findLastIndex(({ type }) => type === 'played') + 1)
      .flatMap((event) =>
        (event.type === 'took' || event.type === 'sanctuary') && !people.value.includes(event.seat) ? event.card : [],
      );
  });

  /** The cards that the last move has revealed. */
  const revealed = shallowRef<CardId[]>([]);
  watch(
    table,
    (now, before) => {
      const { cursor, log } = now;
      if (cursor === before.cursor) return;
      const events = isNextMove(before, now) ? log.slice(before.log.length) : [];
      revealed.value = events.flatMap((event) => (event.type === 'played' ? event.card : []));
      if (events.length > 0) playSound(revealed.value.length > 0 ? 'reveal' : 'lay');
    },
    { flush: 'sync' },
  );

  return { taken, revealed };
}
