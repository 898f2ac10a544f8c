import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { Refusal } from '../engine/refusal';

function electronBinary(): string {
  try {
    return createRequire(import.meta.url)('electron') as string;
  } catch {
    throw new Refusal(
      'Electron is not installed. Run `npm run build` in the project, which gets it.',
      'Electron ist nicht installiert. `npm run build` im Projekt holt es.',
    );
  }
}

export async function openApp(file: string | undefined): Promise<void> {
  const linux = process.platform === 'linux';
  if (linux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Refusal(
      'There is no display to open the window on. `spieltisch --help` lists the commands that need none.',
      'Es gibt keinen Bildschirm für das Fenster. `spieltisch --help` nennt die Befehle, die keinen brauchen.',
    );
  }
  const binary = electronBinary();
  const flags = [
    // Chromium refuses to sandbox root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    // The build that stands in without internet has no GPU libraries.
    ...(linux && !existsSync(join(binary, '../libEGL.so')) ? ['--disable-gpu'] : []),
  ];
  const args = [...flags, join(import.meta.dirname, '../..'), ...(file === undefined ? [] : [resolve(file)])];
  const child = spawn(binary, args, { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}
