import { availableParallelism } from 'node:os';
import { range } from '../base/lists';
import type { BotCommand } from '../bots/spawn';
import { checkWritable } from '../storage/write-file';
import { LiveFile } from './live-file';
import { verdictOf } from './report';
import { resultPath, writeResult } from './results';
import { fixtureKey, type ArenaSpec, type Fixture, type Outcome } from './spec';
import { ArenaWorker } from './worker';

export interface Plan {
  run: ArenaSpec;
  commands: BotCommand[];
  deals: number[];
  jobs: number;
  folder: string;
  sprtMargin?: number;
  /** For one pairing of a tournament: how its bots were typed, what they are called, and each one's threads. */
  pairing?: { typed: string[]; titles: string[]; threads: number };
}

/** How many deals are played from one seat before they are played from the next. */
const BLOCK = { first: 4, largest: 128, whileTesting: 8 };

/**
 * A bot needs a new process before it meets a deal again, so the deals come in blocks, seat by seat. The blocks grow,
 * so that a run that is stopped early has whole deals, and a long one starts few processes.
 */
function inBlocks(deals: number[], players: number, largest: number): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let from = 0, size = BLOCK.first; from < deals.length; from += size, size = Math.min(largest, 2 * size))
    for (const rotation of range(players))
      fixtures.push(...deals.slice(from, from + size).map((deal) => ({ deal, rotation })));
  return fixtures;
}

/** Plays the games of the plan that are not in `outcomes`, and adds each once it is written. */
export async function playMissing(plan: Plan, outcomes: Outcome[], onGame: () => void): Promise<void> {
  const { run, commands, deals, jobs, folder, sprtMargin, pairing } = plan;
  const played = new Set(outcomes.map(fixtureKey));
  const waiting = inBlocks(deals, run.players, sprtMargin === undefined ? BLOCK.largest : BLOCK.whileTesting)
    .filter((fixture) => !played.has(fixtureKey(fixture)))
    .reverse();
  // Only by the deals before the first that is unfinished, or quick games would have more say than slow ones.
  const playing = new Set<Fixture>();
  function isSettled(): boolean {
    if (sprtMargin === undefined) return false;
    const open = Math.min(...[...playing, ...waiting.slice(-BLOCK.whileTesting * run.players)].map(({ deal }) => deal));
    return (
      verdictOf(
        run,
        outcomes.filter(({ deal }) => deal < open),
        sprtMargin,
      ) !== null
    );
  }
  if (waiting.length === 0 || isSettled()) return;
  let hasStopped = false;

  async function work(worker: ArenaWorker) {
    for (let fixture; !hasStopped && !isSettled() && (fixture = waiting.pop());) {
      playing.add(fixture);
      const live = pairing && new LiveFile(resultPath(folder, fixture));
      try {
        const played = await worker.play(fixture, (match) => live?.show(match));
        // Closing the bots has ended this game, through no fault of theirs.
        if (hasStopped) return;
        await writeResult(folder, played, pairing?.typed ?? run.bots);
        outcomes.push(played.outcome);
      } finally {
        await live?.remove();
      }
      playing.delete(fixture);
      onGame();
    }
  }

  const threads = pairing?.threads ?? Math.max(1, Math.floor(availableParallelism() / jobs));
  // By the first deal too, so that shards and resumed runs do not repeat each other's dice.
  const seed = (job: number) => run.seed * 1_000_003 + (waiting.at(-1)?.deal ?? 0) * 1009 + job * run.players;
  const workers = range(jobs).map(
    (job) =>
      new ArenaWorker(run, commands, { threads, seed: seed(job), titles: pairing?.titles, isStrict: Boolean(pairing) }),
  );
  try {
    await workers[0].prepare();
    await checkWritable(folder);
    await Promise.all(workers.map(work));
  } finally {
    hasStopped = true;
    for (const worker of workers) worker.close();
  }
}
