import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';

/** Then this process is the package's own Electron, in the program's folder. */
export const IS_PACKAGED = import.meta.dirname.includes('app.asar');

function systemFolders(): [settings: string, caches: string] {
  const { env, platform } = process;
  const home = (path: string) => join(homedir(), path);
  if (platform === 'win32') return [env.APPDATA || home('AppData/Roaming'), env.LOCALAPPDATA || home('AppData/Local')];
  if (platform === 'darwin') return [home('Library/Application Support'), home('Library/Caches')];
  // The XDG specification calls a relative path invalid.
  const xdg = (path = '', usual: string) => (isAbsolute(path) ? path : home(usual));
  return [xdg(env.XDG_CONFIG_HOME, '.config'), xdg(env.XDG_CACHE_HOME, '.cache')];
}

export interface Folders {
  /** Settings and games. */
  profile: string;
  /** What can be thrown away, Chromium's own files included. It does not roam. */
  caches: string;
  /** The files in which an administrator may have put defaults, the first that counts first. */
  defaults?: string[];
  /** Somebody has named that file, so its absence is a fault. */
  needsDefaults?: true;
}

function defaultsFiles(): string[] {
  const { SPIELTISCH_DEFAULTS: named } = process.env;
  if (named) return [resolve(named)];
  const beside = IS_PACKAGED ? [join(dirname(process.execPath), 'defaults.json')] : [];
  return [...beside, '/etc/spieltisch/defaults.json'];
}

export function folders(): Folders {
  const defaults = {
    defaults: defaultsFiles(),
    ...(process.env.SPIELTISCH_DEFAULTS && { needsDefaults: true as const }),
  };
  const custom = process.env.SPIELTISCH_HOME;
  if (custom) return { profile: resolve(custom), caches: resolve(custom, 'cache'), ...defaults };
  const [profile, caches] = systemFolders().map((folder) => join(folder, 'spieltisch'));
  return { profile, caches, ...defaults };
}
