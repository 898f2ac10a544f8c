// One seat's cards as inputs: first its row, then each card of its hand, and last the hand as a whole.
// A quest is a product of needs and things to come, so the inputs say what fame hangs on what.
import { sizeOf } from '../cards';
import { digitsOf, expandedFame, lastingSymbols } from '../expanded';
import { faceOf, firstFace, lackOf, lastFace, timesOf, totalOf } from '../faces';
import {
  FACE_COUNTED,
  FACE_DIGIT,
  FACE_FAME,
  FACE_METEOR,
  FACE_SACRIFICE,
  FACE_TIMES,
  NO_CARD,
  ROOM_QUESTS,
  TIMES_EACH,
  TIMES_ONCE,
  TIMES_SETS,
} from '../layout';
import { room } from '../memory';
import { setAmount, setFlag } from './inputs';
import {
  BAND_SHIFT,
  BANDS,
  IN_BEST_GAIN,
  IN_BEST_RISING_GAIN,
  IN_GAIN,
  IN_HAND,
  IN_HAND_STAKE,
  IN_HAND_STAKE_LEFT,
  IN_HELD,
  IN_LACK_SUPPLY,
  IN_LASTING,
  IN_LIT,
  IN_LIT_WONDERS,
  IN_LOWEST_RISING,
  IN_METEORS,
  IN_NEWEST,
  IN_PENDING,
  IN_RATE,
  IN_RATE_SUPPLY,
  IN_ROW_STAKE,
  IN_ROW_STAKE_LEFT,
  IN_SANCTUARIES,
  IN_SETS,
  IN_TOTAL,
} from './shape';

// A quest that more symbols would change by other than a fixed rate: it is unmet, or counts sets.
//
//   | what it sees | face: u32 | its fame now: i32 |
const QUEST_BYTES = 32;
const QUEST_FACE = 16;
const QUEST_FAME = 20;
/** The wonders are the first three symbols, and the four biomes begin at this one. */
const FIRST_BIOME = 5;
const WONDER_BITS = 7;
/** A rate is a few fame, and is enlarged to weigh like a stake. */
const RATE_WEIGHT = 4;

/** The row's fame if the game ended now. */
export let sure = 0;
let regions: u64 = 0;
let held: u64 = 0;
let newest = 0;
let digits = 0;
let surplus: usize = 0;
/** What a region that is laid later will see of the present cards. */
let lasting = i8x16.splat(0);
/** The fame for one more of each symbol, of the quests that are met. */
let rates = i8x16.splat(0);
let questsEnd: usize = 0;

/** Of the card that `setCard` last had: the fame that it would add as the last region. */
export let gainOfCard = 0;

function bitsOf(counts: v128): i32 {
  return i8x16.bitmask(i8x16.gt_s(counts, i8x16.splat(0)));
}

function countOf(counts: v128, symbol: i32): i32 {
  return i8x16.extract_lane_u(i8x16.swizzle(counts, i8x16.splat(<i8>symbol)), 0);
}

function dotWith(counts: v128, low: v128, high: v128): i32 {
  const sums = i32x4.add(
    i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(counts), low),
    i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(counts), high),
  );
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function surplusFor(counts: v128): i32 {
  return inline.always(dotWith(counts, v128.load(surplus), v128.load(surplus, 16)));
}

/** Which of the LACKS this is. Nothing lacking is 0. */
function kindOfLack(lack: v128, missing: i32): i32 {
  const symbols = bitsOf(lack);
  const wonders = i32x4.extract_lane(lack, 0);
  const several = ((wonders & 3) << 4) | ((wonders >> 6) & 12) | ((wonders >> 16) & 3);
  return select(63 + 6 * ctz(symbols) + missing, several, popcnt(symbols) === 1);
}

/** A quest that counts is likely to count one more by the time that its needs are met. */
function stakeOf(face: usize, times: i32): i32 {
  return <i32>load<u8>(face, FACE_FAME) * (times + i32(load<u8>(face, FACE_TIMES) !== TIMES_ONCE));
}

function setCounts(first: i32, counts: v128, most: i32): void {
  for (let symbols = bitsOf(counts); symbols; symbols &= symbols - 1)
    setFlag(first + ctz(symbols) * most + min(countOf(counts, ctz(symbols)), most) - 1);
}

