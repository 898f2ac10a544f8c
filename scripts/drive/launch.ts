// Starts the built app under Playwright, for tests, screenshots and benchmarks.
import { mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright';
import type { Settings } from '@shared/settings';
import { FOR_CHROMIUM, ROOT } from './places';

/** For a script that presses faster than a person could, which the window would otherwise not take. */
export const SCRIPTED = { SPIELTISCH_SCRIPTED: '1' };

export const LAPTOP: [number, number] = [1366, 768];

export interface LaunchOptions {
  home: string;
  settings?: Partial<Settings>;
  file?: string;
  size?: [number, number];
  motion?: boolean;
  env?: Record<string, string>;
}

export interface Running {
  app: ElectronApplication;
  page: Page;
  /** Uncaught errors and console errors of the page. */
  errors: string[];
}

export async function resize({ app, page }: Running, [width, height]: [number, number]): Promise<void> {
  // The menu bar takes part of the content size, so correct by what the page really got.
  for (let tries = 0; tries < 20; tries++) {
    const [wider, taller] = await page.evaluate(([w, h]) => [w - innerWidth, h - innerHeight], [width, height]);
    if (wider === 0 && taller === 0) return;
    await app.evaluate(
      ({ BrowserWindow }, [x, y]) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setBounds({ x: 0, y: 0, width: window.getBounds().width + x, height: window.getBounds().height + y });
      },
      [wider, taller],
    );
    await page.waitForTimeout(100);
  }
}

/**
 * The inspector may run a function in the middle of the main process's own work. Its answer then waits, and is lost if
 * garbage is collected first. So each function waits for a turn of the event loop.
 */
function evaluateInTurn(app: ElectronApplication): void {
  const evaluate = app.evaluate.bind(app);
  const inTurn = (work: unknown) =>
    new Function('electron', 'arg', `return new Promise(setImmediate).then(() => (${work})(electron, arg))`);
  Object.assign(app, { evaluate: (work: unknown, arg: unknown) => evaluate(inTurn(work) as () => unknown, arg) });
}

export async function launch({
  home,
  settings,
  file,
  size = LAPTOP,
  motion = false,
  env,
}: LaunchOptions): Promise<Running> {
  mkdirSync(home, { recursive: true });
  if (settings) writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  const app = await _electron.launch({
    args: ['--disable-gpu', ROOT, ...(file ? [file] : [])],
    env: { ...(process.env as Record<string, string>), ...FOR_CHROMIUM, LANGUAGE: 'en', SPIELTISCH_HOME: home, ...env },
  });
  evaluateInTurn(app);
  const page = await app.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.emulateMedia({ reducedMotion: motion ? 'no-preference' : 'reduce' });
  await page.locator('main').waitFor();
  const running = { app, page, errors };
  await resize(running, size);
  return running;
}

/** By a signal, so that a network game does not hold it up with the question whether to leave. */
export const stop = ({ app }: Running): Promise<unknown> =>
  app
    .evaluate(() => process.kill(process.pid, 'SIGTERM'))
    .then(() => app.close())
    .catch(() => undefined);

/** Chromium's helpers may still write for a moment, and only this form looks for new files when it tries again. */
export const removeHome = (home: string): Promise<void> => rm(home, { recursive: true, force: true, maxRetries: 5 });

export const clickMenu = ({ app }: Running, id: string): Promise<void> =>
  app.evaluate(({ Menu }, wanted) => void Menu.getApplicationMenu()?.getMenuItemById(wanted)?.click(), id);

/** Makes the native dialogs answer with this path. */
export const answerDialogs = ({ app }: Running, path: string): Promise<void> =>
  app.evaluate(({ dialog }, filePath) => {
    Object.assign(dialog, {
      showOpenDialog: Promise.resolve.bind(Promise, { canceled: false, filePaths: [filePath] }),
      showSaveDialog: Promise.resolve.bind(Promise, { canceled: false, filePath }),
    });
  }, path);

export async function openThroughMenu(running: Running, path: string): Promise<void> {
  await answerDialogs(running, path);
  await clickMenu(running, 'open');
}
