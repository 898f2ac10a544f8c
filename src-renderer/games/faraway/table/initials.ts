import { computed } from 'vue';
import { useTable } from '../../../composables/table';

const letters = new Intl.Segmenter();

/** For each seat, a letter or two that tell it from the others without its colour. */
export function useInitials() {
  const { table } = useTable();
  return computed(() => {
    const names = table.value.seats.map(({ name }) => [...letters.segment(name.trim())].map(({ segment }) => segment));
    const ways = [names.map((name) => name.at(0) ?? ''), names.map((name) => (name.at(0) ?? '') + (name.at(-1) ?? ''))];
    return names.map(
      (_, seat) => ways.find((all) => all.filter((one) => one === all[seat]).length === 1)?.[seat] || String(seat + 1),
    );
  });
}
