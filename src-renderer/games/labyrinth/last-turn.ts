// The last turn, while the table shows its parts one after another.
import { computed, inject, onBeforeUnmount, provide, ref, watch, type InjectionKey } from 'vue';
import { timesOf } from '@shared/games/labyrinth/timing';
import { useTable } from '../../composables/table';
import { playSound } from '../../sound';

type Part = 'slide' | 'walk' | 'find';

function createLastTurn() {
  const { table, isShowing } = useTable('labyrinth');
  const events = computed(() => {
    const { log } = table.value;
    return log.slice(
      Math.max(
        0,
        log.findLastIndex(({ type }) => type === 'turn'),
      ),
    );
  });
  const turn = computed(() => events.value.find((event) => event.type === 'turn'));
  const found = computed(() => events.value.find((event) => event.type === 'found'));
  const times = computed(() => timesOf(events.value));
  const reached = ref<Part>('find');
  /** Null once all is shown. */
  const part = computed(() => (isShowing.value ? reached.value : null));

  let timers: ReturnType<typeof setTimeout>[] = [];
  const stop = () => timers.forEach(clearTimeout);
  watch(
    () => table.value.cursor,
    (cursor, before) => {
      stop();
      if (cursor !== before + 1) return;
      const { slide, walk } = times.value;
      reached.value = 'slide';
      playSound('slide');
      timers = [setTimeout(() => (reached.value = 'walk'), slide), setTimeout(arrive, slide + walk)];
    },
    { flush: 'sync' },
  );
  function arrive() {
    reached.value = 'find';
    if (table.value.result) playSound('win');
    else if (found.value) playSound('gain');
  }
  onBeforeUnmount(stop);

  return {
    turn,
    times,
    part,
    found,
    /** The treasure that was found, for as long as it is still seen on its tile. */
    lying: computed(() => (part.value === 'slide' || part.value === 'walk' ? found.value?.treasure : undefined)),
  };
}

const KEY: InjectionKey<ReturnType<typeof createLastTurn>> = Symbol('last turn');

export function provideLastTurn() {
  const lastTurn = createLastTurn();
  provide(KEY, lastTurn);
  return lastTurn;
}

export const useLastTurn = () => inject(KEY) as ReturnType<typeof createLastTurn>;
