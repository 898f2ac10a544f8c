// The network's inputs and layers, and where its weights lie. Plain constants, so that both compilers read them.
// A change here, or in what an input means, needs new weights: `npm run train`.

export const SYMBOL_COUNT = 10;
export const REGION_COUNT = 92;
export const SANCTUARY_COUNT = 53;
/** Regions fall into bands of four by their height. One more band stands for no region. */
export const BAND_SHIFT = 2;
export const BANDS = (REGION_COUNT >> BAND_SHIFT) + 1;
/** Two to seven players, each with an open or a hidden deck. */
export const TABLE_KINDS = 12;
/** The ways to fall short of a quest's needs: 64 with several wonders, and up to 6 of one of 9 symbols. */
export const LACKS = 64 + 9 * 6;

// Inputs that are on or off. Each constant is where a group begins.
export const IN_TABLE = 0;
/** The expansions and the advanced start, as at AT_OPTIONS. */
export const IN_OPTIONS = IN_TABLE + TABLE_KINDS;
export const IN_NEXT_CENTRE = IN_OPTIONS + 8;
/** The size of a draw that is still to be made. */
export const IN_PENDING = IN_NEXT_CENTRE + REGION_COUNT;
export const IN_NEWEST = IN_PENDING + 8;
/** How often each symbol is in sight of a region that is yet to be laid, and how often it is there at all. */
export const IN_LASTING = IN_NEWEST + BANDS;
export const IN_TOTAL = IN_LASTING + SYMBOL_COUNT * 4;
/** How many sanctuaries are held, by how many the row asks to be given up. */
export const IN_SANCTUARIES = IN_TOTAL + SYMBOL_COUNT * 8;
export const IN_METEORS = IN_SANCTUARIES + 8 * 5;
/** A card of the hand, by how many symbols its quest lacks. */
export const IN_HELD = IN_METEORS + 4;
/** A card of the hand that a meteor of the row will keep in sight. */
export const IN_LIT = IN_HELD + REGION_COUNT * 4;
/** How many cards of the hand are known, hidden and higher than the newest region. */
export const IN_HAND = IN_LIT + 1;
export const IN_LOWEST_RISING = IN_HAND + 64;

// Inputs with an amount, mostly of fame.
export const FIRST_AMOUNT = IN_LOWEST_RISING + BANDS;
/** How much more of each symbol than usual the regions to come, the next centre and the sanctuaries left show. */
export const IN_SUPPLY = FIRST_AMOUNT;
export const IN_NEXT_SUPPLY = IN_SUPPLY + SYMBOL_COUNT;
export const IN_SANCTUARY_SUPPLY = IN_NEXT_SUPPLY + SYMBOL_COUNT;
/** The fame for one more of each symbol, by how many symbols its quest lacks. */
export const IN_RATE = IN_SANCTUARY_SUPPLY + SYMBOL_COUNT;
/** The fame for one more set of biomes or of wonders, by which of them are missing for it. */
export const IN_SETS = IN_RATE + SYMBOL_COUNT * 4;
/** The fame at stake for each lack: in the row and in the hand, as they are and once the whole hand is in sight. */
export const IN_ROW_STAKE = IN_SETS + 24;
export const IN_HAND_STAKE = IN_ROW_STAKE + LACKS;
export const IN_ROW_STAKE_LEFT = IN_HAND_STAKE + LACKS;
export const IN_HAND_STAKE_LEFT = IN_ROW_STAKE_LEFT + LACKS;
/** What the row gains by the whole hand, by the best card of it, and by the best that rises. */
export const IN_GAIN = IN_HAND_STAKE_LEFT + LACKS;
export const IN_BEST_GAIN = IN_GAIN + 1;
export const IN_BEST_RISING_GAIN = IN_BEST_GAIN + 1;
/** The wonders that a meteor of the hand would keep in sight. */
export const IN_LIT_WONDERS = IN_BEST_RISING_GAIN + 1;
/** How well the supply fits what is counted, and what is lacking. */
export const IN_RATE_SUPPLY = IN_LIT_WONDERS + 1;
export const IN_LACK_SUPPLY = IN_RATE_SUPPLY + 1;
export const INPUTS = IN_LACK_SUPPLY + 1;

/** An amount of this size weighs as much as an input that is on. */
export const AMOUNT_UNIT = 16;

// The first layer serves the whole game. The others are there once for each stage: the number of regions laid.
export const WIDE = 256;
export const NARROW = 32;
export const STAGES = 9;
/** What is left of a negative sum in the second layer. */
export const LEAK = 0.0625;
/** An output of 1 is this much fame. */
export const OUTPUT_FAME = 20;

// The weights, counted in numbers. Training has them all as floats. For play, the two large parts are 16-bit integers.
//
//   | first layer: by input | second layers: by stage and unit of the first | outputs: by stage | odds | picks |
//
//   outputs of a stage:  | second layer's biases | weights of the fame | weights of the spread | their two biases, and two unused |
export const SECOND = INPUTS * WIDE;
export const FIRST_FLOAT = SECOND + STAGES * WIDE * NARROW;
export const OUTPUTS = 0;
export const OUTPUT_SIZE = 3 * NARROW + 4;
/** For each kind of table and each stage: how much a spread blurs who wins, and how far it lifts the best rival. */
export const ODDS = OUTPUTS + STAGES * OUTPUT_SIZE;
/** For each number of players, round and band of the card played: how often the best card left is the second best, the third… */
export const PICKS = ODDS + TABLE_KINDS * STAGES * 2;
export const FLOATS = PICKS + 6 * 7 * BANDS * 8;
export const WEIGHT_COUNT = FIRST_FLOAT + FLOATS;
export const PACKED_BYTES = 2 * FIRST_FLOAT + 4 * FLOATS;

/** What 1 is as an integer, in the sums of the first layer and in the weights of the second. */
export const FIRST_ONE = 2048;
export const SECOND_ONE = 4096;
