// What the kernel and the TypeScript that drives it both rely on. Plain constants, so that both compilers read it.

// A set of cells, or of tiles, in 64 bits. The eighth column stays empty, so that no step wraps round.
//
//    0  1  2  3  4  5  6  ·
//    8  9 10 11 12 13 14  ·
//    …
//   48 49 50 51 52 53 54  ·
//    ·  ·  ·  ·  ·  ·  · 63: the spare
export const ROW_BITS = 8;
export const SPARE_BIT = 63;
export const CELL_BITS = 64;

/** Places count as in PLACES: top, right, bottom, left, each with lines 1, 3, 5. Half way round lies the opposite. */
export const PLACE_COUNT = 12;

// The memory.
//
//   0                  1 KB              8 KB
//   | lines, by place  | boards, by slot | tallies, each an f32 for each of the CELL_BITS |
export const SLOTS = 1024;
export const TALLIES = 8192;
export const TALLY_COUNT = 8;
