import { afterAll, onTestFinished } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { Analyst } from '../../src-main/study/analyst';
import { reviewMoves } from '../../src-main/study/review';
import { CLI } from './files';
export const command = { line: `"${process.execPath}" "${CLI}" bot master` };
export const signal = new AbortController().signal;

/** For all tests of the file that asks. */
export function sharedAnalyst() {
  const shared = new Analyst({ command, threads: 1, seed: 1 });
  afterAll(() => shared.close());
  return shared;
}

export function ownAnalyst(spec = {}) {
  const own = new Analyst({ command, threads: 1, seed: 1, ...spec });
  onTestFinished(() => own.close());
  return own;
}

export const stateOf = (sample) => sampleGame(sample).present.state;

export const settingFor = (rules) => ({ rules, names: ['A', 'B', 'C', 'D', 'E', 'F'] });

export async function review(analyst, rules, turns, thinkMs) {
  const reviews = turns.map(() => null);
  await reviewMoves(analyst, settingFor(rules), turns, {
    thinkMs,
    signal,
    onMove: (i, one) => (reviews[i] = one),
    onProgress() {},
  });
  return reviews;
}
