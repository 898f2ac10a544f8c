// The network in floats, forwards and backwards. As in layers.ts, eight vectors at a time stay in registers.
import { AMOUNT, ENTRY_BYTES } from '../evaluator/inputs';
import { sumOfLanes } from '../evaluator/layers';
import {
  AMOUNT_UNIT,
  FIRST_FLOAT,
  LEAK,
  NARROW,
  OUTPUT_FAME,
  OUTPUT_SIZE,
  OUTPUTS,
  SECOND,
  WIDE,
} from '../evaluator/shape';
import { GRADIENT, LEARNT, SCRATCH } from './layout';

const ROW_BYTES = 4 * WIDE;
const NARROW_BYTES = 4 * NARROW;
const BLOCK_BYTES = 128;
const TO_GRADIENT = GRADIENT - LEARNT;

// Each has room for the first layer.
const SUPPLY_SUMS = SCRATCH;
const SUPPLY_SLOPES = SUPPLY_SUMS + ROW_BYTES;
const SUMS = SUPPLY_SLOPES + ROW_BYTES;
const SLOPES = SUMS + ROW_BYTES;
/** The offsets of the first layer's active units. */
const ACTIVE = SLOPES + ROW_BYTES;
const UNITS = ACTIVE + ROW_BYTES;
export const SCRATCH_END = UNITS + ROW_BYTES;

/** A sum beyond this is pulled back, long before it would leave its 16 bits in play. */
const TAME: f32 = 5;
const TAMING: f32 = 0.002;
/** The price of an active unit. The fewer there are, the faster the second layer is. */
const THRIFT: f32 = 0.00005;

/** What `forward` last gave, in fame. */
export let toCome: f32 = 0;
export let deviation: f32 = 0;
let activeEnd: usize = 0;

function amountAt(entry: usize): v128 {
  return f32x4.splat(<f32>load<i16>(entry, AMOUNT) / <f32>AMOUNT_UNIT);
}

function sumInputs(to: usize, from: usize, inputs: usize, end: usize): void {
  for (let block: usize = 0; block < <usize>ROW_BYTES; block += BLOCK_BYTES) {
    let sum0 = v128.load(from + block);
    let sum1 = v128.load(from + block, 16);
    let sum2 = v128.load(from + block, 32);
    let sum3 = v128.load(from + block, 48);
    let sum4 = v128.load(from + block, 64);
    let sum5 = v128.load(from + block, 80);
    let sum6 = v128.load(from + block, 96);
    let sum7 = v128.load(from + block, 112);
    for (let at = inputs; at < end; at += ENTRY_BYTES) {
      const row = LEARNT + block + <usize>load<u16>(at) * ROW_BYTES;
      const amount = inline.always(amountAt(at));
      sum0 = f32x4.add(sum0, f32x4.mul(amount, v128.load(row)));
      sum1 = f32x4.add(sum1, f32x4.mul(amount, v128.load(row, 16)));
      sum2 = f32x4.add(sum2, f32x4.mul(amount, v128.load(row, 32)));
      sum3 = f32x4.add(sum3, f32x4.mul(amount, v128.load(row, 48)));
      sum4 = f32x4.add(sum4, f32x4.mul(amount, v128.load(row, 64)));
      sum5 = f32x4.add(sum5, f32x4.mul(amount, v128.load(row, 80)));
      sum6 = f32x4.add(sum6, f32x4.mul(amount, v128.load(row, 96)));
      sum7 = f32x4.add(sum7, f32x4.mul(amount, v128.load(row, 112)));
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

/** Adds eight vectors, times a factor. */
function addBlock(to: usize, from: usize, factor: v128): void {
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factor, v128.load(from))));
  v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(factor, v128.load(from, 16))), 16);
  v128.store(to, f32x4.add(v128.load(to, 32), f32x4.mul(factor, v128.load(from, 32))), 32);
  v128.store(to, f32x4.add(v128.load(to, 48), f32x4.mul(factor, v128.load(from, 48))), 48);
  v128.store(to, f32x4.add(v128.load(to, 64), f32x4.mul(factor, v128.load(from, 64))), 64);
  v128.store(to, f32x4.add(v128.load(to, 80), f32x4.mul(factor, v128.load(from, 80))), 80);
  v128.store(to, f32x4.add(v128.load(to, 96), f32x4.mul(factor, v128.load(from, 96))), 96);
  v128.store(to, f32x4.add(v128.load(to, 112), f32x4.mul(factor, v128.load(from, 112))), 112);
}

