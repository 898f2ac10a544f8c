import { STOP, THREAD_BYTES, THREADS } from './layout';

/** Where this thread's own part begins. */
export let own: usize = 0;

export function attach(thread: i32): void {
  own = THREADS + <usize>thread * THREAD_BYTES;
}

export function isStopped(): bool {
  return atomic.load<i32>(STOP) !== 0;
}
