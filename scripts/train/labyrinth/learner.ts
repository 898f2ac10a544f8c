// Moves the weights towards the lessons, by Adam.
import { FORMULA_SIZE, type Inputs } from '../../../src-main/games/labyrinth/bots/inputs';
import { Value } from '../../../src-main/games/labyrinth/bots/value';
import type { Lesson } from './lessons';

/** How much of the mean gradient, and of its mean square, is kept from step to step. */
const KEPT = { mean: 0.9, square: 0.995 };

export class Learner {
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private steps = 0;

  constructor(size: number) {
    [this.means, this.squares] = [new Float64Array(size), new Float64Array(size)];
  }

  /** Changes the weights in place. */
  step(weights: Float32Array, lessons: Lesson[], rate: number): void {
    const gradient = gradientOf(weights, lessons);
    const { means, squares } = this;
    this.steps++;
    gradient.forEach((slope, i) => {
      means[i] += (1 - KEPT.mean) * (slope - means[i]);
      squares[i] += (1 - KEPT.square) * (slope * slope - squares[i]);
      const size = Math.sqrt(squares[i] / (1 - KEPT.square ** this.steps));
      if (size > 0) weights[i] -= (rate * means[i]) / size;
    });
  }
}

/** Of the cross-entropy of the chances and the squared error of the rest. For both, that is the miss times the inputs. */
function gradientOf(weights: Float32Array, lessons: Lesson[]): Float64Array {
  const value = new Value(weights);
  const gradient = new Float64Array(weights.length);
  function add({ formula, values, slowness }: Inputs, miss: number): void {
    values.forEach((input, i) => {
      gradient[formula * FORMULA_SIZE + 2 * i] += (1 - slowness) * miss * input;
      gradient[formula * FORMULA_SIZE + 2 * i + 1] += slowness * miss * input;
    });
  }
  for (const { race, lead, finds } of lessons) {
    for (const { inputs, target } of [lead, ...finds]) add(inputs, value.weigh(inputs) - target);
    if (race) value.winChances(race.standing).forEach((said, i) => add(race.inputs[i], said - race.chances[i]));
  }
  return gradient;
}
