import { availableParallelism } from 'node:os';
import { range } from '../base/lists';
import type { BotCommand } from '../bots/spawn';
import { verdictOf } from './report';
import { writeResult } from './results';
import { fixtureKey, type ArenaSpec, type Outcome } from './spec';
import { ArenaWorker } from './worker';

export interface Plan {
  run: ArenaSpec;
  commands: BotCommand[];
  deals: number[];
  jobs: number;
  folder: string;
  sprtMargin?: number;
}

/** Plays the games of the plan that are not in `outcomes`, and adds each once it is written. */
export async function playMissing(plan: Plan, outcomes: Outcome[], onGame: () => void): Promise<void> {
  const { run, commands, deals, jobs, folder, sprtMargin } = plan;
  const played = new Set(outcomes.map(fixtureKey));
  const waiting = deals
    .flatMap((deal) => range(run.players).map((rotation) => ({ deal, rotation })))
    .filter((fixture) => !played.has(fixtureKey(fixture)))
    .reverse();
  const isSettled = () => sprtMargin !== undefined && verdictOf(run, outcomes, sprtMargin) !== null;

  async function work(worker: ArenaWorker) {
    for (let fixture; !isSettled() && (fixture = waiting.pop());) {
      const { game, outcome } = await worker.play(fixture);
      await writeResult(folder, game, outcome);
      outcomes.push(outcome);
      onGame();
    }
  }

  const threads = Math.max(1, Math.floor(availableParallelism() / jobs));
  // By the first deal too, so that shards and resumed runs do not repeat each other's dice.
  const seed = (job: number) => run.seed * 1_000_003 + (waiting.at(-1)?.deal ?? 0) * 1009 + job * run.players;
  const workers = range(jobs).map((job) => new ArenaWorker(run, commands, { threads, seed: seed(job) }));
  try {
    await Promise.all(workers.map(work));
  } finally {
    waiting.length = 0;
    for (const worker of workers) worker.close();
  }
}
