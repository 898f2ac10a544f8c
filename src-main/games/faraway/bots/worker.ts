// A search thread. The position and the results lie in the shared memory.
import { parentPort, workerData } from 'node:worker_threads';
import { callsFor } from './master/calls';

export type Job =
  | { type: 'prove'; goal: number; favourite: number; fresh: boolean; swapped: boolean }
  | { type: 'sample'; seed: number; tries: number; lastRound: number; planners: number; fresh: boolean };

const { thread, samplers }: { thread: number; samplers: number } = workerData;
const calls = callsFor(workerData, thread);

function work(job: Job): number {
  if (job.type === 'sample') {
    if (job.fresh) calls.beginSearch(job.seed + thread, job.planners);
    return calls.sample(job.seed + thread, job.tries, job.lastRound);
  }
  if (job.fresh) calls.learnFromSampling(thread % samplers, Number(job.swapped));
  return calls.prove(job.goal, job.favourite);
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(work(job)));
parentPort?.postMessage(null);
