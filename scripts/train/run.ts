// A run of the training: generations of self-play, each ended by a match against the weights that are in use.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { writeAtomically } from '../../src-main/storage/write-file';
import { Class } from './class';
import type { Subject } from './subject';
import { SUBJECTS } from './subjects';

/** The same plan gives the same weights. */
export interface Plan {
  game: string;
  seed: number;
  games: number;
  generations: number;
  threads: number;
}

export interface Generation {
  /** The root of the mean squared error. */
  error: number;
  /** The share of its match that it won. Null if there were no weights of its shape to play against. */
  won: number | null;
  isLetIn: boolean;
}

interface Checkpoint {
  plan: Plan;
  weights: Float32Array;
  generations: Generation[];
}

export interface Places {
  /** Of the checkpoint. */
  folder: string;
  /** The weights in use. */
  out: string;
}

/** The first steps are short, while Adam knows little of the gradients. */
const WARM_UP_STEPS = 5;

export class PlanError extends Error {}

function readCheckpoint(file: string, plan: Plan): Checkpoint {
  if (!existsSync(file))
    return { plan, weights: SUBJECTS[plan.game].firstWeights(new Random(plan.seed)), generations: [] };
  const checkpoint: Checkpoint = deserialize(readFileSync(file));
  if (isDeepStrictEqual(checkpoint.plan, plan)) return checkpoint;
  throw new PlanError(
    `${dirname(file)} holds another run: ${JSON.stringify(checkpoint.plan)}. Give those flags, or another --folder.`,
  );
}

function meanOf(all: Float32Array[]): Float32Array {
  const mean = new Float32Array(all[0].length);
  for (const weights of all) for (let i = 0; i < mean.length; i++) mean[i] += weights[i] / all.length;
  return mean;
}

export class Run {
  private readonly subject: Subject;
  private readonly file: string;
  private readonly checkpoint: Checkpoint;

  constructor(
    private readonly plan: Plan,
    private readonly places: Places,
  ) {
    this.subject = SUBJECTS[plan.game];
    this.file = join(places.folder, 'checkpoint.bin');
    this.checkpoint = readCheckpoint(this.file, plan);
  }

  get generations(): Generation[] {
    return this.checkpoint.generations;
  }

  /** Goes on after the last whole generation. */
  async finish(onProgress: (share: number, error: number) => void): Promise<void> {
    const { plan, generations } = this;
    const pupils = new Class(plan.game, plan.threads);
    try {
      while (generations.length < plan.generations) {
        const random = new Random(plan.seed, generations.length);
        const error = await this.practise(pupils, random, onProgress);
        generations.push({ error, ...(await this.challenge(pupils, random)) });
        await writeAtomically(this.file, serialize(this.checkpoint));
      }
    } finally {
      pupils.dismiss();
    }
  }

  /** The pace falls evenly to nothing over the whole run. */
  private async practise(pupils: Class, random: Random, onProgress: (share: number, error: number) => void) {
    const { plan, checkpoint } = this;
    const gamesEach = plan.games / plan.generations / plan.threads;
    const steps = Math.ceil(gamesEach / this.subject.gamesInAStep);
    const games = Math.ceil(gamesEach / steps);
    const errors: number[] = [];
    const error = () => Math.sqrt(sum(errors) / errors.length);
    for (const step of range(steps)) {
      const [done, all] = [this.generations.length * steps + step, plan.generations * steps];
      const pace = Math.min(1, (done + 1) / Math.min(WARM_UP_STEPS, all / 10)) * (1 - done / all);
      const practice = { weights: checkpoint.weights, games, pace, isFresh: step === 0 };
      const results = await pupils.do(
        'practise',
        range(plan.threads).map(() => ({ ...practice, seed: random.below(2 ** 31) })),
      );
      checkpoint.weights = meanOf(results.map(({ weights }) => weights));
      errors.push(...results.map((result) => result.error));
      onProgress((done + 1) / all, error());
    }
    return error();
  }

  private async challenge(pupils: Class, random: Random): Promise<Omit<Generation, 'error'>> {
    const { plan, places } = this;
    const [challenger] = await pupils.do('pack', [this.checkpoint.weights]);
    const champion = existsSync(places.out) ? readFileSync(places.out) : null;
    let won: number | null = null;
    if (champion?.length === challenger.length) {
      const wanted = Math.max(this.subject.leastDeals, plan.games / plan.generations / this.subject.gamesForADeal);
      const [deals, first] = [Math.ceil(wanted / plan.threads), random.below(2 ** 30)];
      const contests = range(plan.threads).map((i) => ({ challenger, champion, seed: first + i * deals, deals }));
      won = sum(await pupils.do('compete', contests)) / (2 * deals * plan.threads);
    }
    const isLetIn = won === null || won > 0.5;
    if (isLetIn) await writeAtomically(places.out, challenger, 'usual');
    return { won, isLetIn };
  }
}
