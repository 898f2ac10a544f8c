import { setTimeout as sleep } from 'node:timers/promises';
import { translate } from '@shared/catalogues';
import { LANGUAGES } from '@shared/language';
import { message } from '@shared/message';
import type { Machine } from '../../drive/packaged';

export interface Run {
  machine: Machine;
  count: number;
  seed: number;
  /** Counts a fault, and keeps a copy of the file or folder that shows it. */
  fault(what: string, evidence?: string): void;
}

export interface Drill {
  /** The full count, and what it counts. */
  count: number;
  unit: string;
  run(run: Run): Promise<void>;
}

/** Whatever takes longer is a hang. */
export const PATIENCE_MS = 20_000;

/** How `causeOf` words an error that is no refusal, and a line of a stack trace. */
export const CRASH = new RegExp(
  [
    ...LANGUAGES.map((language) => translate(language, message('unexpected', { cause: '' })).trim()),
    /^ +at .+:\d+:\d+\)?$/.source,
  ].join('|'),
  'm',
);

export function inTime<T>(what: string, work: Promise<T>, ms = PATIENCE_MS): Promise<T> {
  const stop = new AbortController();
  const late = sleep(ms, null, stop).then(() => Promise.reject(new Error(`${what} hangs.`)));
  return Promise.race([work, late]).finally(() => stop.abort());
}

/** Looks again until nothing is wrong, and gives what still is when the time is up. */
export async function lasting<T>(look: () => T[] | Promise<T[]>, ms: number): Promise<T[]> {
  const deadline = performance.now() + ms;
  for (;;) {
    const isLast = performance.now() > deadline;
    const wrong = await look();
    if (wrong.length === 0 || isLast) return wrong;
    await sleep(40);
  }
}

export class Tally {
  private readonly counts = new Map<string, number>();

  add(what: string, times = 1): void {
    this.counts.set(what, this.of(what) + times);
  }

  of(what: string): number {
    return this.counts.get(what) ?? 0;
  }

  toString(): string {
    return [...this.counts.keys()]
      .sort()
      .map((what) => `${what}: ${this.of(what)}`)
      .join(', ');
  }
}
