// What a row is worth, with the cards that it may still get.
import { deckCard } from './cards';
import { expandedFame, isExpanded } from './expanded';
import {
  CARD_ADDS,
  CARD_COLOUR,
  CARD_FAME,
  CARD_KIND,
  CARD_NEEDS,
  CARD_ONCE,
  CARD_SET_FAME,
  CARD_WONDERS,
  COLOUR_BITS,
  FIRST_SANCTUARY_ID,
  NO_CARD,
  NO_KIND,
} from './layout';
import {
  cardData,
  COLOURS,
  COUNTS,
  GUARD_BITS,
  GUARDS,
  KINDS,
  REGION_FAMES,
  regionList,
  SANCTUARY_FAMES,
  sanctuarySet,
  SANCTUARY_TOTALS,
  SET_FAMES,
  TOTALS,
} from './row';

function completeSets(colours: v128): v128 {
  const nibbles = i8x16.splat(15);
  const pairs = i8x16.min_u(v128.and(colours, nibbles), v128.and(i16x8.shr_u(colours, COLOUR_BITS), nibbles));
  return i8x16.min_u(pairs, i16x8.shr_u(pairs, 8));
}

function bitOf(sanctuary: i32): u64 {
  return select<u64>(0, (<u64>1) << u64(sanctuary - FIRST_SANCTUARY_ID), sanctuary === NO_CARD);
}

function expandedFameWithLast(row: usize, card: i32, head: i32, drawn: i32): i32 {
  let draw: u64 = 0;
  for (let i = 0; i < drawn; i++) draw |= bitOf(deckCard(head + i));
  return expandedFame((regionList(row) << 8) | <u64>(card + 1), sanctuarySet(row), draw);
}

/** The row's fame with one more sanctuary, or with NO_CARD as it is. */
export function fameWith(row: usize, sanctuary: i32): i32 {
  if (isExpanded) return expandedFame(regionList(row), sanctuarySet(row), bitOf(sanctuary));
  return inline.always(
    fameOfLanes(
      row,
      cardData(NO_CARD),
      cardData(sanctuary),
      v128.load(row, KINDS),
      v128.load(row, COUNTS),
      v128.load(row, GUARDS),
      v128.load(row, COLOURS),
      v128.load(row, REGION_FAMES),
      v128.load(row, SET_FAMES),
    ),
  );
}

/** The most fame with `card` as the eighth region and one of `drawn` sanctuaries. */
export function bestFameWithLast(row: usize, card: i32, head: i32, drawn: i32): i32 {
  if (isExpanded) return expandedFameWithLast(row, card, head, drawn);
  return inline.always(fameWithLast(row, card, cardData(select(deckCard(head), NO_CARD, drawn)), head + 1, drawn - 1));
}

/** The same for the sanctuary with this data, or one of `more` from the deck. The row stays in registers. */
export function fameWithLast(row: usize, card: i32, sanctuary: usize, head: i32, more: i32): i32 {
  const data = cardData(card);
  const kind = v128.load8_lane(data, i8x16.splat(<i8>NO_KIND), 7, CARD_KIND);
  const kinds = v128.load8_lane(data, v128.load(row, KINDS), 7, CARD_KIND);
  const start = i8x16.add(
    i8x16.swizzle(v128.load(row, SANCTUARY_TOTALS), kind),
    v128.load8_lane(data, i8x16.splat(0), 7, CARD_ONCE),
  );
  const counts = i8x16.add(i8x16.add(v128.load(row, COUNTS), start), i8x16.swizzle(v128.load(data, CARD_ADDS), kinds));
  const seen = i16x8.add(v128.load(row, GUARDS), v128.load16_splat(data, CARD_WONDERS));
  const guards = i16x8.sub(seen, v128.load16_lane(data, i16x8.splat(0), 7, CARD_NEEDS));
  const colours = i16x8.add(v128.load(row, COLOURS), v128.load16_splat(data, CARD_COLOUR));
  const fames = v128.load16_lane(data, v128.load(row, REGION_FAMES), 7, CARD_FAME);
  const setFames = v128.load16_lane(data, v128.load(row, SET_FAMES), 7, CARD_SET_FAME);

  let best = 0;
  do {
    best = max(best, inline.always(fameOfLanes(row, data, sanctuary, kinds, counts, guards, colours, fames, setFames)));
    sanctuary = cardData(deckCard(head++));
  } while (more-- > 0);
  return best;
}

/** `last` is a region that the lanes hold but the row's totals do not. */
function fameOfLanes(
  row: usize,
  last: usize,
  data: usize,
  kinds: v128,
  counts: v128,
  guards: v128,
  colours: v128,
  fames: v128,
  setFames: v128,
): i32 {
  const allCounts = i8x16.add(counts, i8x16.swizzle(v128.load(data, CARD_ADDS), kinds));
  const met = i16x8.eq(
    v128.andnot(i16x8.splat(<i16>GUARD_BITS), i16x8.add(guards, v128.load16_splat(data, CARD_WONDERS))),
    i16x8.splat(0),
  );
  const sets = inline.always(completeSets(i16x8.add(colours, v128.load16_splat(data, CARD_COLOUR))));

  let sums = i32x4.dot_i16x8_s(v128.and(i16x8.extend_low_i8x16_u(allCounts), met), fames);
  sums = i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(allCounts), v128.load(row, SANCTUARY_FAMES)));
  sums = i32x4.add(sums, i32x4.dot_i16x8_s(sets, i16x8.add(setFames, v128.load32_zero(data, CARD_SET_FAME))));
  const halves = i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1);

  const kind = <usize>load<u8>(data, CARD_KIND);
  const seen =
    <i32>load<u8>(row + kind, TOTALS) + <i32>load<u8>(last + kind, CARD_ADDS) + <i32>load<u8>(data + kind, CARD_ADDS);
  return <i32>halves + <i32>(halves >> 32) + (seen + <i32>load<u8>(data, CARD_ONCE)) * <i32>load<u16>(data, CARD_FAME);
}

/** The most fame that one of a draw gives the row, above its place in the draw in 4 bits. */
export function bestSanctuary(row: usize, head: i32, drawn: i32): i32 {
  let best = 0;
  for (let i = 0; i < drawn; i++) best = max(best, (fameWith(row, deckCard(head + i)) << 4) | i);
  return best;
}
