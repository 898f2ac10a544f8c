// What all threads have proved, kept from turn to turn. A key covers all that the rest of the game depends on,
// so entries stay true for any later position or deal.
import { AT_CENTRES, MARGIN_LIMIT, OWN_DECK, TABLE, TABLE_BYTES } from './layout';
import { own } from './memory';
import { regionList, sanctuarySet } from './row';

// An entry is two words, and four make a bucket, whose place comes from 20 other bits of the hash. The first word is
// mixed with the second, so an entry that two threads have written at once matches no key.
//
//   | key ^ finding: 64 bits | finding: 64 |
//
//   finding:  | deal: 16 bits | rounds left: 8 | busy: 4 | option: 4 | upper bound: 16 | lower bound: 16 |
const ENTRY_BYTES = 16;
const BUCKET_BYTES = 64;
const OPTION_SHIFT: u64 = 32;
const BUSY_SHIFT: u64 = 36;
const ROUNDS_LEFT_SHIFT: u64 = 40;
const DEAL_SHIFT: u64 = 48;
export const NO_OPTION = 15;
const NOTHING: u64 = ((<u64>NO_OPTION) << OPTION_SHIFT) | <u64>((MARGIN_LIMIT << 16) | <u16>-MARGIN_LIMIT);

let check: u64 = 0;
let spread: u64 = 0;
/** Tells the entries of other deals, which make room first. */
let deal: u64 = 0;

export function lowerOf(finding: u64): i32 {
  return <i16>finding;
}

export function upperOf(finding: u64): i32 {
  return <i16>(finding >> 16);
}

/** The option that a thread is trying, or else the one that did best. */
export function optionOf(finding: u64): i32 {
  return <i32>(finding >> OPTION_SHIFT) & 15;
}

export function isBusy(finding: u64): bool {
  return ((finding >> BUSY_SHIFT) & 1) !== 0;
}

export function noteDeal(): void {
  deal = (load<u64>(AT_CENTRES + (6 << 3)) * 0x9e3779b97f4a7c15) >> DEAL_SHIFT;
}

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
  tops: i32,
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
  absorb(tops);
  return check;
}

export function bucketOfKey(): usize {
  return TABLE + (<usize>(spread >> 32) & (TABLE_BYTES - BUCKET_BYTES));
}

export function lookUp(bucket: usize, key: u64): u64 {
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += ENTRY_BYTES) {
    const finding = atomic.load<u64>(at, 8);
    if ((atomic.load<u64>(at) ^ finding) === key) return finding;
  }
  return NOTHING;
}

/** Narrows the key's bounds. A new key takes the place of another deal, or of the latest round, which is the cheapest. */
export function record(bucket: usize, key: u64, round: i32, lower: i32, upper: i32, option: i32, busy: bool): void {
  let victim = bucket;
  let least = 256;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += ENTRY_BYTES) {
    const finding = atomic.load<u64>(at, 8);
    if ((atomic.load<u64>(at) ^ finding) === key) {
      victim = at;
      lower = max(lower, lowerOf(finding));
      upper = min(upper, upperOf(finding));
      if (option === NO_OPTION) option = optionOf(finding);
      break;
    }
    const worth = select(<i32>(finding >> ROUNDS_LEFT_SHIFT) & 255, 0, finding >> DEAL_SHIFT === deal);
    if (worth < least) victim = at;
    least = min(least, worth);
  }
  const finding =
    (deal << DEAL_SHIFT) |
    ((<u64>(8 - round)) << ROUNDS_LEFT_SHIFT) |
    (u64(busy) << BUSY_SHIFT) |
    ((<u64>option) << OPTION_SHIFT) |
    ((<u64>(<u16>upper)) << 16) |
    <u64>(<u16>lower);
  store<u64>(victim, key ^ finding);
  store<u64>(victim, finding, 8);
}
