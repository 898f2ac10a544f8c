// The main process's monotonic clock, on which all its deadlines are. The time of day can jump, so it is never used.
import { useIntervalFn } from '@vueuse/core';
import { ref, type Ref } from 'vue';

let offset = 0;
const mainTime = () => performance.now() + offset;

/** For a moment that the main process has just told. */
export function setMainTime(now: number): void {
  offset = now - performance.now();
}

export function useMainTime(intervalMs: number): Readonly<Ref<number>> {
  const now = ref(mainTime());
  useIntervalFn(() => (now.value = mainTime()), intervalMs);
  return now;
}
