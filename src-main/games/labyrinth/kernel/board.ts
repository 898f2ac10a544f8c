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

/** Two sides at once. Returns those that the tile which falls out has open. */
function slideSides(from: usize, to: usize, place: i32, sides: i32): i32 {
  const cells = v128.load(from);
  const line = v128.load64_splat(place * LINE_BYTES);
  const moving = v128.and(cells, line);
  const rotation = load<i32>(place * LINE_BYTES, ROTATION);
  const moved = v128.or(i64x2.shl(moving, rotation), i64x2.shr_u(moving, 64 - rotation));
  const isOpen = i64x2.ne(v128.and(i64x2.splat(sides), i64x2(1, 2)), i64x2.splat(0));
  const entering = v128.and(v128.load64_splat(place * LINE_BYTES, FIRST), isOpen);
  v128.store(to, v128.bitselect(v128.or(moved, entering), cells, line));
  return i64x2.bitmask(i64x2.ne(v128.and(cells, v128.load64_splat(place * LINE_BYTES, LAST)), i64x2.splat(0)));
}

export function push(from: i32, to: i32, place: i32, sides: i32): void {
  const spare =
    inline.always(slideSides(at(from) + NORTH, at(to) + NORTH, place, sides)) |
    (inline.always(slideSides(at(from) + SOUTH, at(to) + SOUTH, place, sides >> 2)) << 2);
  store<i32>(at(to), spare, SPARE_SIDES);
  store<i32>(at(to), opposite(place), BLOCKED);
}

/** The cell that the spare enters. */
export function entryOf(place: i32): u64 {
  return load<u64>(place * LINE_BYTES, FIRST);
}

/** Turns the tile that a push at `place` has just brought in. */
export function turnEntered(slot: i32, place: i32, sides: i32): void {
  const entry = entryOf(place);
  for (let side = 0; side < 4; side++) {
    const address = at(slot) + (side << 3);
    store<u64>(address, (load<u64>(address) & ~entry) | select<u64>(entry, 0, (sides >> side) & 1));
  }
}

/** How many different ways there are to turn the spare. */
export function turnsOfSpare(slot: i32): i32 {
  return select(2, 4, turned(turned(spareOf(slot))) === spareOf(slot));
}

/** Whether the corridors and the spare are the same. */
export function sameBoard(a: i32, b: i32): bool {
  for (let side = 0; side < 32; side += 8) if (load<u64>(at(a) + side) !== load<u64>(at(b) + side)) return false;
  return spareOf(a) === spareOf(b);
}

/** Runs east to the end of each corridor, since a carry does that, and takes one step in the other directions. */
function spread(cells: u64, across: u64, down: u64): u64 {
  cells |= (across + (cells & across)) ^ across;
  cells |= ((cells & down) << ROW_BITS) | ((cells >> ROW_BITS) & down);
  return cells | ((cells >> 1) & across);
}

/** All cells joined to these. */
export function flood(slot: i32, cells: u64): u64 {
  const across = load<u64>(at(slot), EAST) & (load<u64>(at(slot), WEST) >> 1);
  const down = load<u64>(at(slot), SOUTH) & (load<u64>(at(slot), NORTH) >> ROW_BITS);
  let grown = cells & ~SPARE;
  // Corridors are long, so two steps for each test are faster than one.
  do {
    cells = inline.always(spread(grown, across, down));
    grown = inline.always(spread(cells, across, down));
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
