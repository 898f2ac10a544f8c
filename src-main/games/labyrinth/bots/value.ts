// What was learnt by self-play: who wins from a standing, and how often a turn reaches a goal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '../../../base/lists';
import type { Standing } from './goals';
import { FORMULA_SIZE, strengthInputs, type Inputs } from './inputs';

export class Value {
  constructor(private readonly weights: Float32Array) {}

  static of = (bytes: Uint8Array): Value => new Value(new Float32Array(new Uint8Array(bytes).buffer));

  /** `folder` holds the built weights. */
  static learnt = (folder: string): Value => Value.of(readFileSync(join(folder, 'labyrinth.weights')));

  weigh({ formula, values, slowness }: Inputs): number {
    return values.reduce((total, value, i) => {
      const at = formula * FORMULA_SIZE + 2 * i;
      return total + value * ((1 - slowness) * this.weights[at] + slowness * this.weights[at + 1]);
    }, 0);
  }

  chanceOf(inputs: Inputs): number {
    return Math.max(0, Math.min(1, this.weigh(inputs)));
  }

  /** Of each player. If several have no goal left, the rivals came first, in their order. */
  winChances(standing: Standing): number[] {
    const { goals } = standing;
    if (goals.includes(0)) {
      const winner = Math.max(0, goals.indexOf(0, 1));
      return goals.map((_, player) => Number(player === winner));
    }
    const odds = range(goals.length).map((player) => Math.exp(this.weigh(strengthInputs(standing, player))));
    const all = sum(odds);
    return odds.map((one) => one / all);
  }
}
