import { ROOM_BYTES, ROOMS, STOP, THREAD_BYTES, THREADS } from './layout';

/** Where this thread's own part begins. */
export let own: usize = 0;
/** Likewise its room, if it is one that samples. */
export let room: usize = 0;

export function attach(thread: i32): void {
  own = THREADS + <usize>thread * THREAD_BYTES;
  room = ROOMS + <usize>thread * ROOM_BYTES;
}

export function isStopped(): bool {
  return atomic.load<i32>(STOP) !== 0;
}
