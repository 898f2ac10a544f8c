import { computed, shallowRef, watch, type Ref } from 'vue';
import type { Reply } from '@shared/ipc';
import type { Review } from '@shared/study';
import type { TableSnapshot } from '@shared/table';
import { callMain } from '../ipc';
import { usePolling } from './polling';

/** What main has found out about the line on the table, while the study is open. */
export function useReview(table: Readonly<Ref<TableSnapshot>>, isOpen: Ref<boolean>) {
  const latest = shallowRef<Review | null>(null);
  const polling = usePolling((reply: Reply<Review>) => {
    latest.value = 'answer' in reply ? reply.answer : null;
    return isOpen.value && typeof latest.value?.progress === 'number';
  });
  const ask = (action: 'look' | 'start' | 'cancel') =>
    polling.start(
      () => callMain('review', { action }),
      () => callMain('review', { action: 'look' }),
    );

  watch([isOpen, () => table.value.revision], () => isOpen.value && ask('look'));
  const fits = () => !table.value.exercise && latest.value?.line === table.value.timeline.line;
  return { review: computed(() => (fits() ? latest.value : null)), ask };
}
