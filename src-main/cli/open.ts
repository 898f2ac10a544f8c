import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '../base/refusal';

/** In a package, this process is the app's own Electron. Installed by npm, Electron is fetched on first use. */
async function electronCommand(): Promise<{ words: string[]; scripts: string }> {
  if (import.meta.dirname.includes('app.asar'))
    return { words: [process.execPath], scripts: join(dirname(process.execPath), 'resources') };
  const [{ ensureElectron }, { checkLibraries }] = await Promise.all([
    import('../launcher/electron.mjs'),
    import('../launcher/system.mjs'),
  ]);
  try {
    const binary = ensureElectron();
    checkLibraries(binary);
    return { words: [binary, join(import.meta.dirname, '../..')], scripts: import.meta.dirname };
  } catch (error) {
    const { message } = error as Error;
    throw new Refusal(message, message);
  }
}

export async function openApp(file: string | undefined): Promise<void> {
  const { words, scripts } = await electronCommand();
  const [program, ...args] = [
    ...(process.platform === 'linux' ? ['/bin/sh', join(scripts, 'open-window.sh')] : []),
    ...words,
    ...(file === undefined ? [] : [resolve(file)]),
  ];
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}
