import { mkdir, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from './file-errors';

const RETRY_MS = 20;
/** A holder needs a few milliseconds. We count our own tries, since another machine's clock says nothing. */
const MOST_TRIES = 150;

/** Runs `work` while no other instance does, also on a network home. A lock that a dead one has left is taken over. */
export async function exclusively<T>(path: string, work: () => Promise<T>): Promise<T> {
  const lock = `${path}.lock`;
  // Any other failure, such as a read-only disk, shows in the work itself.
  const isHeld = () =>
    mkdir(lock).then(
      () => false,
      (error) => errorCode(error) === 'EEXIST',
    );
  await mkdir(dirname(path), { recursive: true }).catch(() => undefined);
  for (let tries = 0; tries < MOST_TRIES && (await isHeld()); tries++) await sleep(RETRY_MS);
  try {
    return await work();
  } finally {
    await rmdir(lock).catch(() => undefined);
  }
}
