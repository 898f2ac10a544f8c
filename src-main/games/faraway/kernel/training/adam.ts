// The step from a batch's gradient to new weights (Kingma and Ba, "Adam", 2015), and those weights as integers.
import {
  AMOUNT_UNIT,
  FIRST_AMOUNT,
  FIRST_FLOAT,
  FIRST_ONE,
  FLOATS,
  NARROW,
  SECOND,
  SECOND_ONE,
  WEIGHT_COUNT,
  WIDE,
} from '../evaluator/shape';
import { WEIGHTS } from '../layout';
import { ENERGY, GRADIENT, LEARNT, MOMENTUM } from './layout';

const MOMENTUM_RATE: f32 = 0.1;
const ENERGY_RATE: f32 = 0.002;
/** Also keeps the numbers of an input that is never set from becoming so small that the processor slows down. */
const TINY: f32 = 1e-12;
const DECAY: f32 = 0.01;

/** How much of the energy is still its start at 0. */
let unfilled: f32 = 1;

export function forgetSteps(): void {
  unfilled = 1;
  memory.fill(MOMENTUM, 0, WEIGHT_COUNT << 2);
  memory.fill(ENERGY, 0, WEIGHT_COUNT << 2);
}

function towards(old: v128, target: v128, rate: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(target, old), f32x4.splat(rate)));
}

export function step(rate: f32): void {
  unfilled *= 1 - ENERGY_RATE;
  const stride = f32x4.splat(rate * sqrt<f32>(1 - unfilled));
  for (let at: usize = 0; at < <usize>(WEIGHT_COUNT << 2); at += 16) {
    const gradient = f32x4.add(v128.load(at, GRADIENT), f32x4.splat(TINY));
    const momentum = towards(v128.load(at, MOMENTUM), gradient, MOMENTUM_RATE);
    const energy = towards(v128.load(at, ENERGY), f32x4.mul(gradient, gradient), ENERGY_RATE);
    const change = f32x4.div(f32x4.mul(momentum, stride), f32x4.add(f32x4.sqrt(energy), f32x4.splat(0.001)));
    const kept = f32x4.splat(at < <usize>(FIRST_FLOAT << 2) ? 1 - DECAY * rate : 1);
    v128.store(at, f32x4.sub(f32x4.mul(v128.load(at, LEARNT), kept), change), LEARNT);
    v128.store(at, momentum, MOMENTUM);
    v128.store(at, energy, ENERGY);
    v128.store(at, f32x4.splat(0), GRADIENT);
  }
}

function packOne(to: i32, from: i32, one: i32): void {
  const whole = <i32>nearest(load<f32>(LEARNT + (from << 2)) * <f32>one);
  store<i16>(WEIGHTS + (to << 1), max(-32767, min(32767, whole)));
}

/** Makes the learnt weights those that play. */
export function pack(): void {
  for (let i = 0; i < SECOND; i++) packOne(i, i, i < FIRST_AMOUNT * WIDE ? FIRST_ONE : FIRST_ONE / AMOUNT_UNIT);
  for (let i = 0; i < FIRST_FLOAT - SECOND; i++) {
    const unit = i / NARROW;
    packOne(SECOND + (unit & ~1) * NARROW + 2 * (i % NARROW) + (unit & 1), SECOND + i, SECOND_ONE);
  }
  memory.copy(WEIGHTS + 2 * FIRST_FLOAT, LEARNT + 4 * FIRST_FLOAT, 4 * FLOATS);
}
