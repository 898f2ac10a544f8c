// The log of unexpected errors. It is written at once, since the process may be about to end.
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { version } from '../../package.json';
import { setFaultLog } from '../base/refusal';
import { OWNER_ONLY } from './write-file';

/** A full log replaces the one before it, so there are at most two. */
export const MOST_LOG_BYTES = 250_000;
const MOST_ENTRY_LETTERS = 8000;

export const errorLogIn = (caches: string): string => join(caches, 'errors.log');

export function logErrorsIn(caches: string): void {
  const path = errorLogIn(caches);
  setFaultLog((error) => {
    // Not the error's other keys: they may hold a position with its secrets.
    const trace = error instanceof Error ? error.stack || error.message : inspect(error, { depth: 0 });
    const entry = `${new Date().toISOString()} Spieltisch ${version}\n${trace.slice(0, MOST_ENTRY_LETTERS)}\n\n`;
    try {
      mkdirSync(caches, { recursive: true, mode: OWNER_ONLY.folder });
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size + Buffer.byteLength(entry) > MOST_LOG_BYTES) renameSync(path, `${path}.1`);
      appendFileSync(path, entry, { mode: OWNER_ONLY.file });
      return path;
    } catch {
      console.error(trace);
      return null;
    }
  });
}