/** Returns the fame that the quest gives now. */
function setQuest(face: usize, seen: v128): i32 {
  const fame = <i32>load<u8>(face, FACE_FAME);
  if (!fame) return 0;
  const kind = <i32>load<u8>(face, FACE_TIMES);
  const counted = v128.load(face, FACE_COUNTED);
  const lack = lackOf(face, seen);
  const missing = totalOf(lack);
  const times = inline.always(timesOf(face, seen));
  if (!missing && kind !== TIMES_SETS) {
    rates = i8x16.add(rates, v128.and(counted, i8x16.splat(<i8>fame)));
    return fame * times;
  }
  if (missing) setAmount(IN_ROW_STAKE + inline.always(kindOfLack(lack, missing)), stakeOf(face, times));
  if (kind === TIMES_EACH) {
    for (let symbols = i8x16.bitmask(counted); symbols; symbols &= symbols - 1)
      setAmount(IN_RATE + 4 * ctz(symbols) + min(missing, 3), RATE_WEIGHT * fame);
  } else if (kind === TIMES_SETS) {
    const short = i8x16.bitmask(v128.and(counted, i8x16.eq(seen, i8x16.splat(<i8>times))));
    setAmount(IN_SETS + select(16 + short, short >> FIRST_BIOME, short & WONDER_BITS), 2 * fame);
  }
  const now = select(0, fame * times, missing);
  v128.store(questsEnd, seen);
  store<usize>(questsEnd, face, QUEST_FACE);
  store<i32>(questsEnd, now, QUEST_FAME);
  questsEnd += QUEST_BYTES;
  return now;
}

/** `supply` is where `setSupply` wrote its surplus. */
export function setRow(laid: u64, sanctuaries: u64, pending: i32, supply: usize): void {
  regions = laid;
  held = sanctuaries;
  surplus = supply;
  newest = laid ? (<i32>laid & 255) - 1 : NO_CARD;
  digits = inline.always(digitsOf(laid));
  lasting = inline.always(lastingSymbols(laid, sanctuaries, digits));
  rates = i8x16.splat(0);
  questsEnd = room + ROOM_QUESTS;

  let seen = lasting;
  let fame = 0;
  let price = 0;
  for (let rest = laid; rest; rest >>= 8) {
    const face = lastFace(rest);
    if (!(load<u16>(face, FACE_DIGIT) & digits)) seen = i8x16.add(seen, v128.load(face));
    price += load<u8>(face, FACE_SACRIFICE);
    fame += inline.always(setQuest(face, seen));
  }
  for (let rest = sanctuaries; rest; rest &= rest - 1) fame += inline.always(setQuest(firstFace(rest), seen));
  sure = price ? expandedFame(laid, sanctuaries, 0) : fame;

  setFlag(IN_PENDING + min(pending, 7));
  setFlag(IN_NEWEST + min(newest >> BAND_SHIFT, BANDS - 1));
  if (digits) setFlag(IN_METEORS + min(popcnt(digits), 4) - 1);
  if (price) setFlag(IN_SANCTUARIES + 5 * min(<i32>popcnt(sanctuaries), 7) + price);
  if (sizeOf(laid) < 8) setCounts(IN_LASTING, lasting, 4);
  setCounts(IN_TOTAL, seen, 8);
  for (let symbols = bitsOf(rates); symbols; symbols &= symbols - 1)
    setAmount(IN_RATE + 4 * ctz(symbols), RATE_WEIGHT * countOf(rates, ctz(symbols)));
  setAmount(IN_RATE_SUPPLY, surplusFor(rates) >> 2);
}

function gainAtRates(shown: v128): i32 {
  return inline.always(dotWith(shown, i16x8.extend_low_i8x16_u(rates), i16x8.extend_high_i8x16_u(rates)));
}

