// Starts the package as its users do: by its command, and not as root. Playwright's own launch turns the sandbox off.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { SCRIPTED } from './launch';
import { ROOT, scratchFolder } from './places';

const NOBODY = 65_534;
/** Options for `spawn`. */
export const AS_USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

export interface Machine {
  /** The package, read-only, with a space and an umlaut in its path. */
  program: string;
  /** Makes an empty home folder that the user owns. */
  newHome(): string;
  remove(): void;
}

export const giveToUser = (path: string): void =>
  void (AS_USER.uid && execFileSync('chown', ['-hR', `${NOBODY}:${NOBODY}`, path]));

export function poolMachine(): Machine {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const program = join(folder, 'Spiele für alle, 100% #1');
  cpSync(join(ROOT, 'dist/linux-unpacked'), program, { recursive: true });
  execFileSync('chmod', ['-R', 'a=rX', program]);
  let homes = 0;
  return {
    program,
    newHome() {
      const home = join(folder, `Jörg ${++homes}`);
      mkdirSync(home);
      const { XAUTHORITY } = process.env;
      if (XAUTHORITY && existsSync(XAUTHORITY)) cpSync(XAUTHORITY, join(home, '.Xauthority'));
      giveToUser(home);
      return home;
    },
    remove() {
      execFileSync('chmod', ['-R', 'u+w', folder]);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export interface Packaged {
  child: ChildProcess;
  page: Page;
  /** Uncaught errors and console errors of the page. */
  errors: string[];
  stderr(): string;
  /** Closes the window, and gives the exit status. */
  quit(): Promise<number | null>;
}

export async function startPackaged(
  command: string,
  home: string,
  args: string[] = [],
  env: NodeJS.ProcessEnv = {},
): Promise<Packaged> {
  const child = spawn(command, ['--remote-debugging-port=0', ...args], {
    ...AS_USER,
    cwd: home,
    env: { PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY, HOME: home, LANGUAGE: 'en', ...SCRIPTED, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exit = once(child, 'exit');
  let stderr = '';
  const address = await new Promise<string>((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      const found = /DevTools listening on (\S+)\n/.exec((stderr += text));
      if (found) resolve(found[1]);
    });
    exit.then(() => reject(new Error(`The app ended at its start.\n${stderr}`)), reject);
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(30_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page
    .locator('main')
    .waitFor()
    .catch((error) => {
      child.kill('SIGKILL');
      throw error;
    });
  async function quit() {
    child.kill('SIGTERM');
    return (await exit)[0];
  }
  return { child, page, errors, stderr: () => stderr, quit };
}
