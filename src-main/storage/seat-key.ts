// A random key of this user's. With it, a program shows our relay that a kept seat is its own, also after a crash.
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exclusively } from './lock';
import { writeAtomically } from './write-file';

/** Where the profile cannot be written, the key lasts only as long as this program. */
export async function seatKeyIn(profile: string): Promise<string> {
  const path = join(profile, 'seat-key');
  const fresh = randomBytes(32).toString('hex');
  const stored = async () => /^[0-9a-f]{64}$/.exec(await readFile(path, 'utf8').catch(() => ''))?.[0];
  const store = async () => (await stored()) ?? writeAtomically(path, fresh).then(() => fresh);
  return (await stored()) ?? exclusively(path, store).catch(() => fresh);
}
