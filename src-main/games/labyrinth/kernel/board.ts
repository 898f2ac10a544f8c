// The board as four sets of cells, one for each open side. Boards live in numbered slots.
import { PLACE_COUNT, ROW_BITS, SLOTS, SPARE_BIT } from './layout';

/** The bit of the tile that is off the board. */
export const SPARE: u64 = (<u64>1) << SPARE_BIT;

// A board.
//
//   | north | east | south | west | spare's sides | blocked place |
const SLOT_BYTES = 64;
const NORTH = 0;
const EAST = 8;
const SOUTH = 16;
const WEST = 24;
/** Its open sides, as bits in the order NESW. */
const SPARE_SIDES = 32;
const BLOCKED = 36;

// A place's line.
//
//   | its cells | the first | the last | the rotation that moves it |
const LINE_BYTES = 32;
const FIRST = 8;
const LAST = 16;
const ROTATION = 24;

const COLUMN: u64 = 0x01010101010101;
const ROW: u64 = 0x7f;

function at(slot: i32): usize {
  return SLOTS + slot * SLOT_BYTES;
}

export function bit(cell: i32): u64 {
  return (<u64>1) << cell;
}

export function setBoard(slot: i32, north: u64, east: u64, south: u64, west: u64, spare: i32, blocked: i32): void {
  store<u64>(at(slot), north, NORTH);
  store<u64>(at(slot), east, EAST);
  store<u64>(at(slot), south, SOUTH);
  store<u64>(at(slot), west, WEST);
  store<i32>(at(slot), spare, SPARE_SIDES);
  store<i32>(at(slot), blocked, BLOCKED);
}

export function spareOf(slot: i32): i32 {
  return load<i32>(at(slot), SPARE_SIDES);
}

export function blockedOf(slot: i32): i32 {
  return load<i32>(at(slot), BLOCKED);
}

export function turned(sides: i32): i32 {
  return ((sides << 1) | (sides >> 3)) & 15;
}

export function opposite(place: i32): i32 {
  return place < 6 ? place + 6 : place - 6;
}

/** Writes the lines. */
export function prepare(): void {
  for (let place = 0; place < PLACE_COUNT; place++) {
    const side = place / 3;
    const index = 1 + 2 * (place % 3);
    const line = side & 1 ? ROW << (ROW_BITS * index) : COLUMN << index;
    const forwards = side === 0 || side === 3;
    const low = bit(<i32>ctz(line));
    const high = bit(63 - <i32>clz(line));
    const step = side & 1 ? 1 : ROW_BITS;
    store<u64>(place * LINE_BYTES, line);
    store<u64>(place * LINE_BYTES, forwards ? low : high, FIRST);
    store<u64>(place * LINE_BYTES, forwards ? high : low, LAST);
    store<u64>(place * LINE_BYTES, forwards ? step : 64 - step, ROTATION);
  }
}

function slide(cells: u64, place: i32, enters: bool): u64 {
  const line = load<u64>(place * LINE_BYTES);
  return (
    (cells & ~line) |
    (rotl<u64>(cells & line, load<u64>(place * LINE_BYTES, ROTATION)) & line) |
    select<u64>(load<u64>(place * LINE_BYTES, FIRST), 0, enters)
  );
}

function fallsOut(cells: u64, place: i32): bool {
  return (cells & load<u64>(place * LINE_BYTES, LAST)) !== 0;
}

/** Where pawns on these cells stand after a push. The opposite place takes them back. */
export function carry(cells: u64, place: i32): u64 {
  return inline.always(slide(cells, place, fallsOut(cells, place)));
}

/** Where these tiles lie after a push, SPARE included. The opposite place takes them back. */
export function ride(tiles: u64, place: i32): u64 {
  return (
    inline.always(slide(tiles & ~SPARE, place, (tiles & SPARE) !== 0)) | select<u64>(SPARE, 0, fallsOut(tiles, place))
  );
}

export function push(from: i32, to: i32, place: i32, sides: i32): void {
  let spare = 0;
  for (let side = 0; side < 4; side++) {
    const cells = load<u64>(at(from) + (side << 3));
    spare |= i32(fallsOut(cells, place)) << side;
    store<u64>(at(to) + (side << 3), inline.always(slide(cells, place, ((sides >> side) & 1) !== 0)));
  }
  store<i32>(at(to), spare, SPARE_SIDES);
  store<i32>(at(to), opposite(place), BLOCKED);
}

/** All cells joined to these. */
export function flood(slot: i32, cells: u64): u64 {
  const across = load<u64>(at(slot), EAST) & (load<u64>(at(slot), WEST) >> 1);
  const down = load<u64>(at(slot), SOUTH) & (load<u64>(at(slot), NORTH) >> ROW_BITS);
  let grown = cells & ~SPARE;
  do {
    cells = grown;
    grown |=
      ((cells & across) << 1) | ((cells >> 1) & across) | ((cells & down) << ROW_BITS) | ((cells >> ROW_BITS) & down);
  } while (grown !== cells);
  return cells;
}

/** A push is 16 × its place + the spare's sides. Gives the one after `current`, the first after -1, and -1 at the end. */
export function nextPush(slot: i32, current: i32): i32 {
  const sides = turned(current & 15);
  if (current >= 0 && sides !== spareOf(slot)) return (current & ~15) | sides;
  let place = (current >> 4) + 1;
  if (place === blockedOf(slot)) place++;
  return place < PLACE_COUNT ? (place << 4) | spareOf(slot) : -1;
}
