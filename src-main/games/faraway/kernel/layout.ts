// What the kernel and the TypeScript that drives it both rely on. Plain constants, so that both compilers read it.

// The one memory, which all threads share. There is no heap.
//
//   0      1 KB    8 KB        16 KB   64 KB     + 2 MB  + 64 MB          + 48 MB    + 1 MB
//   | STOP | CARDS | POSITION  | FACES | WEIGHTS | TABLE | rooms 0 to 3   | thread 0 | thread 1 | …
export const PAGE_BYTES = 65536;
/** Set to 1 to end the search. */
export const STOP = 0;
export const CARDS = 1024;
export const POSITION = 8192;
export const FACES = 16384;
export const WEIGHTS = 65536;
/** For a match of the training. */
export const OTHER_WEIGHTS = WEIGHTS + (1 << 20);
export const TABLE = WEIGHTS + (2 << 20);
export const TABLE_BYTES = 64 << 20;
/** The first threads also sample, and have a room for it. More would add little, and a table of six bots has six times as many. */
export const MAX_SAMPLERS = 4;
export const ROOMS = TABLE + TABLE_BYTES;
export const ROOM_BYTES = 12 << 20;
export const THREADS = ROOMS + MAX_SAMPLERS * ROOM_BYTES;
export const THREAD_BYTES = 1 << 20;

// A thread's own part.
export const OWN_DECK = 0;
export const OWN_PATH = 4096;
export const OWN_ROWS = 16384;
export const OWN_LAST_ROWS = 32768;
export const OWN_SIXTH_ROWS = 49152;
export const OWN_SOME_DRAWS = 57344;
export const OWN_HISTORY = 65536;
export const OWN_LAST_CARDS = 262144;
export const OWN_DRAWS = 524288;

// A sampler's room: first a play-out, then the evaluator, and then what the search has found.
export const ROOM_SEATS = 0;
/** seats.ts draws one. */
export const SEAT_BYTES = 48;
export const SEAT_SANCTUARIES = 8;
export const SEAT_HAND = 16;
export const SEAT_FAME = 28;
export const SEAT_DRAWN = 44;
export const ROOM_START = 384;
export const ROOM_CENTRES = 768;
export const ROOM_RANKING = 832;
export const ROOM_POOL = 896;
export const ROOM_OPTIONS = 1024;
export const ROOM_FLAGS = 2048;
export const ROOM_AMOUNTS = 2304;
export const ROOM_QUESTS = 3072;
export const ROOM_SUMS = 4096;
export const ROOM_SUPPLIES = 6144;
export const ROOM_PATH = 12288;
export const ROOM_TALLY = 16384;
export const ROOM_CARDS = 65536;
export const ROOM_CACHE = 1 << 20;
export const ROOM_CACHE_BYTES = 1 << 20;
export const ROOM_LINES = ROOM_CACHE + ROOM_CACHE_BYTES;
export const ROOM_LINES_BYTES = 8 << 20;

// Cards have ids of their own here: regions from 0 in the order of their height, and sanctuaries from FIRST_SANCTUARY_ID.
// A card, at CARDS + id × CARD_BYTES.
//
//   0              16     17     18     20        22      24       28
//   | adds, 16 × 8 | kind | once | fame | wonders | needs | colour | set fame |
//
//   wonders, needs:  | stones: 6 bits | chimeras: 5 | thistles: 5 |    Only stones can number 16.
//   colour:          | yellow: 4 bits | blue: 4 | green: 4 | red: 4 |
export const CARD_BYTES = 32;
/** What the card adds to each kind of count that a quest can ask for. */
export const CARD_ADDS = 0;
/** The kind that its own quest counts. */
export const CARD_KIND = 16;
/** 1 for a quest that gives its fame once. */
export const CARD_ONCE = 17;
export const CARD_FAME = 18;
export const CARD_WONDERS = 20;
export const CARD_NEEDS = 22;
export const CARD_COLOUR = 24;
export const CARD_SET_FAME = 28;
export const STONE_SHIFT = 10;
export const CHIMERA_SHIFT = 5;
export const COLOUR_BITS = 4;
export const CLUE_KIND = 0;
/** No card adds to this kind. */
export const NO_KIND = 15;
export const FIRST_SANCTUARY_ID = 128;
/** A blank card. */
export const NO_CARD = 127;

