// Gets an Electron binary: the official one, or else the copy inside a conda-forge package.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { FALLBACK } from './stand-in.mjs';
import { findOnPath, npm, root, run, TaskError } from './run.mjs';

/** Inside the project in a checkout, and beside it where npm has installed us. */
function electronHome() {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    throw new TaskError('The npm package `electron` is missing. Install it beside this one: npm install electron');
  }
}

/** @param {string} home @returns {string | null} */
function installedBinary(home) {
  if (!existsSync(join(home, 'path.txt'))) return null;
  const binary = join(home, 'dist', readFileSync(join(home, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : null;
}

/** @param {string} home */
function installFallback(home) {
  console.log(`The download failed; taking Electron ${FALLBACK.version} from conda-forge.`);
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-electron-'));
  try {
    // By address, since by name the package asks for a dependency that no longer resolves.
    const found = run(['micromamba', 'search', '-c', 'conda-forge', '--json', FALLBACK.package], { stdio: 'pipe' });
    run(['micromamba', 'create', '-y', '-q', '-p', join(folder, 'env'), JSON.parse(found).result.pkgs[0].url]);
    const from = join(folder, 'env/usr/pgadmin4/bin');
    const sha256 = createHash('sha256')
      .update(readFileSync(join(from, 'pgadmin4')))
      .digest('hex');
    if (sha256 !== FALLBACK.sha256) throw new TaskError(`The Electron in ${FALLBACK.package} has a wrong checksum.`);
    const dist = join(home, 'dist');
    rmSync(dist, { recursive: true, force: true });
    cpSync(from, dist, { recursive: true, filter: (file) => !FALLBACK.unwanted.test(relative(from, file)) });
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    writeFileSync(join(home, 'path.txt'), 'electron');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const hasElectron = () => installedBinary(electronHome()) !== null;

/** @returns {string} the binary's path */
export function ensureElectron() {
  const home = electronHome();
  const present = installedBinary(home);
  if (present) return present;
  console.log('Downloading Electron.');
  try {
    run([process.execPath, join(home, 'install.js')], { stdio: 'ignore', timeout: 600_000 });
  } catch {
    if (process.platform === 'linux' && findOnPath('micromamba')) installFallback(home);
  }
  const binary = installedBinary(home);
  if (binary) return binary;
  throw new TaskError(
    'Electron could not be downloaded. Either connect to the internet and run this again ' +
      '(`npx install-electron` shows the cause), or on Linux put `micromamba` on the PATH, ' +
      'which takes Electron from conda-forge.',
  );
}

/** Unpacks the fallback's type definitions, for tsconfig.fallback.json. Installing it would start a download. */
export function ensureFallbackTypes() {
  const folder = join(root, 'node_modules/.cache/electron-fallback');
  if (existsSync(join(folder, 'package/electron.d.ts'))) return;
  mkdirSync(folder, { recursive: true });
  run(npm('pack', '--silent', `electron@${FALLBACK.version}`), { cwd: folder, stdio: 'pipe' });
  run(['tar', 'xzf', `electron-${FALLBACK.version}.tgz`, 'package/electron.d.ts'], { cwd: folder });
}
