import { spawn } from 'node:child_process';
import { access } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, shell } from 'electron';
import type { Language } from '@shared/language';
import { Refusal } from '../base/refusal';
import { onFile } from '../storage/file-errors';

const MANUALS: Record<Language, string> = { en: 'manual.pdf', de: 'docs/handbuch.pdf' };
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

export async function openManual(language: Language): Promise<void> {
  const path = join(app.isPackaged ? dirname(process.resourcesPath) : app.getAppPath(), MANUALS[language]);
  await onFile(path, () => access(path));
  if (process.platform === 'linux' ? await opensOnLinux(path) : (await shell.openPath(path)) === '') return;
  throw new Refusal(
    `No program for PDF files was found. Open the manual in a browser: ${path}`,
    `Es wurde kein Programm für PDF-Dateien gefunden. Öffne das Handbuch in einem Browser: ${path}`,
  );
}
