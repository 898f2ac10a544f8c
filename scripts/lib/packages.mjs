// The packages for this system: electron-builder's, and on Linux a .deb round its folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, root, run, tool } from '../../src-main/launcher/run.mjs';

const { name, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const UNPACKED = join(root, process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`);

/** @param {string[]} targets @param {NodeJS.ProcessEnv} [env] */
function electronBuilder(targets, env) {
  // The Electron that is installed, so that nothing is downloaded and the package runs what the tests ran.
  const electron = join(root, 'node_modules/electron/dist');
  const its = [
    ...['en-US', 'en-GB', ...readdirSync(join(root, 'shared/locales'))].map((tag) => `-c.electronLanguages=${tag}`),
    `-c.electronDist=${electron}`,
    `-c.electronVersion=${readFileSync(join(electron, 'version'), 'utf8').trim()}`,
  ];
  run(tool('electron-builder', ...targets, ...its), { env: { ...process.env, ...env } });
}

export function packFolder() {
  electronBuilder(['--dir']);
}

/** electron-builder compresses with 7-Zip, which it would have to download. */
function packArchive() {
  const sevenZip = findOnPath('7za');
  if (sevenZip)
    return electronBuilder([], { ELECTRON_BUILDER_7ZIP_PATH: sevenZip, ELECTRON_BUILDER_COMPRESSION_LEVEL: '3' });
  packFolder();
  const stem = `${name}-${version}-linux-${process.arch}`;
  const neutral = ['--owner=0', '--group=0', '--numeric-owner', `--transform=s,^\\.,${stem},`];
  run(['tar', '-czf', `dist/${stem}.tar.gz`, ...neutral, '-C', UNPACKED, '.']);
}

export function packAll() {
  if (process.platform !== 'linux') return electronBuilder([]);
  packArchive();
  if (findOnPath('dpkg-deb')) run(tool('tsx', 'scripts/packaging/deb.ts', UNPACKED));
  else console.log('No .deb was built, since dpkg-deb is missing.');
}
