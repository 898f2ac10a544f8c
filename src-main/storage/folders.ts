import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

function systemFolders(): [settings: string, caches: string] {
  const { env, platform } = process;
  const home = (path: string) => join(homedir(), path);
  if (platform === 'win32') return [env.APPDATA || home('AppData/Roaming'), env.LOCALAPPDATA || home('AppData/Local')];
  if (platform === 'darwin') return [home('Library/Application Support'), home('Library/Caches')];
  return [env.XDG_CONFIG_HOME || home('.config'), env.XDG_CACHE_HOME || home('.cache')];
}

/** `profile` holds settings and games. Chromium's own files go to `caches`, which does not roam. */
export function folders(): { profile: string; caches: string } {
  const custom = process.env.SPIELTISCH_HOME;
  if (custom) return { profile: resolve(custom), caches: resolve(custom, 'cache') };
  const [profile, caches] = systemFolders().map((folder) => join(folder, 'spieltisch'));
  return { profile, caches };
}
