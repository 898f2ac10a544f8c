// The network's arithmetic, in 16-bit integers. Each loop keeps eight vectors of sums in registers, which is why its
// lines come in eights.
import { ROOM_AMOUNTS, ROOM_FLAGS, WEIGHTS } from '../layout';
import { room } from '../memory';
import { AMOUNT, amountsEnd, ENTRY_BYTES, flagsEnd } from './inputs';
import {
  FIRST_FLOAT,
  FIRST_ONE,
  LEAK,
  NARROW,
  OUTPUT_FAME,
  OUTPUT_SIZE,
  OUTPUTS,
  SECOND,
  SECOND_ONE,
  WIDE,
} from './shape';

/** The sums of the first layer. */
export const SUMS_BYTES = 2 * WIDE;
const BLOCK_BYTES = 128;
/** The second layer's weights for two neighbouring units of the first are interleaved, as the dot product takes them. */
const PAIR_BYTES = 4 * NARROW;

/** Only a match of the training has a second set. */
export let weights: usize = WEIGHTS;
/** What `finish` last gave, in fame: what is still to come, and its standard deviation. */
export let toCome: f32 = 0;
export let deviation: f32 = 0;

/** For the benchmark. An input that is on counts as multiplied by 1. */
export let evaluations: f64 = 0;
export let multiplications: f64 = 0;

export function useWeights(address: usize): void {
  weights = address;
}

export function floatAt(index: i32): usize {
  return weights + 2 * FIRST_FLOAT + (index << 2);
}

/** Adds the inputs that are set to the sums at `from`. */
export function update(to: usize, from: usize): void {
  const flags = room + ROOM_FLAGS;
  const amounts = room + ROOM_AMOUNTS;
  const lastFlag = flagsEnd;
  const lastAmount = amountsEnd;
  multiplications += <f64>(((lastFlag - flags + lastAmount - amounts) / ENTRY_BYTES) * WIDE);
  for (let block: usize = 0; block < <usize>SUMS_BYTES; block += BLOCK_BYTES) {
    const first = weights + block;
    let sum0 = v128.load(from + block);
    let sum1 = v128.load(from + block, 16);
    let sum2 = v128.load(from + block, 32);
    let sum3 = v128.load(from + block, 48);
    let sum4 = v128.load(from + block, 64);
    let sum5 = v128.load(from + block, 80);
    let sum6 = v128.load(from + block, 96);
    let sum7 = v128.load(from + block, 112);
    for (let at = flags; at < lastFlag; at += ENTRY_BYTES) {
      const row = first + <usize>load<u16>(at) * SUMS_BYTES;
      sum0 = i16x8.add(sum0, v128.load(row));
      sum1 = i16x8.add(sum1, v128.load(row, 16));
      sum2 = i16x8.add(sum2, v128.load(row, 32));
      sum3 = i16x8.add(sum3, v128.load(row, 48));
      sum4 = i16x8.add(sum4, v128.load(row, 64));
      sum5 = i16x8.add(sum5, v128.load(row, 80));
      sum6 = i16x8.add(sum6, v128.load(row, 96));
      sum7 = i16x8.add(sum7, v128.load(row, 112));
    }
    for (let at = amounts; at < lastAmount; at += ENTRY_BYTES) {
      const row = first + <usize>load<u16>(at) * SUMS_BYTES;
      const amount = v128.load16_splat(at, AMOUNT);
      sum0 = i16x8.add(sum0, i16x8.mul(amount, v128.load(row)));
      sum1 = i16x8.add(sum1, i16x8.mul(amount, v128.load(row, 16)));
      sum2 = i16x8.add(sum2, i16x8.mul(amount, v128.load(row, 32)));
      sum3 = i16x8.add(sum3, i16x8.mul(amount, v128.load(row, 48)));
      sum4 = i16x8.add(sum4, i16x8.mul(amount, v128.load(row, 64)));
      sum5 = i16x8.add(sum5, i16x8.mul(amount, v128.load(row, 80)));
      sum6 = i16x8.add(sum6, i16x8.mul(amount, v128.load(row, 96)));
      sum7 = i16x8.add(sum7, i16x8.mul(amount, v128.load(row, 112)));
    }
    v128.store(to + block, sum0);
    v128.store(to + block, sum1, 16);
    v128.store(to + block, sum2, 32);
    v128.store(to + block, sum3, 48);
    v128.store(to + block, sum4, 64);
    v128.store(to + block, sum5, 80);
    v128.store(to + block, sum6, 96);
    v128.store(to + block, sum7, 112);
  }
}

