// The one memory that all threads share. There is no heap: everything has a fixed place.

/** Set to 1 to end the search. */
export const STOP: usize = 0;
export const CARDS: usize = 1024;
export const POSITION: usize = 8192;
export const TABLE: usize = 65536;
export const TABLE_BYTES: usize = 32 << 20;
export const THREADS: usize = TABLE + TABLE_BYTES;
export const THREAD_BYTES: usize = 33 << 20;

// A position, as master/kernel.ts writes it. Lists of cards are bytes; a hand or centre ends at the first 0 of id + 1.
export const AT_PLAYERS: usize = POSITION;
export const AT_ROUND: usize = POSITION + 1;
export const AT_COLLECTING: usize = POSITION + 2;
export const AT_DONE: usize = POSITION + 3;
export const AT_DECK_SIZE: usize = POSITION + 4;
/** Set if the sampler is to take the others for players who mind only their own fame. */
export const AT_SELFISH: usize = POSITION + 5;
/** 8 bytes for each round. */
export const AT_CENTRES: usize = POSITION + 16;
export const AT_DECK: usize = POSITION + 80;
/** 24 bytes for each player: the hand, then the regions, then the sanctuaries. */
export const AT_CARDS: usize = POSITION + 128;
/** For each first decision of the player to move, a mask of the second decisions that may follow. */
export const AT_ALLOWED: usize = POSITION + 288;

// Offsets in a thread's own part.
export const OWN_DECK: usize = 0;
export const OWN_TALLY: usize = 1024;
export const OWN_PATH: usize = 4096;
export const OWN_SEATS: usize = 8192;
export const OWN_ROWS: usize = 16384;
export const OWN_LAST_ROWS: usize = 32768;
export const OWN_HISTORY: usize = 65536;
export const OWN_MERIT: usize = 131072;
export const OWN_LAST_CARDS: usize = 262144;
export const OWN_TREE: usize = 1 << 20;
export const TREE_BYTES: usize = 32 << 20;

export let own: usize = 0;

export function attach(thread: i32): void {
  own = THREADS + <usize>thread * THREAD_BYTES;
}

export function isStopped(): bool {
  return atomic.load<i32>(STOP) !== 0;
}
