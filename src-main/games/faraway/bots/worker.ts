// A search thread. The position and the results lie in the shared memory.
import { parentPort, workerData } from 'node:worker_threads';
import { TREES_BYTES } from '../kernel/layout';
import { callsFor, MAX_SAMPLERS } from './master/kernel';

export type Job =
  | { type: 'prove'; goal: number; favourite: number; fresh: boolean; swapped: boolean }
  | { type: 'sample'; seed: number; most: number };

const { thread, samplers }: { thread: number; samplers: number } = workerData;
const calls = callsFor(workerData, thread);
if (thread < samplers) calls.takeTree(thread, TREES_BYTES / (samplers > 2 ? MAX_SAMPLERS : 2));

function work(job: Job): number | null {
  if (job.type === 'sample') {
    calls.sample(job.seed + thread, job.most);
    return null;
  }
  if (job.fresh) calls.learnFromSampling(thread % samplers, Number(job.swapped));
  return calls.prove(job.goal, job.favourite);
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(work(job)));
parentPort?.postMessage(null);
