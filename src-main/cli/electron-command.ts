import { dirname, join } from 'node:path';
import { ensureElectron } from '../launcher/electron.mjs';
import { checkLibraries } from '../launcher/system.mjs';
import { IS_PACKAGED } from '../storage/folders';

function electron(): { words: string[]; scripts: string } {
  if (IS_PACKAGED) return { words: [process.execPath], scripts: join(dirname(process.execPath), 'resources') };
  const binary = ensureElectron();
  checkLibraries(binary);
  return { words: [binary, join(import.meta.dirname, '../..')], scripts: import.meta.dirname };
}

/** The command that opens the window. Installed by npm, Electron is fetched on first use. */
export function windowCommand(): string[] {
  const { words, scripts } = electron();
  return [...(process.platform === 'linux' ? ['/bin/sh', join(scripts, 'open-window.sh')] : []), ...words];
}
