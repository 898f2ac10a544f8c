// For each run of the sanctuary deck that can be drawn, one made-up card that is at least as good as each card in it.
// Scoring a row with it gives a bound on all of them at the price of one.
import { deckCard } from './cards';
import {
  AT_DECK_SIZE,
  CARD_ADDS,
  CARD_BYTES,
  CARD_COLOUR,
  CARD_FAME,
  CARD_KIND,
  CARD_SET_FAME,
  CARD_WONDERS,
  NO_KIND,
  OWN_DRAWS,
  OWN_SOME_DRAWS,
} from './layout';
import { own } from './memory';
import { cardData } from './row';

// A draw is a card without a quest of its own, and the most fame that a quest in the run gives for each kind.
// The lane of NO_KIND has the quests that give their fame once.
//
//   0      32
//   | card | quests, 16 × u16 |
const QUESTS = CARD_BYTES;
const DRAW_BYTES = 64;
const MOST_DRAWN = 16;

function placeOf(head: i32, drawn: i32): usize {
  return own + OWN_DRAWS + (head * (MOST_DRAWN + 1) + drawn) * DRAW_BYTES;
}

/** A sanctuary has at most one wonder and one colour, so the union of the bits is the most of each. */
function merge(to: usize, from: usize, card: i32): void {
  const data = cardData(card);
  for (let i: usize = 0; i < <usize>DRAW_BYTES; i += 16) v128.store(to + i, v128.load(from + i));
  v128.store(to, i8x16.max_u(v128.load(from, CARD_ADDS), v128.load(data, CARD_ADDS)), CARD_ADDS);
  store<u16>(to, load<u16>(from, CARD_WONDERS) | load<u16>(data, CARD_WONDERS), CARD_WONDERS);
  store<u16>(to, load<u16>(from, CARD_COLOUR) | load<u16>(data, CARD_COLOUR), CARD_COLOUR);
  store<u32>(to, max(load<u32>(from, CARD_SET_FAME), load<u32>(data, CARD_SET_FAME)), CARD_SET_FAME);
  const quest = to + QUESTS + ((<usize>load<u8>(data, CARD_KIND)) << 1);
  store<u16>(quest, max(load<u16>(quest), load<u16>(data, CARD_FAME)));
}

function clear(draw: usize): void {
  for (let i: usize = 0; i < <usize>DRAW_BYTES; i += 16) v128.store(draw + i, i32x4.splat(0));
  store<u8>(draw, NO_KIND, CARD_KIND);
}

function mergeRun(head: i32, drawn: i32): void {
  clear(placeOf(head, 0));
  for (let i = 0; i < drawn; i++) merge(placeOf(head, i + 1), placeOf(head, i), deckCard(head + i));
}

export function loadDraws(): void {
  const size = <i32>load<u8>(AT_DECK_SIZE);
  for (let head = 0; head <= size; head++) mergeRun(head, min(MOST_DRAWN, size - head));
}

export function drawAt(head: i32, drawn: i32): usize {
  // Behind the deck as it was loaded lie returned cards, which differ from line to line.
  if (head + drawn > <i32>load<u8>(AT_DECK_SIZE)) mergeRun(head, drawn);
  return placeOf(head, drawn);
}

/** The made-up card for those from `head` that are in the mask `options`. There are two places for them. */
export function drawOfSome(place: i32, head: i32, options: i32): usize {
  const draw = own + OWN_SOME_DRAWS + place * DRAW_BYTES;
  clear(draw);
  for (; options; options &= options - 1) merge(draw, draw, deckCard(head + ctz(options)));
  return draw;
}

function questFames(draw: usize, low: v128, high: v128): v128 {
  return i16x8.max_s(i16x8.mul(low, v128.load(draw, QUESTS)), i16x8.mul(high, v128.load(draw, QUESTS + 16)));
}

/** The most that one quest from each of the draws can give, if each sees `totals`. `third` may be 0. */
export function mostQuestFame(first: usize, second: usize, third: usize, totals: v128): i32 {
  const low = i16x8.extend_low_i8x16_u(totals);
  const high = i16x8.replace_lane(i16x8.extend_high_i8x16_u(totals), <u8>(NO_KIND - 8), 1);
  // The largest product fits a byte, so each draw is folded within a quarter of one vector.
  const two = i8x16.narrow_i16x8_u(
    inline.always(questFames(first, low, high)),
    inline.always(questFames(second, low, high)),
  );
  const one = i8x16.narrow_i16x8_u(
    third ? inline.always(questFames(third, low, high)) : i16x8.splat(0),
    i16x8.splat(0),
  );
  let most = i8x16.max_u(i32x4.shuffle(two, one, 0, 2, 4, 6), i32x4.shuffle(two, one, 1, 3, 5, 7));
  most = i8x16.max_u(most, i32x4.shr_u(most, 16));
  most = i8x16.max_u(most, i32x4.shr_u(most, 8));
  return <i32>i8x16.extract_lane_u(most, 0) + <i32>i8x16.extract_lane_u(most, 4) + <i32>i8x16.extract_lane_u(most, 8);
}
