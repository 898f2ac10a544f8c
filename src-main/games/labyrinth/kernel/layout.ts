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
//   0                  1 KB              8 KB       10 KB     11 KB     12 KB             20 KB     21 KB    22 KB
//   | lines, by place  | boards, by slot | tallies | players | counters | bags, by player | beliefs | worths | soon |
export const SLOTS = 1024;
/** Each has an f32 for each of the CELL_BITS. */
export const TALLIES = 8192;
export const TALLY_COUNT = 4;
// Those of the search. By our cell: how often our next turn reaches a goal, and what the deep guesses add to the worth.
// By player: how often its next turn does. The last is the search's own.
export const OWN_TALLY = 0;
export const DEEP_TALLY = 1;
export const RIVALS_TALLY = 2;
export const BEST_TALLY = 3;
export const PLAYERS = 10240;
export const COUNTERS = 11264;
/** For each player in turn, from the one to move: guesses at the tiles that it seeks. */
export const BAGS = 12288;
export const BAG_SIZE = 256;
/** For each player likewise: an f32 for each tile, the chance that it is sought. */
export const BELIEFS = 20480;
/**
 * An f32 for each standing that may come: what it is worth to the one to move. The index has REACHED_BITS for each
 * player, the lowest for the one to move, which count the goals reached from now on.
 */
export const WORTHS = 21504;
export const REACHED_BITS = 2;
/**
 * A row of f32 for each number of pushes that others make first: the chance that a turn reaches its goal.
 *
 *   | with 0 ways | with 1 | … | with MOST_PUSHES | a new card, with no treasure within reach | with all |
 */
export const SOON = 22528;

export const MOST_PLAYERS = 4;

/** The most pushes that a turn can have: eleven places, and four ways to turn the spare. */
export const MOST_PUSHES = 44;
/** In place of a number of ways: the move ends on the target. */
export const ARRIVED = MOST_PUSHES + 1;
export const SOON_ROW = MOST_PUSHES + 3;

/** One guess in so many also tries each of our next pushes, which takes several times as long. */
export const DEEP_EVERY = 4;
