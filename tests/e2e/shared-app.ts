// An app that serves one test after another, and is cleared between them.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { LAPTOP, launch, openThroughMenu, removeHome, resize, SCRIPTED, stop } from '../../scripts/drive/launch';
import { ROOT, scratchFolder } from '../../scripts/drive/places';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { DEFAULT_SETTINGS } from '../../src-main/storage/default-settings';

/** Each home is new, so the app's own cache would be empty at each start. The package's tests use that one. */
export const COMPILED = { NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/compiled') };

/** A review of one test's game would be stored during the next. */
const SETTINGS = { ...DEFAULT_SETTINGS, reviewsInBackground: false };

/** Runs `work` in the main process, on its session. The window's own calls cannot make it forget what it has seen. */
async function inSession({ app }, work, arg) {
  const entry = JSON.stringify(join(ROOT, 'out/main/app.js'));
  const connection = `process.getBuiltinModule('module').createRequire(${entry})(${entry}).connection`;
  await app.evaluate(`async (_, arg) => (${work})((await ${connection}).session, arg)`, arg);
}

export class SharedApp {
  readonly home = scratchFolder();
  private running = null;
  /** What the test at hand has been given. */
  private lent = [];

  /** A second start within a test is a restart: the test has ended the app, and the new one takes its place. */
  async start({
    sample,
    file = sample && writeGame(this.home, sampleGame(sample)),
    settings,
    size = LAPTOP,
    motion = false,
    ...rest
  } = {}) {
    expect(rest, 'options that need an app of their own').toEqual({});
    const isRestart = this.lent.length > 0;
    if (!isRestart) settings = { ...SETTINGS, ...settings };
    if (isRestart || !this.running) {
      const env = { ...COMPILED, ...SCRIPTED };
      this.running = { home: this.home, ...(await launch({ home: this.home, settings, file, size, motion, env })) };
    } else await this.prepare({ settings, file, size, motion });
    this.lent.push(this.running);
    if (file) await this.running.page.locator('[data-cursor]').waitFor();
    // The table measures its room in one frame, and fills it in the next.
    await this.running.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return this.running;
  }

  private async prepare({ settings, file, size, motion }) {
    const { page } = this.running;
    await inSession(this.running, (session, next) => session.changeSettings(() => next), settings);
    await this.showStoredGames();
    // A catalogue takes a moment to load, and a check of the layout would meanwhile see the old words.
    await expect(page.locator('html')).toHaveAttribute('lang', settings.language.replace('system', 'en'));
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: motion ? 'no-preference' : 'reduce' });
    await page.locator('.notice > button').evaluateAll((all) => all.forEach((close) => close.click()));
    await resize(this.running, size);
    if (file) await openThroughMenu(this.running, file);
  }

  /** A failed test needs none of this: Playwright then ends the worker, and this app with it. */
  async takeBack() {
    const lent = this.lent.splice(0);
    if (lent.length === 0) return;
    await this.backToStart();
    for (const name of readdirSync(this.home))
      if (name !== 'cache') rmSync(join(this.home, name), { recursive: true, force: true });
    await this.showStoredGames();
    await expect(this.running.page.locator('[data-test=stored-game]')).toHaveCount(0);
    expect(lent.flatMap(({ errors }) => errors.splice(0))).toEqual([]);
  }

  private showStoredGames() {
    return inSession(this.running, ({ desktop }) => desktop.emit({ type: 'stored' }));
  }

  private async backToStart() {
    const { page } = this.running;
    await page.mouse.move(0, 0);
    await inSession(this.running, async (session) => {
      await session.network.lobby.leaveRoom();
      await session.closeGame();
      // Or the next test's Mara would be expected on this one's phone.
      session.devices.last = null;
    });
    await expect(async () => {
      await page.keyboard.press('Escape');
      expect(await page.locator('body:not(:has(dialog)) [data-test=new-game]').count()).toBe(1);
    }).toPass({ intervals: [20] });
  }

  async end() {
    if (this.running) await stop(this.running);
    await removeHome(this.home);
  }
}
