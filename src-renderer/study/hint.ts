import { computed, ref, shallowRef, watch, type Ref } from 'vue';
import type { Reply } from '@shared/ipc';
import type { Hint } from '@shared/study';
import { useHold } from '../composables/hold';
import type { TableContext } from '../composables/table';
import { callMain } from '../ipc';
import { usePolling } from './polling';

/** A hint is for one turn, unless it `stays`. One that would betray a secret is fetched only while it is held. */
export function useHint({ table, acting, isTracked, uncover }: TableContext, stays: Ref<boolean>) {
  const isWanted = ref(false);
  const { isHeld, isByPointer, begin, end } = useHold();
  const hint = shallowRef<Hint | null>(null);
  /** Which of its moves the table points out. */
  const pointed = ref(0);

  const isOffered = computed(
    () => acting.value !== null && table.value.hasAids && !isTracked.value && !table.value.exercise,
  );
  const isGuarded = computed(() => acting.value !== null && table.value.guarded.includes(acting.value));
  const isOpen = computed(() => isWanted.value && isOffered.value && !isGuarded.value);
  const needsHolding = computed(() => table.value.isSecretTurn);

  const polling = usePolling((reply: Reply<Hint | null>) => {
    hint.value = 'answer' in reply ? reply.answer : null;
    return hint.value?.isThinking ?? false;
  });

  watch(
    () => table.value.revision,
    () => {
      end();
      isWanted.value &&= stays.value;
    },
    { flush: 'sync' },
  );
  watch(
    () => isOpen.value && (isHeld.value || !needsHolding.value) && table.value.revision,
    (revision) => {
      polling.stop();
      [hint.value, pointed.value] = [null, 0];
      if (revision) void polling.start(() => callMain('hint', { revision }));
    },
  );

  function close() {
    isWanted.value = false;
    void callMain('stopHint', null);
  }

  /** The hint's key or button went down. */
  function press(event: Event) {
    if (!isOffered.value) return;
    if (isGuarded.value) return void uncover();
    if (isWanted.value && !needsHolding.value) return close();
    isWanted.value = true;
    begin(event);
  }

  return { hint, pointed, isOffered, isOpen, isHeld, isByPointer, needsHolding, press, close };
}
