import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'spieltisch-'));

const MEMORY = '/dev/shm';

/** A container often has too little there for a browser. */
function hasRoomInMemory(): boolean {
  if (!existsSync(MEMORY)) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize > 2 ** 30;
}

/** Playwright makes Chromium keep its shared memory in the temporary folder. On a disk, that costs a tenth more time. */
export const FOR_CHROMIUM: Record<string, string> = hasRoomInMemory() ? { TMPDIR: MEMORY } : {};
