import { computed, onBeforeUnmount, ref, watch } from 'vue';
import { FLIGHT_MS, prefersStillness } from '../../../composables/motion';
import { useTable } from '../../../composables/table';
import { useStudy } from '../../../study/study';

/**
 * Who has the large area: the player to move, or whoever was enlarged. While bots move, the last person
 * keeps it. The table turns only once the last move has landed, so that one thing happens at a time.
 */
export function useLargeSeat() {
  const { table, people, acting } = useTable();
  const { isOpen: isStudying } = useStudy();
  const isBrowsing = computed(() => isStudying.value && table.value.canRedo);
  const due = computed(() => (people.value.length > 0 && !isBrowsing.value ? acting.value : table.value.toMove));
  const atHand = ref(due.value ?? people.value[0] ?? 0);
  const enlarged = ref<number | null>(null);
  let turning: ReturnType<typeof setTimeout> | undefined;

  const turn = () => (atHand.value = due.value ?? atHand.value);
  watch([() => table.value.revision, isBrowsing], () => {
    clearTimeout(turning);
    if (acting.value !== null) enlarged.value = null;
    if (prefersStillness()) turn();
    else turning = setTimeout(turn, FLIGHT_MS);
  });
  onBeforeUnmount(() => clearTimeout(turning));

  return {
    enlarged,
    large: computed(() => enlarged.value ?? atHand.value),
    isTurning: computed(() => due.value !== null && due.value !== atHand.value),
  };
}
