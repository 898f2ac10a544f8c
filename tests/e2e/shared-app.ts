// An app that serves one test after another, and is cleared between them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Preferences } from '@shared/settings';
import { LAPTOP, launch, openThroughMenu, removeHome, resize, SCRIPTED, stop } from '../../scripts/drive/launch';
import { ROOT, scratchFolder } from '../../scripts/drive/places';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { DEFAULT_SETTINGS } from '../../src-main/storage/default-settings';

/** Each home is new, so the app's own cache would be empty at each start. The package's tests use that one. */
export const COMPILED = { NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/compiled') };

const PREFERENCES = {
  ...Object.fromEntries(Object.keys(Preferences.properties).map((key) => [key, DEFAULT_SETTINGS[key]])),
  // A review of one test's game would be stored during the next.
  reviewsInBackground: false,
};

export class SharedApp {
  static async start() {
    const home = scratchFolder();
    return new SharedApp(home, await launch({ home, env: { ...COMPILED, ...SCRIPTED } }));
  }

  constructor(
    readonly home,
    private readonly running,
  ) {}

  async lend({
    sample,
    file = sample && writeGame(this.home, sampleGame(sample)),
    settings,
    size = LAPTOP,
    ...rest
  } = {}) {
    expect(rest, 'options that need an app of their own').toEqual({});
    await this.call('setPreferences', { ...PREFERENCES, ...settings });
    await resize(this.running, size);
    if (file) {
      await openThroughMenu(this.running, file);
      await this.running.page.locator('[data-cursor]').waitFor();
    }
    return this.running;
  }

  /** A failed test needs none of this: Playwright then ends the worker, and this app with it. */
  async takeBack() {
    const { page, errors } = this.running;
    await page.mouse.move(0, 0);
    await this.call('closeGame');
    await expect(async () => {
      await page.keyboard.press('Escape');
      expect(await page.locator('body:not(:has(dialog)) [data-test=new-game]').count()).toBe(1);
    }).toPass({ intervals: [20] });
    for (const close of await page.locator('.notice > button').elementHandles()) await close.dispatchEvent('click');
    rmSync(join(this.home, 'games'), { recursive: true, force: true });
    expect(errors.splice(0)).toEqual([]);
  }

  async end() {
    await stop(this.running);
    await removeHome(this.home);
  }

  private async call(name, args = null) {
    const reply = this.running.page.evaluate((call) => window.spieltisch.call(...call), [name, JSON.stringify(args)]);
    expect(JSON.parse(await reply)).toHaveProperty('answer');
  }
}
