import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const unruly = (habit, pidFile = '') =>
  `"${process.execPath}" "${join(import.meta.dirname, 'unruly-bot.mjs')}" ${habit} ${pidFile}`;

export const pidsIn = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n').map(Number) : []);

/** A process that has ended but was not yet collected counts as gone. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}
