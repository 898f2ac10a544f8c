import { app } from 'electron';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

function systemCaches(): string {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA ?? app.getPath('temp');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches');
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** Returns the folder for settings and games. Chromium's own files go to the caches, which do not roam. */
export function chooseProfile(): string {
  const custom = process.env.SPIELTISCH_HOME;
  const profile = custom ? resolve(custom) : join(app.getPath('appData'), 'spieltisch');
  const caches = custom ? join(profile, 'cache') : join(systemCaches(), 'spieltisch');
  app.setPath('userData', caches);
  app.setPath('sessionData', caches);
  return profile;
}
