import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../base/refusal';
import { errorCode } from './file-errors';
import { OWNER_ONLY } from './write-file';

/** A holder touches its lock. One that is untouched for so long was left by a dead program, and is taken over. */
const STALE_MS = 5000;
const RETRY_MS = 25;

/** Runs `work` while no other instance does, also on a network home. Refuses if another keeps the lock for too long. */
export async function exclusively<T>(path: string, work: () => Promise<T>): Promise<T> {
  // Most starts of the app write nothing that needs it.
  const { default: lockfile } = await import('proper-lockfile');
  await mkdir(dirname(path), { recursive: true, mode: OWNER_ONLY.folder });
  // The library's own retries would also wait for a disk that is read-only.
  for (const until = performance.now() + 2 * STALE_MS; performance.now() < until; await sleep(RETRY_MS)) {
    const release = await lockfile
      // By default, a lock that was taken over ends the program. Our writes are atomic, and stay whole without it.
      .lock(path, { stale: STALE_MS, realpath: false, onCompromised: () => undefined })
      .catch((error) => (errorCode(error) === 'ELOCKED' ? null : Promise.reject(error)));
    if (release) return work().finally(() => release().catch(() => undefined));
  }
  throw new Refusal('file.locked', { lock: `${path}.lock` });
}

/** Whether a living program is within `exclusively` for this path. */
export async function isHeld(path: string): Promise<boolean> {
  const { default: lockfile } = await import('proper-lockfile');
  return lockfile.check(path, { stale: STALE_MS, realpath: false });
}
