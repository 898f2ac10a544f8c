// A search thread. The position and the results lie in the shared memory.
import { parentPort, workerData } from 'node:worker_threads';
import { callsFor } from './master/kernel';

export type Job = { type: 'prove'; fresh: boolean; swapped: boolean } | { type: 'sample'; seed: number; most: number };

const calls = callsFor(workerData, workerData.thread);

function work(job: Job): number | null {
  if (job.type === 'sample') {
    calls.sample(job.seed + workerData.thread, job.most);
    return null;
  }
  if (job.fresh) calls.learnFromSampling(Number(job.swapped));
  return calls.prove();
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(work(job)));
parentPort?.postMessage(null);
