// What all threads have proved, kept from turn to turn. A key covers all that the rest of the game depends on,
// so entries stay true for any later position or deal.
import { AT_CENTRES, BUSY, OWN_DECK, TABLE, TABLE_BYTES, UNKNOWN } from './layout';
import { own } from './memory';
import { regionList, sanctuarySet } from './row';

// An entry. Four make a bucket, whose place comes from 20 other bits of the hash.
//
//   | hash: 59 bits | rounds left: 3 | state: 2 |
const BUCKET_BYTES = 32;
const STATE: u64 = 3;
const ROUNDS_LEFT: u64 = 7 << 2;

let check: u64 = 0;
let spread: u64 = 0;

function absorb(word: u64): void {
  check = (check ^ word) * 0x9e3779b97f4a7c15;
  check ^= check >> 32;
  spread = (spread + word) * 0xd1342543de82ef95;
  spread ^= spread >> 29;
}

/** Returns the key; `bucketOfKey` then gives its place. */
export function keyOf(
  round: i32,
  step: i32,
  row0: usize,
  row1: usize,
  hands: u64,
  centre: u64,
  head: i32,
  tail: i32,
): u64 {
  check = spread = <u64>(1 + step + (round << 3) + ((tail - head) << 6));
  absorb(regionList(row0));
  absorb(regionList(row1));
  absorb(sanctuarySet(row0));
  absorb(sanctuarySet(row1));
  absorb(hands);
  absorb(centre);
  for (let later = round + 1; later < 7; later++) absorb(load<u64>(AT_CENTRES + (later << 3)));
  for (let at = head; at < tail; at += 8) absorb(load<u64>(own + at, OWN_DECK) << u64(max(0, at + 8 - tail) << 3));
  absorb(0);
  return (check << 5) | (<u64>((7 - round) << 2));
}

export function bucketOfKey(): usize {
  return TABLE + ((<usize>(spread >> 32)) & (TABLE_BYTES - BUCKET_BYTES));
}

export function lookUp(bucket: usize, key: u64): i32 {
  let state = UNKNOWN;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += 8) {
    const entry = atomic.load<u64>(at);
    if ((entry & ~STATE) === key) state = min(state, <i32>(entry & STATE));
  }
  return state;
}

/** Takes the place of the same key, or else of the latest round, which is the cheapest to prove again. */
export function record(bucket: usize, key: u64, state: i32): void {
  let victim = bucket;
  let least: u64 = ROUNDS_LEFT + 1;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += 8) {
    const entry = atomic.load<u64>(at);
    if ((entry & ~STATE) === key) {
      if (<i32>(entry & STATE) >= BUSY) atomic.cmpxchg<u64>(at, entry, key | (<u64>state));
      return;
    }
    if ((entry & ROUNDS_LEFT) < least) {
      least = entry & ROUNDS_LEFT;
      victim = at;
    }
  }
  atomic.store<u64>(victim, key | (<u64>state));
}
