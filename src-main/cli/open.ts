import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join, resolve } from 'node:path';
import { ensureElectron } from '../launcher/electron.mjs';
import { checkLibraries } from '../launcher/system.mjs';
import { onStopSignal } from './signals';

/** In a package, this process is the app's own Electron. Installed by npm, Electron is fetched on first use. */
function electronCommand(): { words: string[]; scripts: string } {
  if (import.meta.dirname.includes('app.asar'))
    return { words: [process.execPath], scripts: join(dirname(process.execPath), 'resources') };
  const binary = ensureElectron();
  checkLibraries(binary);
  return { words: [binary, join(import.meta.dirname, '../..')], scripts: import.meta.dirname };
}

export async function openApp(file: string | undefined): Promise<void> {
  const { words, scripts } = electronCommand();
  const [program, ...args] = [
    ...(process.platform === 'linux' ? ['/bin/sh', join(scripts, 'open-window.sh')] : []),
    ...words,
    ...(file === undefined ? [] : [resolve(file)]),
  ];
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
  onStopSignal((signal) => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}