/** A meteor changes what the row's own cards see, so the row is scored anew. */
function setMeteor(card: i32): void {
  const lit = lastingSymbols(regions, held, digits | load<u16>(faceOf(card), FACE_METEOR));
  const wonders = i32x4.extract_lane(i8x16.sub(lit, lasting), 0);
  setAmount(IN_LIT_WONDERS, 8 * ((wonders + (wonders >> 8) + (wonders >> 16)) & 255));
  gainOfCard = expandedFame((regions << 8) | <u64>(card + 1), held, 0) - sure;
}

export function setCard(card: i32): void {
  const face = faceOf(card);
  const shown = v128.load(face);
  const seen = i8x16.add(lasting, shown);
  const lack = lackOf(face, seen);
  const missing = totalOf(lack);
  const times = inline.always(timesOf(face, seen));
  setFlag(IN_HELD + 4 * card + min(missing, 3));
  setAmount(IN_HAND_STAKE + inline.always(kindOfLack(lack, missing)), stakeOf(face, times));
  if (load<u16>(face, FACE_DIGIT) & digits) setFlag(IN_LIT);
  if (load<u16>(face, FACE_METEOR)) return setMeteor(card);

  let gain = inline.always(gainAtRates(shown)) + select(0, times * load<u8>(face, FACE_FAME), missing);
  for (let at = room + ROOM_QUESTS; at < questsEnd; at += QUEST_BYTES) {
    const quest = load<usize>(at, QUEST_FACE);
    const more = i8x16.add(v128.load(at), shown);
    if (v128.any_true(lackOf(quest, more))) continue;
    gain += <i32>load<u8>(quest, FACE_FAME) * inline.always(timesOf(quest, more)) - load<i32>(at, QUEST_FAME);
  }
  gainOfCard = gain;
}

let lackSupply = 0;

/** What a quest still lacks with the whole hand in sight. Returns the fame that it then gives. */
function setStakeLeft(first: i32, face: usize, seen: v128): i32 {
  const lack = lackOf(face, seen);
  const missing = totalOf(lack);
  const times = inline.always(timesOf(face, seen));
  const stake = select(stakeOf(face, times), 0, missing);
  setAmount(first + inline.always(kindOfLack(lack, missing)), stake);
  lackSupply += stake * inline.always(surplusFor(i8x16.min_u(lack, i8x16.splat(1))));
  return select(0, times * load<u8>(face, FACE_FAME), missing);
}

/** `gains` has the `gainOfCard` of each card of the list `hand`, in a byte each. */
export function setHand(hand: u32, gains: u32, hidden: i32): void {
  let shown = i8x16.splat(0);
  let best = 0;
  let bestRising = 0;
  let rising = 0;
  let lowestRising = NO_CARD;
  for (let rest = hand; rest; rest >>= 8, gains >>= 8) {
    const card = <i32>(rest & 255) - 1;
    const rises = card > newest;
    shown = i8x16.add(shown, v128.load(faceOf(card)));
    best = max(best, <i32>(gains & 255));
    bestRising = max(bestRising, select(<i32>(gains & 255), 0, rises));
    rising += i32(rises);
    lowestRising = min(lowestRising, select(card, NO_CARD, rises));
  }
  setFlag(IN_HAND + 16 * sizeOf(hand) + 4 * hidden + rising);
  if (rising) setFlag(IN_LOWEST_RISING + (lowestRising >> BAND_SHIFT));

  lackSupply = 0;
  let gain = inline.always(gainAtRates(shown));
  for (let at = room + ROOM_QUESTS; at < questsEnd; at += QUEST_BYTES) {
    const seen = i8x16.add(v128.load(at), shown);
    gain +=
      inline.always(setStakeLeft(IN_ROW_STAKE_LEFT, load<usize>(at, QUEST_FACE), seen)) - load<i32>(at, QUEST_FAME);
  }
  let ownFame = 0;
  for (let rest = hand; rest; rest >>= 8)
    ownFame += inline.always(setStakeLeft(IN_HAND_STAKE_LEFT, lastFace(rest), i8x16.add(lasting, shown)));
  setAmount(IN_HAND_STAKE_LEFT, ownFame);
  setAmount(IN_GAIN, gain);
  setAmount(IN_BEST_GAIN, best);
  setAmount(IN_BEST_RISING_GAIN, bestRising);
  setAmount(IN_LACK_SUPPLY, lackSupply >> 4);
}
