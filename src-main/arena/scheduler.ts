import { availableParallelism } from 'node:os';
import type { BotCommand } from '../bots/host/spawn';
import { range } from '../engine/lists';
import { Lane } from './lane';
import { verdictOf } from './report';
import { writeResult } from './results';
import { fixtureKey, type Outcome, type Run } from './run';

export interface Plan {
  run: Run;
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

  async function work(lane: Lane) {
    for (let fixture; !isSettled() && (fixture = waiting.pop());) {
      const { game, outcome } = await lane.play(fixture);
      await writeResult(folder, game, outcome);
      outcomes.push(outcome);
      onGame();
    }
  }

  const threads = Math.max(1, Math.floor(availableParallelism() / jobs));
  // By the first deal too, so that shards and resumed runs do not repeat each other's dice.
  const seed = (job: number) => run.seed * 1_000_003 + (waiting.at(-1)?.deal ?? 0) * 1009 + job * run.players;
  const lanes = range(jobs).map((job) => new Lane(run, commands, { threads, seed: seed(job) }));
  try {
    await Promise.all(lanes.map(work));
  } finally {
    waiting.length = 0;
    for (const lane of lanes) lane.close();
  }
}
