// The npm scripts. Plain JavaScript with checked JSDoc types, since it runs before anything is installed.
import { ensureElectron, ensureFallbackTypes } from './lib/electron.mjs';
import { npm, run, TaskError, tool } from './lib/run.mjs';
import { unlessFresh } from './lib/stamps.mjs';
import { checkLibraries, withDisplay } from './lib/system.mjs';

const SOURCES = [
  'assets',
  'data',
  'shared',
  'src-main',
  'src-renderer',

  'electron.vite.config.ts',
  'package-lock.json',
];

function install() {
  // No dependency needs its install script, and the warnings are about download tools that want a newer Node.
  const ci = npm('ci', '--include=dev', '--ignore-scripts', '--loglevel=error');
  unlessFresh('node_modules/.stamp', ['package-lock.json'], () => run(ci));
}

function build() {
  install();
  const electron = ensureElectron();
  unlessFresh('out/main/.stamp', SOURCES, () => run(tool('electron-vite', 'build', '--logLevel', 'warn')));
  return electron;
}

const buildToRun = () => checkLibraries(build());

function check() {
  install();
  run(tool('eslint', '--max-warnings=0', '.'));
  run(tool('prettier', '--check', '.'));
  run(tool('tsc', '-p', 'tsconfig.json'));
  run(tool('vue-tsc', '-p', 'src-renderer/tsconfig.json'));
  ensureFallbackTypes();
  run(tool('tsc', '-p', 'src-main/shell/tsconfig.fallback.json'));
}

/** @param {string[]} command */
function runWithWindows(...command) {
  buildToRun();
  run(withDisplay(tool(...command)));
}

/** @type {Record<string, (args: string[]) => unknown>} */
const TASKS = {
  build,
  check,
  start(args) {
    buildToRun();
    run([process.execPath, `${import.meta.dirname}/../out/main/cli.js`, ...args], { cwd: process.env.INIT_CWD });
  },
  dev() {
    install();
    checkLibraries(ensureElectron());
    run(tool('electron-vite', 'dev', '--watch', ...(process.getuid?.() === 0 ? ['--noSandbox'] : [])));
  },
  test() {
    buildToRun();
    check();
    run(tool('vitest', 'run'));
    runWithWindows('playwright', 'test');
  },
  e2e: (args) => runWithWindows('playwright', 'test', ...args),
  bench: (args) => runWithWindows('tsx', 'scripts/bench/index.ts', ...args),
  screenshots: (args) => runWithWindows('tsx', 'scripts/screenshots/index.ts', ...args),
};

try {
  TASKS[process.argv[2]](process.argv.slice(3));
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
