// The players' cards in a play-out, and what the evaluator last said of them.
import { cardAt, sizeOf } from './cards';
import { faceOf } from './faces';
import {
  CLUE_SYMBOL,
  FIRST_SANCTUARY_ID,
  NO_CARD,
  ROOM_SEATS,
  SEAT_BYTES,
  SEAT_FAME,
  SEAT_HAND,
  SEAT_SANCTUARIES,
} from './layout';
import { room } from './memory';

// A seat. Its regions are a list with the newest first, and its sanctuaries a set.
//
//   0         8             16     24           28          32            36           40                  44
//   | regions | sanctuaries | hand | clues: i32 | fame: f32 | spread: f32 | edge: f32  | rivals' fame: f32 | sanctuaries drawn: i32 |
export const SANCTUARIES = SEAT_SANCTUARIES;
export const HAND = SEAT_HAND;
const CLUES = 24;
export const FAME = SEAT_FAME;
export const SPREAD = 32;
/** How much more fame the seat's true hand gives than a guessed one. */
export const EDGE = 36;
/** The expected fame of the best of the others. */
export const RIVALS = 40;

export function seatOf(player: i32): usize {
  return room + ROOM_SEATS + player * SEAT_BYTES;
}

export function newestOf(seat: usize): i32 {
  return cardAt(load<u64>(seat), 0);
}

export function lowestOf(seat: usize): i32 {
  let lowest = NO_CARD;
  for (let rest = load<u64>(seat); rest; rest >>= 8) lowest = min(lowest, cardAt(rest, 0));
  return lowest;
}

export function bitOfSanctuary(card: i32): u64 {
  return (<u64>1) << u64(card - FIRST_SANCTUARY_ID);
}

function cluesOn(card: i32): i32 {
  return load<u8>(faceOf(card), CLUE_SYMBOL);
}

export function rowWith(seat: usize, card: i32): u64 {
  return (load<u64>(seat) << 8) | <u64>(card + 1);
}

/** How many sanctuaries the card would earn, if the deck is long enough. */
export function earnedBy(seat: usize, card: i32): i32 {
  return select(1 + load<i32>(seat, CLUES) + cluesOn(card), 0, load<u64>(seat) !== 0 && card > newestOf(seat));
}

/** The same for the newest region. */
export function earnedNow(seat: usize): i32 {
  const regions = load<u64>(seat);
  return select(1 + load<i32>(seat, CLUES), 0, sizeOf(regions) > 1 && cardAt(regions, 0) > cardAt(regions, 1));
}

export function addToRow(seat: usize, card: i32): void {
  store<u64>(seat, rowWith(seat, card));
  store<i32>(seat, load<i32>(seat, CLUES) + cluesOn(card), CLUES);
}

export function addToSanctuaries(seat: usize, card: i32): void {
  store<u64>(seat, load<u64>(seat, SANCTUARIES) | bitOfSanctuary(card), SANCTUARIES);
  store<i32>(seat, load<i32>(seat, CLUES) + cluesOn(card), CLUES);
}