/** Cuts eight sums off at 0. Gives a lane for each pair of them, which is set if one is left. */
function rectify(at: usize): v128 {
  const active = i16x8.max_s(v128.load(at), i16x8.splat(0));
  v128.store(at, active);
  return i32x4.gt_s(active, i32x4.splat(0));
}

/** A bit for each of 64 pairs that has an active unit. Most have none, and cost nothing in the second layer. */
function activePairs(sums: usize): u64 {
  let pairs: u64 = 0;
  for (let at: usize = 0; at < 256; at += 64) {
    const low = i16x8.narrow_i32x4_s(inline.always(rectify(sums + at)), inline.always(rectify(sums + at + 16)));
    const high = i16x8.narrow_i32x4_s(inline.always(rectify(sums + at + 32)), inline.always(rectify(sums + at + 48)));
    pairs |= (<u64>i8x16.bitmask(i8x16.narrow_i16x8_s(low, high))) << u64(at >> 2);
  }
  return pairs;
}

function unitsOf(sum: v128, biases: usize): v128 {
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(sum), f32x4.splat(<f32>1 / <f32>(FIRST_ONE * SECOND_ONE)));
  const biased = f32x4.add(scaled, v128.load(biases));
  return f32x4.pmax(biased, f32x4.mul(biased, f32x4.splat(<f32>LEAK)));
}

export function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** The later layers of this stage. The sums are used up. */
export function finish(sums: usize, stage: i32): void {
  evaluations++;
  const second = weights + 2 * (SECOND + stage * WIDE * NARROW);
  let sum0 = i32x4.splat(0);
  let sum1 = i32x4.splat(0);
  let sum2 = i32x4.splat(0);
  let sum3 = i32x4.splat(0);
  let sum4 = i32x4.splat(0);
  let sum5 = i32x4.splat(0);
  let sum6 = i32x4.splat(0);
  let sum7 = i32x4.splat(0);
  for (let first: usize = 0; first < <usize>(WIDE >> 1); first += 64) {
    let pairs = inline.always(activePairs(sums + (first << 2)));
    multiplications += <f64>(<i32>popcnt(pairs) * 2 * NARROW);
    for (; pairs; pairs &= pairs - 1) {
      const pair = first + <usize>ctz(pairs);
      const units = v128.load32_splat(sums + (pair << 2));
      const row = second + pair * PAIR_BYTES;
      sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(units, v128.load(row)));
      sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(units, v128.load(row, 16)));
      sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(units, v128.load(row, 32)));
      sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(units, v128.load(row, 48)));
      sum4 = i32x4.add(sum4, i32x4.dot_i16x8_s(units, v128.load(row, 64)));
      sum5 = i32x4.add(sum5, i32x4.dot_i16x8_s(units, v128.load(row, 80)));
      sum6 = i32x4.add(sum6, i32x4.dot_i16x8_s(units, v128.load(row, 96)));
      sum7 = i32x4.add(sum7, i32x4.dot_i16x8_s(units, v128.load(row, 112)));
    }
  }
  v128.store(sums, sum0);
  v128.store(sums, sum1, 16);
  v128.store(sums, sum2, 32);
  v128.store(sums, sum3, 48);
  v128.store(sums, sum4, 64);
  v128.store(sums, sum5, 80);
  v128.store(sums, sum6, 96);
  v128.store(sums, sum7, 112);

  const outputs = floatAt(OUTPUTS + stage * OUTPUT_SIZE);
  let fames = f32x4.splat(0);
  let spreads = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>(4 * NARROW); at += 16) {
    const units = inline.always(unitsOf(v128.load(sums + at), outputs + at));
    fames = f32x4.add(fames, f32x4.mul(units, v128.load(outputs + at, 4 * NARROW)));
    spreads = f32x4.add(spreads, f32x4.mul(units, v128.load(outputs + at, 8 * NARROW)));
  }
  toCome = <f32>OUTPUT_FAME * (inline.always(sumOfLanes(fames)) + load<f32>(outputs, 12 * NARROW));
  deviation = <f32>OUTPUT_FAME * (inline.always(sumOfLanes(spreads)) + load<f32>(outputs, 12 * NARROW + 4));
}
