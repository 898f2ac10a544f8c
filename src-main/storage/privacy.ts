import { chmod, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Folders } from './folders';
import { OWNER_ONLY } from './write-file';

/**
 * Takes from all other users the right to read a profile, which earlier releases, and Chromium's caches, leave to the
 * umask. Not from the profile's own folder: SPIELTISCH_HOME may name one that holds other things. Never fails.
 */
export async function closeToOthers({ profile, caches }: Folders): Promise<void> {
  const paths = [caches, ...['games', 'players', 'devices', 'settings.json'].map((name) => join(profile, name))];
  await Promise.allSettled(paths.map(async (path) => chmod(path, (await stat(path)).mode & OWNER_ONLY.folder)));
}
