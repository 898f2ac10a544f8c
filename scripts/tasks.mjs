// The npm scripts. Plain JavaScript with checked JSDoc types, since it runs before anything is installed.
import { existsSync } from 'node:fs';
import { ensureElectron, ensureFallbackTypes } from '../src-main/launcher/electron.mjs';
import { npm, root, run, TaskError, tool } from '../src-main/launcher/run.mjs';
import { checkLibraries, withDisplay } from '../src-main/launcher/system.mjs';
import { packAll, packFolder } from './lib/packages.mjs';
import { sideBySide } from './lib/side-by-side.mjs';
import { unlessFresh } from './lib/stamps.mjs';

const SOURCES = [
  'assets',
  'data',
  'shared',
  'src-main',
  'src-renderer',
  'packaging',
  'scripts/lib',
  'package.json',
  'electron.vite.config.ts',
  'package-lock.json',
];

function install() {
  // No dependency needs its install script, and the warnings are about download tools that want a newer Node.
  const ci = npm('ci', '--include=dev', '--ignore-scripts', '--loglevel=error', '--global=false');
  unlessFresh('node_modules/.stamp', ['package-lock.json'], () => run(ci));
}

function bundle() {
  unlessFresh('out/main/.stamp', SOURCES, () => run(tool('electron-vite', 'build', '--logLevel', 'warn')));
}

function build() {
  install();
  const electron = ensureElectron();
  bundle();
  return electron;
}

function buildFolder() {
  buildToRun();
  unlessFresh('dist/.stamp', ['out', 'electron-builder.yml', 'manual.pdf', 'docs'], packFolder);
}

const buildToRun = () => checkLibraries(build());

/** What they remember makes a second run quick. */
const cacheOf = (/** @type {string} */ name) => `node_modules/.cache/checks/${name}`;

/** TypeScript 7 is ten times as fast, but vue-tsc and typescript-eslint need version 6. Both call their program `tsc`. */
const typeCheck = (/** @type {string} */ project) => [
  process.execPath,
  'node_modules/typescript-native/bin/tsc',
  '-p',
  project,
];

/** @param {string[][][]} otherLanes */
function check(...otherLanes) {
  install();
  ensureFallbackTypes();
  return sideBySide(
    [
      tool('oxfmt', '--check'),
      tool('eslint', '--max-warnings=0', '--cache', '--cache-location', cacheOf('eslint'), '.'),
      tool('depcruise', 'shared', 'src-main', 'src-renderer'),
    ],
    [
      typeCheck('tsconfig.json'),
      typeCheck('src-main/shell/tsconfig.fallback.json'),
      tool('vue-tsc', '-p', 'src-renderer/tsconfig.json', '--incremental', '--tsBuildInfoFile', cacheOf('vue-tsc')),
    ],
    ...otherLanes,
  );
}

/** The tests of the rules, the records, the catalogues and the match, which start no program. */
const QUICK_TESTS = ['tests/shared', 'tests/match', 'rules.test', 'variants.test'];

/** @param {string[]} command */
function runWithWindows(...command) {
  buildToRun();
  run(withDisplay(tool(...command)));
}

/** @param {string[]} script */
function runWithBots(...script) {
  install();
  bundle();
  run(tool('tsx', ...script));
}

/** @type {Record<string, (args: string[]) => unknown>} */
const TASKS = {
  build,
  check: () => check(),
  /** npm runs this before it packs the project, and for an install from git. It needs no Electron. */
  prepare() {
    if (!existsSync(`${root}/node_modules/electron-vite`)) install();
    bundle();
  },
  dist(args) {
    if (args.includes('--dir')) return buildFolder();
    build();
    packAll();
  },
  start(args) {
    buildToRun();
    run([process.execPath, `${import.meta.dirname}/../out/main/cli.js`, ...args], { cwd: process.env.INIT_CWD });
  },
  dev() {
    install();
    checkLibraries(ensureElectron());
    run(tool('electron-vite', 'dev', '--watch', ...(process.getuid?.() === 0 ? ['--noSandbox'] : [])));
  },
  async test() {
    // Fetching Electron and packing it leave a core idle, so the checks run meanwhile.
    await check([[process.execPath, import.meta.filename, 'dist', '--dir']]);
    run(tool('vitest', 'run'));
    runWithWindows('playwright', 'test');
  },
  quick(args) {
    install();
    return sideBySide([typeCheck('tsconfig.json')], [tool('vitest', 'run', ...QUICK_TESTS, ...args)]);
  },
  e2e: (args) => runWithWindows('playwright', 'test', ...args),
  bench: (args) => runWithWindows('tsx', 'scripts/bench/index.ts', ...args),
  train: (args) => runWithBots('scripts/train/index.ts', ...args),
  advice: (args) => runWithBots('scripts/advice/index.ts', ...args),
  manual: (args) => runWithWindows('tsx', 'scripts/manual/index.ts', ...args),
  drills(args) {
    buildFolder();
    runWithWindows('tsx', 'scripts/drills/index.ts', ...args);
  },
  screenshots: (args) => runWithWindows('tsx', 'scripts/screenshots/index.ts', ...args),
};

try {
  await TASKS[process.argv[2]](process.argv.slice(3));
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