function blameInputs(slopes: usize, inputs: usize, end: usize): void {
  for (let at = inputs; at < end; at += ENTRY_BYTES) {
    const row = GRADIENT + <usize>load<u16>(at) * ROW_BYTES;
    const amount = inline.always(amountAt(at));
    for (let block: usize = 0; block < <usize>ROW_BYTES; block += BLOCK_BYTES)
      inline.always(addBlock(row + block, slopes + block, amount));
  }
}

/** The supply's inputs are those of all positions up to `endSupply`, so they are summed and blamed once. */
export function beginSupply(inputs: usize, end: usize): void {
  memory.fill(SUPPLY_SLOPES, 0, ROW_BYTES);
  sumInputs(SUPPLY_SUMS, SUPPLY_SLOPES, inputs, end);
}

export function endSupply(inputs: usize, end: usize): void {
  blameInputs(SUPPLY_SLOPES, inputs, end);
}

function secondOf(stage: i32): usize {
  return LEARNT + 4 * (SECOND + stage * WIDE * NARROW);
}

function outputsOf(stage: i32): usize {
  return LEARNT + 4 * (FIRST_FLOAT + OUTPUTS + stage * OUTPUT_SIZE);
}

export function forward(stage: i32, inputs: usize, end: usize): void {
  sumInputs(SUMS, SUPPLY_SUMS, inputs, end);
  let last: usize = ACTIVE;
  for (let unit: usize = 0; unit < <usize>ROW_BYTES; unit += 4) {
    store<usize>(last, unit);
    last += (<usize>(load<f32>(unit, SUMS) > 0)) << 2;
  }
  activeEnd = last;

  const outputs = outputsOf(stage);
  let sum0 = v128.load(outputs);
  let sum1 = v128.load(outputs, 16);
  let sum2 = v128.load(outputs, 32);
  let sum3 = v128.load(outputs, 48);
  let sum4 = v128.load(outputs, 64);
  let sum5 = v128.load(outputs, 80);
  let sum6 = v128.load(outputs, 96);
  let sum7 = v128.load(outputs, 112);
  for (let at: usize = ACTIVE; at < last; at += 4) {
    const row = secondOf(stage) + load<usize>(at) * NARROW;
    const unit = v128.load32_splat(load<usize>(at), SUMS);
    sum0 = f32x4.add(sum0, f32x4.mul(unit, v128.load(row)));
    sum1 = f32x4.add(sum1, f32x4.mul(unit, v128.load(row, 16)));
    sum2 = f32x4.add(sum2, f32x4.mul(unit, v128.load(row, 32)));
    sum3 = f32x4.add(sum3, f32x4.mul(unit, v128.load(row, 48)));
    sum4 = f32x4.add(sum4, f32x4.mul(unit, v128.load(row, 64)));
    sum5 = f32x4.add(sum5, f32x4.mul(unit, v128.load(row, 80)));
    sum6 = f32x4.add(sum6, f32x4.mul(unit, v128.load(row, 96)));
    sum7 = f32x4.add(sum7, f32x4.mul(unit, v128.load(row, 112)));
  }
  v128.store(UNITS, sum0);
  v128.store(UNITS, sum1, 16);
  v128.store(UNITS, sum2, 32);
  v128.store(UNITS, sum3, 48);
  v128.store(UNITS, sum4, 64);
  v128.store(UNITS, sum5, 80);
  v128.store(UNITS, sum6, 96);
  v128.store(UNITS, sum7, 112);

  let fames = f32x4.splat(0);
  let spreads = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>NARROW_BYTES; at += 16) {
    const units = f32x4.pmax(v128.load(at, UNITS), f32x4.mul(v128.load(at, UNITS), f32x4.splat(<f32>LEAK)));
    v128.store(at, units, UNITS);
    fames = f32x4.add(fames, f32x4.mul(units, v128.load(outputs + at, NARROW_BYTES)));
    spreads = f32x4.add(spreads, f32x4.mul(units, v128.load(outputs + at, 2 * NARROW_BYTES)));
  }
  toCome = <f32>OUTPUT_FAME * (sumOfLanes(fames) + load<f32>(outputs, 3 * NARROW_BYTES));
  deviation = <f32>OUTPUT_FAME * (sumOfLanes(spreads) + load<f32>(outputs, 3 * NARROW_BYTES + 4));
}

