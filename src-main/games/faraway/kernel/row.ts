// One player's cards, scored as they are laid. Each quest has a SIMD lane that holds what it sees so far,
// so adding a card and scoring the whole row are each a few dozen instructions with no branch.
import { cardAt, sizeOf } from './cards';
import {
  AT_CARDS,
  CARD_ADDS,
  CARD_BYTES,
  CARD_COLOUR,
  CARD_FAME,
  CARD_KIND,
  CARD_NEEDS,
  CARD_ONCE,
  CARD_SET_FAME,
  CARD_WONDERS,
  CARDS,
  CHIMERA_SHIFT,
  CLUE_KIND,
  FIRST_SANCTUARY_ID,
  NO_CARD,
  NO_KIND,
  PLAYER_CARDS_BYTES,
  PLAYER_REGIONS,
  PLAYER_SANCTUARIES,
  RANK_SHIFT,
  STONE_SHIFT,
} from './layout';

// A row: nine vectors of 16 bytes, and then plain numbers.
//
//   byte lanes     | region 1 … region 8 | sanctuary 1 … sanctuary 8 |   KINDS, COUNTS
//   16-bit lanes   | region 1 … region 8 |                               REGION_FAMES, GUARDS, COLOURS, SET_FAMES
//   16-bit lanes   | sanctuary 1 … sanctuary 8 |                         SANCTUARY_FAMES
//   byte lanes     | kind 0 … kind 15 |                                  SANCTUARY_TOTALS, TOTALS
//
//   144           152             160      164      168
//   | region list | sanctuary set | newest | lowest | rises |

export const KINDS = 0;
export const COUNTS = 16;
export const REGION_FAMES = 32;
export const SANCTUARY_FAMES = 48;
/** Three bit fields of guard + seen - needed. A quest's needs are met while all three guard bits stand. */
export const GUARDS = 64;
/** Four counts of 4 bits. Lane 0 sees everything, so it also serves the sanctuaries that count sets. */
export const COLOURS = 80;
export const SET_FAMES = 96;
export const SANCTUARY_TOTALS = 112;
export const TOTALS = 128;
const REGION_LIST = 144;
const SANCTUARY_SET = 152;
const NEWEST = 160;
const LOWEST = 164;
const RISES = 168;
export const ROW_BYTES = 176;

export const GUARD_BITS = (1 << 15) | (1 << (STONE_SHIFT - 1)) | (1 << (CHIMERA_SHIFT - 1));

export function cardData(card: i32): usize {
  return CARDS + <usize>card * CARD_BYTES;
}

function isByteLane(lane: i32): v128 {
  return i8x16.eq(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>lane));
}

function wordLanes(): v128 {
  return i16x8(0, 1, 2, 3, 4, 5, 6, 7);
}

/** Gives the card's quest a lane, where it starts by seeing `totals`, and shows the card to every quest. */
function addQuest(to: usize, from: usize, data: usize, lane: i32, totals: v128): void {
  const here = isByteLane(lane);
  const kind = v128.load8_splat(data, CARD_KIND);
  const adds = v128.load(data, CARD_ADDS);
  const kinds = v128.bitselect(kind, v128.load(from, KINDS), here);
  const start = i8x16.add(i8x16.swizzle(totals, kind), v128.load8_splat(data, CARD_ONCE));
  v128.store(to, kinds, KINDS);
  v128.store(to, i8x16.add(v128.bitselect(start, v128.load(from, COUNTS), here), i8x16.swizzle(adds, kinds)), COUNTS);
  v128.store(to, i8x16.add(v128.load(from, TOTALS), adds), TOTALS);
}

/** `to` may be `from`. Rounds count from 0. */
export function addRegion(to: usize, from: usize, card: i32, round: i32): void {
  const data = cardData(card);
  const sanctuaryTotals = v128.load(from, SANCTUARY_TOTALS);
  inline.always(addQuest(to, from, data, round, sanctuaryTotals));
  const here = i16x8.eq(wordLanes(), i16x8.splat(<i16>round));
  const later = i16x8.gt_s(wordLanes(), i16x8.splat(<i16>round));
  const wonders = i16x8.sub(
    v128.andnot(v128.load16_splat(data, CARD_WONDERS), later),
    v128.and(v128.load16_splat(data, CARD_NEEDS), here),
  );
  v128.store(to, i16x8.add(v128.load(from, GUARDS), wonders), GUARDS);
  v128.store(
    to,
    i16x8.add(v128.load(from, COLOURS), v128.andnot(v128.load16_splat(data, CARD_COLOUR), later)),
    COLOURS,
  );
  v128.store(
    to,
    v128.or(v128.load(from, REGION_FAMES), v128.and(v128.load16_splat(data, CARD_FAME), here)),
    REGION_FAMES,
  );
  v128.store(
    to,
    i16x8.add(v128.load(from, SET_FAMES), v128.and(v128.load16_splat(data, CARD_SET_FAME), here)),
    SET_FAMES,
  );
  v128.store(to, v128.load(from, SANCTUARY_FAMES), SANCTUARY_FAMES);
  v128.store(to, sanctuaryTotals, SANCTUARY_TOTALS);
  store<u64>(to, (regionList(from) << 8) | <u64>(card + 1), REGION_LIST);
  store<u64>(to, sanctuarySet(from), SANCTUARY_SET);
  store<i32>(to, i32(card > newest(from)), RISES);
  store<i32>(to, min(card, load<i32>(from, LOWEST)), LOWEST);
  store<i32>(to, card, NEWEST);
}

