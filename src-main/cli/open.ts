import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { windowCommand } from './electron-command';
import { onStopSignal } from './signals';

export async function openApp(file: string | undefined): Promise<void> {
  const [program, ...args] = [...windowCommand(), ...(file === undefined ? [] : [resolve(file)])];
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
  onStopSignal((signal) => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}
