// The kernel's two searches, on all threads and against the clock.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Seat } from '@shared/game';
import { range } from '../../../../base/lists';
import type { Random } from '../../../../base/random';
import { LEAST_WIN, UNKNOWN } from '../../kernel/layout';
import type { State } from '../../rules/state';
import type { Job } from '../worker';
import { callsFor, type KernelCalls } from './calls';
import { Kernel, MAX_THREADS, type Tally } from './kernel';
import type { Opening } from './openings';

/** Whether a seat wins by force, or null if that was not settled in time. */
export type Verdict = boolean | null;

export interface Limit {
  until: number;
  signal: AbortSignal;
}

export const isOver = ({ until, signal }: Limit): boolean => signal.aborted || performance.now() >= until;

const verdictOf = (margin: number | null): Verdict => (margin === null ? null : margin >= LEAST_WIN);

export class Search {
  readonly calls: KernelCalls;
  /** Whose move was last sampled, and whose proofs the move ordering is trained for. */
  private sampledFor: Seat = 0;
  private orderedFor: Seat | null = null;

  /** Those that are ready. The samplers come first. */
  private readonly workers: Worker[] = [];
  private provers: Promise<void> | null = null;

  private constructor(
    readonly kernel: Kernel,
    private readonly folder: string,
    private readonly random: Random,
  ) {
    // Used only while the workers rest, so it can share a worker's memory.
    this.calls = callsFor(kernel, 0);
  }

  /** `folder` holds the built kernel and worker. */
  static async start(threads: number, random: Random, folder = import.meta.dirname): Promise<Search> {
    const kernel = Kernel.learnt(folder, Math.min(threads, MAX_THREADS));
    const search = new Search(kernel, folder, random);
    await search.hire(range(kernel.samplers));
    return search;
  }

  private async hire(threads: number[]): Promise<void> {
    const { module, memory, samplers } = this.kernel;
    const script = join(this.folder, 'faraway-worker.js');
    const workers = threads.map((thread) => new Worker(script, { workerData: { module, memory, thread, samplers } }));
    await Promise.all(workers.map((worker) => once(worker, 'message')));
    this.workers.push(...workers);
  }

  /** Starts the threads that only prove, which only a game of two needs. Searches use them once they are ready. */
  hireProvers(): Promise<void> {
    return (this.provers ??= this.hire(range(this.kernel.threads).slice(this.kernel.samplers)));
  }

  async close(): Promise<void> {
    await this.provers;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  /** As `bound`, but at once: from the table of earlier proofs, or in the late rounds by solving. */
  knownBound(state: State, seat: Seat, goal: number): number | null {
    this.kernel.load(state, seat);
    this.kernel.setStopped(true);
    const margin = this.calls.prove(goal, 0);
    return margin === UNKNOWN ? null : margin;
  }

  /**
   * A bound on the margin that `seat` can force: from below if it reaches `goal`, and else from above.
   * Null if time ran out. A wrong `isLikely` costs only a little time.
   */
  async bound(state: State, seat: Seat, goal: number, limit: Limit, isLikely = true): Promise<number | null> {
    const known = this.knownBound(state, seat, goal);
    if (known !== null || isOver(limit)) return known;
    const [fresh, swapped] = [this.orderedFor !== seat, seat !== this.sampledFor];
    this.orderedFor = seat;
    const margins = await this.run({ type: 'prove', goal, favourite: Number(!isLikely), fresh, swapped }, limit);
    return margins.find((margin) => margin !== UNKNOWN) ?? null;
  }

  known(state: State, seat: Seat): Verdict {
    return verdictOf(this.knownBound(state, seat, LEAST_WIN));
  }

  async prove(state: State, seat: Seat, limit: Limit): Promise<Verdict> {
    return verdictOf(await this.bound(state, seat, LEAST_WIN, limit));
  }

  /**
   * Samples the loaded position of `seat`, in laps. Each lap shares its tries among the threads, and gives each at least one.
   * `planners` has a bit for each player who learns from one play-out to the next.
   */
  beginSampling(seat: Seat, how: { lastRound: number; planners: number }) {
    [this.sampledFor, this.orderedFor] = [seat, null];
    let fresh = true;
    return async (openings: Opening[], tries: number, limit: Limit): Promise<{ tries: number; tallies: Tally[] }[]> => {
      const { kernel } = this;
      kernel.loadOpenings(openings);
      const seed = this.random.below(2 ** 30);
      const made = await this.run(
        { type: 'sample', seed, tries: Math.ceil(tries / kernel.samplers), fresh, ...how },
        limit,
      );
      fresh = false;
      return made.map((count, thread) => ({ tries: count, tallies: openings.map((_, i) => kernel.tally(thread, i)) }));
    };
  }

  /** The first thread to finish a proof ends it for all. */
  private async run(job: Job, limit: Limit): Promise<number[]> {
    const stop = () => this.kernel.setStopped(true);
    this.kernel.setStopped(isOver(limit));
    const timer = setTimeout(stop, Math.min(2 ** 31 - 1, limit.until - performance.now()));
    limit.signal.addEventListener('abort', stop);
    try {
      return await Promise.all(
        this.workers.slice(0, job.type === 'sample' ? this.kernel.samplers : undefined).map(async (worker) => {
          worker.postMessage(job);
          const [outcome] = await once(worker, 'message');
          if (job.type === 'prove') stop();
          return outcome;
        }),
      );
    } finally {
      stop();
      clearTimeout(timer);
      limit.signal.removeEventListener('abort', stop);
    }
  }
}
