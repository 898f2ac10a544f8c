// The fame with which a seat can expect to end. The first layer's sums are built in three steps, of which only those that
// change are made again: the supply, once in a search; a row with two cards of a hand; and the third card.
import { sizeOf } from '../cards';
import { mix } from '../dice';
import { expandedFame } from '../expanded';
import { NO_CARD, ROOM_CACHE, ROOM_CACHE_BYTES, ROOM_SUMS, ROOM_SUPPLIES } from '../layout';
import { room } from '../memory';
import { gainOfCard, setCard, setHand, setRow, sure } from './features';
import { clearInputs } from './inputs';
import { deviation, finish, SUMS_BYTES, toCome, update } from './layers';
import { setSupply } from './supply';

// The supply of a stage.
//
//   | sums of the first layer | surplus of each symbol: 16 × i16 | how many came before it: u64 |
const SURPLUS = SUMS_BYTES;
const SUPPLY_KEY = SURPLUS + 32;
const SUPPLY_BYTES = SUMS_BYTES + 64;

// An entry of the cache. Play-outs meet the same cards again and again.
//
//   | key: u32 | fame: i16 | spread: i16 |
const ENTRY_BYTES = 8;
/** Stays in the processor's nearest cache. */
const SHORT_CACHE_BYTES = 16384;
const CACHED_FAME: f32 = 64;
const LEAST_SPREAD: f32 = 0.25;

/** Of the latest `fameWithCard`: the standard deviation of the final fame. */
export let spread: f32 = 0;

let cacheMask: usize = SHORT_CACHE_BYTES - ENTRY_BYTES;
let regions: u64 = 0;
let held: u64 = 0;
let hand: u32 = 0;
let pending = 0;
let hidden = 0;
let key: u64 = 0;
/** The key of the cards whose sums are there, and the gains of their hand. */
let summed: u64 = 0;
let gains: u32 = 0;

/** Cards come again after a try only where the decks lie open. */
export function cacheForLong(isLong: bool): void {
  cacheMask = (isLong ? ROOM_CACHE_BYTES : SHORT_CACHE_BYTES) - ENTRY_BYTES;
}

function supplyOf(stage: i32): usize {
  return room + ROOM_SUPPLIES + stage * SUPPLY_BYTES;
}

/** For all seats that have laid `stage` regions, with the weights in use. The inputs stay set. */
export function expectSupply(
  stage: i32,
  tableKind: i32,
  options: i32,
  coming: v128,
  nextCentre: u64,
  sanctuaries: v128,
): void {
  const supply = supplyOf(stage);
  clearInputs();
  setSupply(supply + SURPLUS, tableKind, options, coming, nextCentre, sanctuaries);
  memory.fill(supply, 0, SUMS_BYTES);
  update(supply, supply);
  store<u64>(supply, load<u64>(supply, SUPPLY_KEY) + 1, SUPPLY_KEY);
}

/** The cards that the next calls are about: a hand of up to two known cards and `unseen` others, and a `draw` to be made. */
export function consider(laid: u64, sanctuaries: u64, known: u64, draw: i32, unseen: i32 = 0): void {
  regions = laid;
  held = sanctuaries;
  hand = sizeOf(laid) < 8 ? <u32>known : 0;
  pending = draw;
  hidden = unseen;
  const rest = <u64>hand | <u64>((draw << 16) | (unseen << 24));
  key = mix(mix(mix(mix(load<u64>(supplyOf(sizeOf(laid)), SUPPLY_KEY), 0), laid), sanctuaries), rest);
}

function withGain(index: i32): u32 {
  return gains | (max(0, min(255, gainOfCard)) << (index << 3));
}

function setConsidered(): void {
  setRow(regions, held, pending, supplyOf(sizeOf(regions)) + SURPLUS);
  gains = 0;
  for (let rest = hand, i = 0; rest; rest >>= 8, i++) {
    setCard(<i32>(rest & 255) - 1);
    gains = withGain(i);
  }
}

function setRest(card: i32): void {
  if (card === NO_CARD) return setHand(hand, gains, hidden);
  setCard(card);
  setHand(hand | ((card + 1) << (sizeOf(hand) << 3)), withGain(sizeOf(hand)), hidden);
}

/** For the training: sets all inputs but the supply's. Returns the fame that is sure. */
export function describe(card: i32): i32 {
  summed = 0;
  clearInputs();
  setConsidered();
  setRest(card);
  return sure;
}

function evaluate(card: i32, entry: usize): void {
  const stage = sizeOf(regions);
  const sums = room + ROOM_SUMS;
  if (summed !== key) {
    clearInputs();
    setConsidered();
    update(sums, supplyOf(stage));
    summed = key;
  }
  clearInputs();
  inline.always(setRest(card));
  update(sums + SUMS_BYTES, sums);
  finish(sums + SUMS_BYTES, stage);
  store<i16>(entry, <i32>((<f32>sure + toCome) * CACHED_FAME), 4);
  store<i16>(entry, <i32>(max(LEAST_SPREAD, deviation) * CACHED_FAME), 6);
}

/** The expected fame of the considered cards with one more in the hand, or with NO_CARD as they are. */
export function fameWithCard(card: i32): f32 {
  if (sizeOf(regions) === 8 && !pending) {
    spread = 0;
    return <f32>expandedFame(regions, held, 0);
  }
  const whole = mix(key, card);
  const entry = room + ROOM_CACHE + (<usize>(whole >> 32) & cacheMask);
  if (load<u32>(entry) !== <u32>whole) {
    evaluate(card, entry);
    store<u32>(entry, <u32>whole);
  }
  spread = <f32>load<i16>(entry, 6) / CACHED_FAME;
  return <f32>load<i16>(entry, 4) / CACHED_FAME;
}
