// The system, the window and the folders.
import { randomBytes } from 'node:crypto';
import { readFile, rm, stat, statfs } from 'node:fs/promises';
import { machine, release, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { english } from '@shared/translate';
import { version } from '../../package.json';
import { errorLogIn } from '../storage/error-file';
import { systemCause } from '../storage/file-errors';
import type { Folders } from '../storage/folders';
import { writeAtomically } from '../storage/write-file';
import { failed, limited, ok, type Check } from './check';

const LEAST_FREE_MB = 20;

/** `unfetched` is an install by npm that has never opened its window, and `cramped` is under a limit on addresses. */
export type WindowState =
  | 'sandboxed'
  | 'unsandboxed'
  | 'forbidden'
  | 'root'
  | 'unfetched'
  | 'cramped'
  | { broken: string };

export async function versions(): Promise<Check[]> {
  const { electron, node } = process.versions;
  const named = /^PRETTY_NAME="?([^"\n]*)/m.exec(await readFile('/etc/os-release', 'utf8').catch(() => ''))?.[1];
  return [
    ok('Versions', `Spieltisch ${version}, ${electron ? `Electron ${electron}, ` : ''}Node ${node}`),
    ok('System', `${named ?? `${type()} ${release()}`}, ${machine()}, ${Math.round(totalmem() / 2 ** 30)} GB`),
  ];
}

export function sandbox(state: WindowState): Check {
  if (typeof state === 'object') return failed('Window', 'It cannot open.', state.broken);
  const without = (why: string, advice: string) => limited('Sandbox', `Off: ${why}.`, advice);
  return {
    sandboxed: ok('Sandbox', 'On'),
    unsandboxed: without('started with --no-sandbox', 'Start without that flag.'),
    root: without('Chromium does not sandbox root', 'Run this as a user who will play here.'),
    forbidden: without('this system forbids it', 'Install the .deb package, or allow unprivileged user namespaces.'),
    cramped: failed(
      'Window',
      'It cannot open under the limit on address space.',
      'Lift it with “ulimit -v unlimited”, or ask an administrator to.',
    ),
    unfetched: limited('Window', 'Electron is not fetched yet.', 'Start spieltisch once while you have internet.'),
  }[state];
}

export function display(): Check[] {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY) return [];
  return [limited('Display', 'None, so only the commands work.', 'For the window, log in at a desktop.')];
}

/** By a real write, since a quota or a network drive can refuse what the permissions allow. */
async function writable(subject: string, folder: string): Promise<Check> {
  const probe = join(folder, `.spieltisch-${randomBytes(6).toString('hex')}.tmp`);
  try {
    await writeAtomically(probe, 'probe\n');
    await rm(probe);
    const { bavail, bsize } = await statfs(folder);
    const freeMb = Math.floor((bavail * bsize) / 1e6);
    if (freeMb >= LEAST_FREE_MB) return ok(subject, `${folder} can be written.`);
    return limited(subject, `${folder} has only ${freeMb} MB free.`, 'Make room on that disk.');
  } catch (error) {
    const advice = `Make room there or get the right to write, or set SPIELTISCH_HOME to another folder.`;
    return failed(subject, `${folder}: ${english(systemCause(error))}`, advice);
  }
}

export async function folderChecks({ profile, caches }: Folders): Promise<Check[]> {
  const log = await stat(errorLogIn(caches)).catch(() => null);
  const day = log?.mtime.toLocaleDateString('sv');
  return [
    await writable('Settings', profile),
    await writable('Games', join(profile, 'games')),
    await writable('Caches', caches),
    ...(log
      ? [limited('Errors', `The last was on ${day}.`, `Send ${errorLogIn(caches)} with a bug report, and delete it.`)]
      : []),
  ];
}
