// Faraway's evaluator. The games and the learning run in the kernel: src-main/games/faraway/kernel/training.
import { join } from 'node:path';
import { range, sum } from '../../src-main/base/lists';
import type { Random } from '../../src-main/base/random';
import { callsFor } from '../../src-main/games/faraway/bots/master/calls';
import { Kernel } from '../../src-main/games/faraway/bots/master/kernel';
import {
  FIRST_FLOAT,
  NARROW,
  OUTPUT_SIZE,
  OUTPUTS,
  PACKED_BYTES,
  SECOND,
  STAGES,
  WEIGHT_COUNT,
  WIDE,
} from '../../src-main/games/faraway/kernel/evaluator/shape';
import { OTHER_WEIGHTS, WEIGHTS } from '../../src-main/games/faraway/kernel/layout';
import { LEARNT } from '../../src-main/games/faraway/kernel/training/layout';
import { ROOT } from '../drive/places';
import type { Pupil, Subject } from './subject';

const LEARNING_RATE = 0.0015;

/** All stages start alike, so that they ask the same of the first layer. */
function firstWeights(random: Random): Float32Array {
  const noise = (count: number, size: number) => range(count).map(() => size * (2 * random.fraction() - 1));
  const weights = new Float32Array(WEIGHT_COUNT);
  const second = noise(WIDE * NARROW, 1.5 / Math.sqrt(WIDE));
  const outputs = [...noise(NARROW, 0), ...noise(NARROW, 0.3), ...noise(NARROW, 0.1), 2, 0.5];
  weights.set(noise(SECOND, 0.08));
  for (const stage of range(STAGES)) {
    weights.set(second, SECOND + stage * WIDE * NARROW);
    weights.set(outputs, FIRST_FLOAT + OUTPUTS + stage * OUTPUT_SIZE);
  }
  return weights;
}

function pupil(): Pupil {
  const kernel = new Kernel(join(ROOT, 'out/main'), 1);
  const calls = callsFor(kernel, 0);
  const learnt = new Float32Array(kernel.memory.buffer, LEARNT, WEIGHT_COUNT);
  function playWith(weights: Float32Array): void {
    learnt.set(weights);
    calls.pack();
  }
  return {
    practise({ weights, seed, games, pace, isFresh }) {
      playWith(weights);
      if (isFresh) calls.forgetSteps();
      const error = calls.practise(seed, games, LEARNING_RATE * pace);
      return { weights: learnt.slice(), error };
    },
    pack(weights) {
      playWith(weights);
      return new Uint8Array(kernel.memory.buffer, WEIGHTS, PACKED_BYTES).slice();
    },
    compete({ challenger, champion, seed, deals }) {
      kernel.loadWeights(challenger);
      kernel.loadWeights(champion, OTHER_WEIGHTS);
      return sum(range(deals, seed).map((deal) => calls.winsAgainstOther(deal, 0) + calls.winsAgainstOther(deal, 1)));
    },
  };
}

export const faraway: Subject = {
  file: 'data/faraway/weights.bin',
  games: 5_000_000,
  gamesInAStep: 320,
  gamesForADeal: 40,
  leastDeals: 200,
  unit: 'fame',
  firstWeights,
  pupil,
};
