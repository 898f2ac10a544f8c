// What both `spieltisch` and the npm scripts need to start Electron. Plain JavaScript with checked JSDoc types,
// since the scripts use it before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message is all that the user needs to see. */
export class TaskError extends Error {}

/** @param {string} program */
export const findOnPath = (program) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

/**
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} what it printed, if `options.stdio` captures that
 */
export function run([program, ...args], options = {}) {
  const { status, error, stdout } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) throw new TaskError(`Failed: ${[program, ...args].join(' ')}${error ? ` (${error.message})` : ''}`);
  return String(stdout ?? '');
}

/** Runs npm's script on this Node, which also works on Windows without a shell. @param {string[]} args */
export const npm = (...args) =>
  process.env.npm_execpath ? [process.execPath, process.env.npm_execpath, ...args] : ['npm', ...args];

/** A program from the dev dependencies. @param {string[]} args */
export const tool = (...args) => npm('exec', '--no', '--', ...args);
