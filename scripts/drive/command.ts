import { execFile, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { shellLine } from '../../src-main/base/shell-line';
import { ROOT } from './places';

/** Runs the built `spieltisch` with a profile in `home`. */
export const spieltisch = (home: string, ...args: string[]): ChildProcess =>
  execFile(process.execPath, [join(ROOT, 'out/main/cli.js'), ...args], {
    env: { ...process.env, SPIELTISCH_HOME: home },
  });

/** The command of a made-up entrant, whose `skill` is from 0 to 1. */
export const entrant = (name: string, skill: number): string =>
  shellLine([process.execPath, join(import.meta.dirname, 'entrant.mjs'), name, String(skill)]);
