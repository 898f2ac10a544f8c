// The packages for this system: electron-builder's, and on Linux a .deb round its folder.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath, root, run, tool } from '../../src-main/launcher/run.mjs';

const { name, version, description, author } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const UNPACKED = join(root, process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`);
const DEPENDS = 'libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2t64 | libasound2, libgbm1';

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

function packDeb() {
  const stage = join(root, 'dist/deb');
  /** @param {string} path */
  const at = (path) => (mkdirSync(dirname(join(stage, path)), { recursive: true }), join(stage, path));
  rmSync(stage, { recursive: true, force: true });
  cpSync(UNPACKED, at('opt/spieltisch'), { recursive: true, filter: (file) => !/(install|places)\.sh$/.test(file) });
  for (const [file, folder] of [
    ['spieltisch.desktop', 'applications'],
    ['spieltisch.svg', 'icons/hicolor/scalable/apps'],
    ['spieltisch.xml', 'mime/packages'],
  ]) {
    cpSync(join(UNPACKED, 'resources', file), at(`usr/share/${folder}/${file}`));
  }
  cpSync(join(root, 'LICENSE'), at('usr/share/doc/spieltisch/copyright'));
  symlinkSync('/opt/spieltisch/manual.pdf', at('usr/share/doc/spieltisch/manual.pdf'));
  symlinkSync('/opt/spieltisch/spieltisch', at('usr/bin/spieltisch'));

  const architecture = run(['dpkg', '--print-architecture'], { stdio: 'pipe' }).trim();
  const control = {
    Package: name,
    Version: version,
    Architecture: architecture,
    Section: 'games',
    Priority: 'optional',
    Maintainer: author,
    'Installed-Size': parseInt(run(['du', '-sk', stage], { stdio: 'pipe' })),
    Depends: DEPENDS,
    Description: description,
  };
  const lines = Object.entries(control).map(([key, value]) => `${key}: ${value}\n`);
  writeFileSync(at('DEBIAN/control'), lines.join(''));
  run(['chmod', '-R', 'go=rX', stage]);
  // Gives Chromium its sandbox where user namespaces are forbidden.
  chmodSync(at('opt/spieltisch/chrome-sandbox'), 0o4755);
  run([
    'dpkg-deb',
    '--root-owner-group',
    '-Zgzip',
    '-z6',
    '--build',
    stage,
    `dist/${name}_${version}_${architecture}.deb`,
  ]);
  rmSync(stage, { recursive: true });
}

export function packAll() {
  if (process.platform !== 'linux') return electronBuilder([]);
  packArchive();
  if (findOnPath('dpkg-deb')) packDeb();
  else console.log('No .deb was built, since dpkg-deb is missing.');
}
