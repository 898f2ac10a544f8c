import { randomBytes } from 'node:crypto';
import { access, constants, mkdir, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { printable } from '@shared/names';
import { onFile } from './file-errors';

export const isLeftover = (name: string): boolean => /^\.spieltisch-\w+\.tmp$/.test(name);

/** A younger one may be another instance's write. */
const LEFTOVER_AGE_MS = 60 * 60 * 1000;

/** Clears out what interrupted writes have left. Never fails. */
export async function removeLeftovers(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(
    names.filter(isLeftover).map(async (name) => {
      const path = join(folder, name);
      if (Date.now() - (await stat(path)).mtimeMs > LEFTOVER_AGE_MS) await rm(path);
    }),
  );
}

/** Makes a rename survive a power cut. Windows and some network drives cannot do it. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/**
 * Who may read a file: only its `owner`, whoever may read a new file of this user (`usual`), or whoever could read the
 * file that it replaces (`unchanged`).
 */
export type Readers = 'owner' | 'usual' | 'unchanged';

export const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/**
 * After a crash at any moment, the file is either the old one or the new one, whole.
 * Not the `atomically` package: it takes a short write on a nearly full disk for success.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  readers: Readers = 'owner',
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const folder = dirname(target);
  const old = await stat(target).catch(() => null);
  // A rename would pass over a file's write protection.
  if (old) await access(target, constants.W_OK);
  else await mkdir(folder, { recursive: true, mode: readers === 'owner' ? OWNER_ONLY.folder : undefined });

  const temporary = join(folder, `.spieltisch-${randomBytes(6).toString('hex')}.tmp`);
  const handle = await open(
    temporary,
    'wx',
    { owner: OWNER_ONLY.file, usual: undefined, unchanged: old?.mode }[readers],
  );
  try {
    try {
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await flushFolder(folder);
}

/** For a file that others may read. A failure names the file. */
export const publishFile = (path: string, content: string | Uint8Array): Promise<void> =>
  onFile(printable(path), () => writeAtomically(path, content, 'unchanged'));

/** Before the first game, so that none is played in vain. */
export const checkWritable = (folder: string): Promise<void> =>
  onFile(folder, async () => {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  });
