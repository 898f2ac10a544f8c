import { spawn } from 'node:child_process';
import { access } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, shell } from 'electron';
import { EDITIONS, type Language } from '@shared/language';
import { Refusal } from '../base/refusal';
import { onFile } from '../storage/file-errors';

/** xdg-open may run for as long as the viewer does, but fails soon if it finds none. */
const FAILS_WITHIN_MS = 3000;

/** On Linux, `shell.openPath` does not tell when there is no viewer. */
function opensOnLinux(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    spawn('xdg-open', [path], { stdio: 'ignore', detached: true })
      .on('error', () => resolve(false))
      .on('exit', (status) => resolve(status === 0))
      .unref();
    setTimeout(resolve, FAILS_WITHIN_MS, true);
  });
}

export async function showFile(path: string): Promise<void> {
  await onFile(path, () => access(path));
  if (process.platform === 'linux' ? await opensOnLinux(path) : (await shell.openPath(path)) === '') return;
  throw new Refusal('shell.noViewer', { path });
}

export const openManual = (language: Language): Promise<void> =>
  showFile(join(app.isPackaged ? dirname(process.resourcesPath) : app.getAppPath(), EDITIONS[language].manual));
