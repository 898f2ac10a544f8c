// The kernel's two searches, on all threads and against the clock.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Seat } from '@shared/game';
import type { FarawayMove } from '@shared/games/faraway/types';
import { range, sum } from '../../../../base/lists';
import type { Random } from '../../../../base/random';
import { DECISIONS, LEAST_WIN, MOST_OPTIONS, UNKNOWN } from '../../kernel/layout';
import { offer, type State } from '../../rules/state';
import type { Job } from '../worker';
import { callsFor, Kernel, MAX_THREADS, type KernelCalls, type Tally } from './kernel';

/** Whether a seat wins by force, or null if that was not settled in time. */
export type Verdict = boolean | null;

export interface Limit {
  until: number;
  signal: AbortSignal;
}

export const isOver = ({ until, signal }: Limit): boolean => signal.aborted || performance.now() >= until;

export interface Estimate {
  visits: number;
  /** The mean reward, from 0 to 1. */
  value: number;
  /** The mean lead in fame over the best of the others. */
  lead: number;
}

export interface Sampled {
  /** The most visited first. */
  moves: (Estimate & { move: FarawayMove })[];
  /** With two players, for a card of ours against the other's card at this place in the hand. */
  against(move: FarawayMove, place: number): Estimate;
}

const verdictOf = (margin: number | null): Verdict => (margin === null ? null : margin >= LEAST_WIN);

function estimateOf(tallies: Tally[]): Estimate {
  const visits = sum(tallies.map((tally) => tally.visits));
  if (visits === 0) return { visits, value: 0.5, lead: 0 };
  return {
    visits,
    value: sum(tallies.map(({ reward }) => reward)) / visits,
    lead: sum(tallies.map(({ lead }) => lead)) / visits,
  };
}

/** A move as the kernel's first decision, and the second decisions that belong to it. */
function decisionsOf(state: State, seat: Seat, move: FarawayMove): [number, number[]] {
  if (move.type === 'collect') {
    return [
      Math.min(MOST_OPTIONS - 1, Math.max(0, offer(state).indexOf(move.sanctuary ?? -1))),
      [Math.max(0, state.centre.indexOf(move.region ?? -1))],
    ];
  }
  return [move.type === 'explore' ? state.players[seat].hand.indexOf(move.card) : 0, [0, 1, 2]];
}

export class Search {
  private readonly calls: KernelCalls;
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
    const kernel = new Kernel(join(folder, 'faraway.wasm'), Math.min(threads, MAX_THREADS));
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

  /** Estimates `seat`'s moves, with at most `most` play-outs on each thread. `selfish` others mind only their own fame. */
  async sample(
    state: State,
    seat: Seat,
    legal: FarawayMove[],
    limit: Limit,
    most: number,
    { selfish = false } = {},
  ): Promise<Sampled> {
    const decisions = legal.map((move) => decisionsOf(state, seat, move));
    const allowed = Array<number>(DECISIONS).fill(0);
    for (const [first, seconds] of decisions) for (const second of seconds) allowed[first] |= 1 << second;
    this.kernel.load(state, seat, allowed);
    if (selfish) this.kernel.assumeSelfish();
    [this.sampledFor, this.orderedFor] = [seat, null];
    await this.run({ type: 'sample', seed: this.random.below(2 ** 30), most: Math.ceil(most) }, limit);

    const tallies = decisions.map(([first, seconds]) => seconds.map((second) => this.kernel.tally(first, second)));
    return {
      moves: legal.map((move, i) => ({ move, ...estimateOf(tallies[i]) })).sort((a, b) => b.visits - a.visits),
      against: (move, place) => estimateOf([tallies[legal.indexOf(move)][place]]),
    };
  }

  /** The first thread to finish ends the job for all. */
  private async run(job: Job, limit: Limit): Promise<(number | null)[]> {
    const stop = () => this.kernel.setStopped(true);
    this.kernel.setStopped(isOver(limit));
    const timer = setTimeout(stop, Math.min(2 ** 31 - 1, limit.until - performance.now()));
    limit.signal.addEventListener('abort', stop);
    try {
      return await Promise.all(
        this.workers.slice(0, job.type === 'sample' ? this.kernel.samplers : undefined).map(async (worker) => {
          worker.postMessage(job);
          const [outcome] = await once(worker, 'message').finally(stop);
          return outcome;
        }),
      );
    } finally {
      clearTimeout(timer);
      limit.signal.removeEventListener('abort', stop);
    }
  }
}
