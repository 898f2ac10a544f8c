import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { AS_USER, type Machine } from '../../drive/packaged';
import { commandOf } from '../support/app';

/** Starts one of the package's commands, with no display. */
export function startCommand(machine: Machine, home: string, args: string[]) {
  const child = spawn(commandOf(machine), args, { ...AS_USER, cwd: home, env: { HOME: home, PATH: '/usr/bin:/bin' } });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text: string) => (printed[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status: status as number | null, ...printed }));
  return { child, printed, ended };
}