/** For the weight at this place among the floats. */
export function blameFloat(index: i32, slope: f32): void {
  const address = GRADIENT + 4 * (FIRST_FLOAT + index);
  store<f32>(address, load<f32>(address) + slope);
}

/** After `forward`: adds the gradient for outputs that are too high by so much fame. */
export function backward(stage: i32, inputs: usize, end: usize, fameError: f32, spreadError: f32): void {
  // 1. The outputs. The second layer's units make way for their slopes.
  const outputs = outputsOf(stage);
  const fame = f32x4.splat(fameError / <f32>OUTPUT_FAME);
  const spread = f32x4.splat(spreadError / <f32>OUTPUT_FAME);
  addBlock(outputs + TO_GRADIENT + NARROW_BYTES, UNITS, fame);
  addBlock(outputs + TO_GRADIENT + 2 * NARROW_BYTES, UNITS, spread);
  blameFloat(OUTPUTS + stage * OUTPUT_SIZE + 3 * NARROW, f32x4.extract_lane(fame, 0));
  blameFloat(OUTPUTS + stage * OUTPUT_SIZE + 3 * NARROW + 1, f32x4.extract_lane(spread, 0));
  for (let at: usize = 0; at < <usize>NARROW_BYTES; at += 16) {
    const slope = f32x4.add(
      f32x4.mul(fame, v128.load(outputs + at, NARROW_BYTES)),
      f32x4.mul(spread, v128.load(outputs + at, 2 * NARROW_BYTES)),
    );
    const isActive = f32x4.gt(v128.load(at, UNITS), f32x4.splat(0));
    v128.store(at, v128.bitselect(slope, f32x4.mul(slope, f32x4.splat(<f32>LEAK)), isActive), UNITS);
  }
  addBlock(outputs + TO_GRADIENT, UNITS, f32x4.splat(1));

  // 2. The second layer.
  for (let at: usize = 0; at < <usize>ROW_BYTES; at += 16) {
    const sums = v128.load(at, SUMS);
    const excess = f32x4.sub(sums, f32x4.pmax(f32x4.splat(-TAME), f32x4.pmin(f32x4.splat(TAME), sums)));
    v128.store(at, f32x4.mul(excess, f32x4.splat(TAMING)), SLOPES);
  }
  for (let at: usize = ACTIVE; at < activeEnd; at += 4) {
    const unit = load<usize>(at);
    const row = secondOf(stage) + unit * NARROW;
    let slope = f32x4.mul(v128.load(row), v128.load(UNITS));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 16), v128.load(UNITS, 16)));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 32), v128.load(UNITS, 32)));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 48), v128.load(UNITS, 48)));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 64), v128.load(UNITS, 64)));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 80), v128.load(UNITS, 80)));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 96), v128.load(UNITS, 96)));
    slope = f32x4.add(slope, f32x4.mul(v128.load(row, 112), v128.load(UNITS, 112)));
    store<f32>(unit, load<f32>(unit, SLOPES) + inline.always(sumOfLanes(slope)) + THRIFT, SLOPES);
    inline.always(addBlock(row + TO_GRADIENT, UNITS, v128.load32_splat(unit, SUMS)));
  }

  // 3. The first.
  blameInputs(SLOPES, inputs, end);
  for (let block: usize = 0; block < <usize>ROW_BYTES; block += BLOCK_BYTES)
    addBlock(SUPPLY_SLOPES + block, SLOPES + block, f32x4.splat(1));
}