// The same card in a plain form that holds the expansions' quests too, at FACES + id × FACE_BYTES.
// The first three parts have a byte for each symbol.
//
//   0       16      32                    48     49      50          51    52      54
//   | shows | needs | counted: 255 or 0 | fame | times | sacrifice | box | digit | a meteor's digit |
export const FACE_BYTES = 64;
/** The clue's place among the symbols. */
export const CLUE_SYMBOL = 3;
export const FACE_NEEDS = 16;
export const FACE_COUNTED = 32;
export const FACE_FAME = 48;
export const FACE_TIMES = 49;
export const FACE_SACRIFICE = 50;
/** 0, BELOW or STARS. */
export const FACE_BOX = 51;
/** A bit for the last digit of a region's number. */
export const FACE_DIGIT = 52;
export const FACE_METEOR = 54;
export const TIMES_ONCE = 0;
export const TIMES_EACH = 1;
export const TIMES_SETS = 2;

// A position. Player 0 is the one for whom is searched, and rounds count from 0.
// A list is 8 bytes of id + 1, up to the first 0. The deck is plain ids.
//
//   0         1       2       3      4           5         6       8      16                80     144              320      464       512
//   | players | round | phase | done | deck size | options | blind | tops | centres, 8 lists | deck | cards, 7 × 24 | unseen | drafted | openings |
//
//   cards of a player:  | hand | regions | sanctuaries |
export const LIST_BYTES = 8;
export const AT_PLAYERS = POSITION;
export const AT_ROUND = POSITION + 1;
export const AT_PHASE = POSITION + 2;
export const EXPLORING = 0;
export const COLLECTING = 1;
export const KEEPING = 2;
export const AT_DONE = POSITION + 3;
export const AT_DECK_SIZE = POSITION + 4;
export const AT_OPTIONS = POSITION + 5;
export const BELOW = 1;
export const STARS = 2;
export const ADVANCED = 4;
/** Set if the centres to come are hidden from player 0. */
export const AT_BLIND = POSITION + 6;
/** A byte for the common deck and then for each player: 0, or 1 + the place in the deck where a deck of its own begins. */
export const AT_TOPS = POSITION + 8;
export const AT_CENTRES = POSITION + 16;
export const AT_DECK = POSITION + 80;
export const DECK_BYTES = 64;
export const AT_CARDS = POSITION + 144;
export const PLAYER_REGIONS = 8;
export const PLAYER_SANCTUARIES = 16;
export const PLAYER_CARDS_BYTES = 24;
/** In a blind game: the regions that are in no place that player 0 knows. */
export const AT_UNSEEN_COUNT = POSITION + 320;
/** For each player, how many cards the hand has beyond those in its list. */
export const AT_UNSEEN_IN_HAND = POSITION + 328;
export const AT_UNSEEN = POSITION + 336;
export const UNSEEN_BYTES = 96;
/** Cards that left a centre for a hidden hand: each is its id, and a bit for each player who may have it. */
export const AT_DRAFTED_COUNT = POSITION + 464;
export const AT_DRAFTED = POSITION + 466;
export const MOST_DRAFTED = 18;
/**
 * The moves that are sampled, as two ids each, of which either may be NO_CARD: the cards that are given back; our card and
 * that of player 1; or the sanctuary and the region.
 */
export const AT_OPENING_COUNT = POSITION + 512;
export const AT_OPENINGS = POSITION + 514;
export const POSITION_END = AT_OPENINGS;

// A sampler's tally has an entry for each opening, with sums over its tries.
//
//   | chances: f64 | leads: f64 | squares of how far its worth was from that of the first opening: f64 |
export const TALLY_CHANCE = 0;
export const TALLY_LEAD = 8;
export const TALLY_SQUARES = 16;
export const TALLY_ENTRY_BYTES = 24;
/** A move's worth is its chance, and this much for each fame of its lead, which still tells moves apart in a decided game. */
export const WORTH_OF_FAME = 0.005;

/** A finished row's rank is its fame, above a tie-break of less than half its unit. */
export const RANK_SHIFT = 8;

// How a game of two ends for player 0 is its margin: twice the lead in fame, and 1 more for the better tie-break.
export const LEAST_WIN = 1;
/** Beyond every margin, in both directions. */
export const MARGIN_LIMIT = 2000;
/** In place of a margin: the search was stopped. */
export const UNKNOWN = 3000;