export function addSanctuary(to: usize, from: usize, card: i32): void {
  inline.always(addSanctuaryData(to, from, cardData(card), card));
}

export function addSanctuaryData(to: usize, from: usize, data: usize, card: i32): void {
  const held = <i32>popcnt(sanctuarySet(from));
  inline.always(addQuest(to, from, data, 8 + held, v128.load(from, TOTALS)));
  const here = i16x8.eq(wordLanes(), i16x8.splat(<i16>held));
  v128.store(to, i16x8.add(v128.load(from, GUARDS), v128.load16_splat(data, CARD_WONDERS)), GUARDS);
  v128.store(to, i16x8.add(v128.load(from, COLOURS), v128.load16_splat(data, CARD_COLOUR)), COLOURS);
  v128.store(to, v128.load(from, REGION_FAMES), REGION_FAMES);
  v128.store(to, i16x8.add(v128.load(from, SET_FAMES), v128.load32_zero(data, CARD_SET_FAME)), SET_FAMES);
  v128.store(
    to,
    v128.or(v128.load(from, SANCTUARY_FAMES), v128.and(v128.load16_splat(data, CARD_FAME), here)),
    SANCTUARY_FAMES,
  );
  v128.store(to, i8x16.add(v128.load(from, SANCTUARY_TOTALS), v128.load(data, CARD_ADDS)), SANCTUARY_TOTALS);
  store<u64>(to, regionList(from), REGION_LIST);
  store<u64>(to, sanctuarySet(from) | ((<u64>1) << u64(card - FIRST_SANCTUARY_ID)), SANCTUARY_SET);
  store<i32>(to, load<i32>(from, RISES), RISES);
  store<i32>(to, load<i32>(from, LOWEST), LOWEST);
  store<i32>(to, newest(from), NEWEST);
}

/** Orders finished rows: by fame, then by the lowest region. */
export function rank(row: usize, fame: i32, last: i32 = NO_CARD): i32 {
  return (fame << RANK_SHIFT) + 127 - min(last, load<i32>(row, LOWEST));
}

/** Player 0's margin, from its rank less the other's. */
export function marginOf(rankLead: i32): i32 {
  return (rankLead >> (RANK_SHIFT - 1)) + 1;
}

/** The least lead in rank with which `player` gets its way: player 0 a margin of `goal`, and player 1 one below it. */
export function rankLeadFor(player: i32, goal: i32): i32 {
  const least = (goal - 1) << (RANK_SHIFT - 1);
  return select(1 - least, least, player);
}

export function newest(row: usize): i32 {
  return load<i32>(row, NEWEST);
}

export function clues(row: usize): i32 {
  return load<u8>(row, TOTALS + CLUE_KIND);
}

export function clueOn(card: i32): i32 {
  return load<u8>(cardData(card), CARD_ADDS + CLUE_KIND);
}

/** How many sanctuaries the newest region earns, if the deck is long enough. */
export function earned(row: usize): i32 {
  return (1 + clues(row)) & -load<i32>(row, RISES);
}

export function regionList(row: usize): u64 {
  return load<u64>(row, REGION_LIST);
}

export function sanctuarySet(row: usize): u64 {
  return load<u64>(row, SANCTUARY_SET);
}

export function copyRow(to: usize, from: usize): void {
  for (let i: usize = 0; i < <usize>ROW_BYTES; i += 16) v128.store(to + i, v128.load(from + i));
}

export function handOf(player: i32): u64 {
  return load<u64>(AT_CARDS + player * PLAYER_CARDS_BYTES);
}

export function loadRow(row: usize, player: i32): void {
  memory.fill(row, 0, ROW_BYTES);
  v128.store(row, i8x16.splat(<i8>NO_KIND), KINDS);
  v128.store(row, i16x8.splat(<i16>GUARD_BITS), GUARDS);
  store<i32>(row, NO_CARD, NEWEST);
  store<i32>(row, NO_CARD, LOWEST);
  const regions = load<u64>(AT_CARDS + player * PLAYER_CARDS_BYTES, PLAYER_REGIONS);
  const sanctuaries = load<u64>(AT_CARDS + player * PLAYER_CARDS_BYTES, PLAYER_SANCTUARIES);
  for (let i = 0; i < sizeOf(regions); i++) addRegion(row, row, cardAt(regions, i), i);
  for (let i = 0; i < sizeOf(sanctuaries); i++) addSanctuary(row, row, cardAt(sanctuaries, i));
}
