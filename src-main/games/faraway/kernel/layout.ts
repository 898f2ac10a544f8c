// What the kernel and the TypeScript that drives it both rely on. Plain constants, so that both compilers read it.

// The one memory, which all threads share. There is no heap.
//
//   0      1 KB    8 KB        16 KB   64 KB     + 64 MB   + 64 MB    + 1 MB
//   | STOP | CARDS | POSITION  | FACES | TABLE   | TREES   | thread 0 | thread 1 | …
export const PAGE_BYTES = 65536;
/** Set to 1 to end the search. */
export const STOP = 0;
export const CARDS = 1024;
export const POSITION = 8192;
export const FACES = 16384;
export const TABLE = 65536;
export const TABLE_BYTES = 64 << 20;
/** Divided among the threads that sample. */
export const TREES = TABLE + TABLE_BYTES;
export const TREES_BYTES = 64 << 20;
export const THREADS = TREES + TREES_BYTES;
export const THREAD_BYTES = 1 << 20;

// A thread's own part.
//
//   | deck | tally | path | seats | guess | rows | last rows | sixth rows | some draws | history | merit | last cards | draws | loners' merit |
export const OWN_DECK = 0;
export const OWN_TALLY = 1024;
export const OWN_PATH = 4096;
export const OWN_SEATS = 8192;
export const OWN_GUESS = 12288;
export const OWN_ROWS = 16384;
export const OWN_LAST_ROWS = 32768;
export const OWN_SIXTH_ROWS = 49152;
export const OWN_SOME_DRAWS = 57344;
export const OWN_HISTORY = 65536;
export const OWN_MERIT = 131072;
export const OWN_LAST_CARDS = 262144;
export const OWN_DRAWS = 524288;
export const OWN_LONER_MERIT = 917504;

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
//   0       16      32                    48     49      50          52      54
//   | shows | needs | counted: 255 or 0 | fame | times | sacrifice | digit | a meteor's digit |
export const FACE_BYTES = 64;
export const FACE_NEEDS = 16;
export const FACE_COUNTED = 32;
export const FACE_FAME = 48;
export const FACE_TIMES = 49;
export const FACE_SACRIFICE = 50;
/** A bit for the last digit of a region's number. */
export const FACE_DIGIT = 52;
export const FACE_METEOR = 54;
export const TIMES_ONCE = 0;
export const TIMES_EACH = 1;
export const TIMES_SETS = 2;

// A position. Player 0 is the one for whom is searched, and rounds count from 0.
// A list is 8 bytes of id + 1, up to the first 0. The deck is plain ids.
//
//   0         1       2            3      4           5         6          8      16                80     144              320       352      464
//   | players | round | collecting | done | deck size | selfish | expanded | tops | centres, 8 lists | deck | cards, 7 × 24 | allowed | unseen | loners |
//
//   cards of a player:  | hand | regions | sanctuaries |
export const LIST_BYTES = 8;
export const AT_PLAYERS = POSITION;
export const AT_ROUND = POSITION + 1;
export const AT_COLLECTING = POSITION + 2;
export const AT_DONE = POSITION + 3;
export const AT_DECK_SIZE = POSITION + 4;
/** Set if the sampler is to take the others for players who mind only their own fame. */
export const AT_SELFISH = POSITION + 5;
/** Set if the cards of an expansion are in play. */
export const AT_EXPANDED = POSITION + 6;
/** A byte for the common deck and then for each player: 0, or 1 + the place in the deck where a deck of its own begins. */
export const AT_TOPS = POSITION + 8;
export const AT_CENTRES = POSITION + 16;
export const AT_DECK = POSITION + 80;
export const DECK_BYTES = 64;
export const AT_CARDS = POSITION + 144;
export const PLAYER_REGIONS = 8;
export const PLAYER_SANCTUARIES = 16;
export const PLAYER_CARDS_BYTES = 24;
/** For each first decision of the player to move, 16 bits for the second decisions that may follow. */
export const AT_ALLOWED = POSITION + 320;
/** With closed hands: how many regions are unseen, or else 0; how many sanctuaries lie open; the unseen regions. */
export const AT_UNSEEN_COUNT = POSITION + 352;
export const AT_OPEN_SANCTUARIES = POSITION + 353;
/** For each player, how many cards at the end of the hand are unseen. */
export const AT_UNSEEN_IN_HAND = POSITION + 360;
export const AT_UNSEEN = POSITION + 368;
export const UNSEEN_BYTES = 96;
/** For each player, in how many of 256 play-outs it is taken for a loner. */
export const AT_LONERS = AT_UNSEEN + UNSEEN_BYTES;
export const POSITION_END = AT_LONERS + LIST_BYTES;

// A thread's tally of play-outs: a cell at (first decision × DECISIONS + second decision) × TALLY_CELL_BYTES.
//
//   | visits: f32 | sum of rewards: f32 | sum of leads: f32 |
export const DECISIONS = 16;
/** The sampler takes a larger draw of sanctuaries, which only round 8 of an expansion could bring, for one of this size. */
export const MOST_OPTIONS = 15;
export const TALLY_REWARD = 4;
export const TALLY_LEAD = 8;
export const TALLY_CELL_BYTES = 12;
export const TALLY_BYTES = DECISIONS * DECISIONS * TALLY_CELL_BYTES;

/** A finished row's rank is its fame, above a tie-break of less than half its unit. */
export const RANK_SHIFT = 8;

// How a game of two ends for player 0 is its margin: twice the lead in fame, and 1 more for the better tie-break.
export const LEAST_WIN = 1;
/** Beyond every margin, in both directions. */
export const MARGIN_LIMIT = 2000;
/** In place of a margin: the search was stopped. */
export const UNKNOWN = 3000;
