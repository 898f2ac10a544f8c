// A cell's ways are the pushes with which a pawn there would reach a target. They are counted for all cells at once.
import {
  blockedOf,
  carry,
  entryOf,
  flood,
  nextPush,
  opposite,
  push,
  ride,
  spareOf,
  turned,
  turnEntered,
  turnsOfSpare,
} from './board';
import { ARRIVED, CELL_BITS, COUNTERS, PLACE_COUNT, TALLIES } from './layout';

// A counter has a set of cells for each binary digit.
const DIGITS = 6;
const COUNTER_BYTES = 64;
export const CROSSING = 15;

function add(counter: i32, cells: u64, digit: i32): void {
  for (let address = COUNTERS + counter * COUNTER_BYTES + (digit << 3); cells; address += 8) {
    const old = load<u64>(address);
    store<u64>(address, old ^ cells);
    cells &= old;
  }
}

export function countWays(counter: i32, slot: i32, target: u64): void {
  for (let digit = 0; digit < DIGITS; digit++) store<u64>(COUNTERS + counter * COUNTER_BYTES + (digit << 3), 0);
  const turns = turnsOfSpare(slot);
  for (let place = 0; place < PLACE_COUNT; place++) {
    if (place === blockedOf(slot)) continue;
    // Where not even a crossing would join the target, it does not matter how the spare is turned.
    inline.always(push(slot, slot + 1, place, CROSSING));
    const moved = inline.always(ride(target, place));
    const joined = inline.always(flood(slot + 1, moved));
    if (!(joined & entryOf(place))) {
      add(counter, inline.always(carry(joined, opposite(place))), turns >> 1);
      continue;
    }
    for (let turn = 0, sides = spareOf(slot); turn < turns; turn++, sides = turned(sides)) {
      turnEntered(slot + 1, place, sides);
      add(counter, carry(flood(slot + 1, moved), opposite(place)), 0);
    }
  }
}

/** The tiles, as they lie now, that a pawn can reach with its next push. */
export function withinReach(slot: i32, pawn: u64): u64 {
  let tiles: u64 = 0;
  for (let place = 0; place < PLACE_COUNT; place++) {
    if (place === blockedOf(slot)) continue;
    inline.always(push(slot, slot + 1, place, CROSSING));
    const from = inline.always(carry(pawn, place));
    let reach = inline.always(flood(slot + 1, from));
    if (reach & entryOf(place)) {
      // No turn of the spare reaches further than the crossing.
      const most = reach;
      reach = 0;
      for (let turn = 0, sides = spareOf(slot); turn < 4 && reach !== most; turn++, sides = turned(sides)) {
        turnEntered(slot + 1, place, sides);
        reach |= flood(slot + 1, from);
      }
    }
    tiles |= inline.always(ride(reach, opposite(place)));
  }
  return tiles;
}

/** The cells that `mostWays` last found. */
export let bestCells: u64 = 0;

export function mostWays(counter: i32, cells: u64): i32 {
  let ways = 0;
  for (let digit = DIGITS - 1; digit >= 0; digit--) {
    const higher = cells & load<u64>(COUNTERS + counter * COUNTER_BYTES + (digit << 3));
    ways |= i32(higher !== 0) << digit;
    cells = select(higher, cells, higher !== 0);
  }
  bestCells = cells;
  return ways;
}

/** The most of any of the cells after `countWays`, as if the spare had four different turns. */
export function fullWays(counter: i32, slot: i32, cells: u64): i32 {
  return (mostWays(counter, cells) << 2) / turnsOfSpare(slot);
}

export function waysFrom(slot: i32, pawn: u64, target: u64): i32 {
  countWays(0, slot, target);
  return fullWays(0, slot, pawn);
}

export function shareWithinReach(slot: i32, pawn: u64, treasures: u64): f32 {
  return <f32>popcnt(withinReach(slot, pawn) & treasures) / <f32>max(1, popcnt(treasures));
}

function waysAt(cell: u64, target: u64): i32 {
  return cell & target ? ARRIVED : mostWays(0, cell);
}

/** The ways that a move leaves, or ARRIVED. */
export function waysAfter(slot: i32, place: i32, sides: i32, to: u64, target: u64): i32 {
  push(slot, slot + 1, place, sides);
  countWays(0, slot + 1, ride(target, place));
  return waysAt(to, ride(target, place));
}

/** Fills the first tally with how many of a pawn's moves leave each number of ways. */
export function rankMoves(slot: i32, pawn: u64, target: u64): void {
  memory.fill(TALLIES, 0, CELL_BITS << 2);
  for (let next = nextPush(slot, -1); next >= 0; next = nextPush(slot, next)) {
    const moved = ride(target, next >> 4);
    push(slot, slot + 1, next >> 4, next & 15);
    countWays(0, slot + 1, moved);
    for (let cells = flood(slot + 1, carry(pawn, next >> 4)); cells; cells &= cells - 1) {
      const address = TALLIES + (waysAt(cells & -cells, moved) << 2);
      store<f32>(address, load<f32>(address) + 1);
    }
  }
}
