import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { launch, removeHome, SCRIPTED, stop } from '../../scripts/drive/launch';
import { launchChromium } from '../../scripts/drive/phones';
import { scratchFolder } from '../../scripts/drive/places';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { hasXvfb, underXvfb } from '../../src-main/launcher/system.mjs';
import { fromRecord } from '../../src-main/record/read';
import { COMPILED, SharedApp } from './shared-app';

export { expect };
export * from './page-checks';

export const freshTest = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use, { parallelIndex }) => {
      if (!hasXvfb()) return use(null);
      const [program, ...args] = underXvfb(['sh', '-c', 'echo "$DISPLAY $XAUTHORITY"; cat'], 200 + 50 * parallelIndex);
      const server = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
      const [, DISPLAY, XAUTHORITY] = /(\S+) (.+)/.exec(await once(server.stdout, 'data'));
      Object.assign(process.env, { DISPLAY, XAUTHORITY, XDG_SESSION_TYPE: 'x11' });
      delete process.env.WAYLAND_DISPLAY;
      await use(DISPLAY);
      server.stdin.end();
      await once(server, 'exit');
    },
    { scope: 'worker', auto: true },
  ],

  // Here and not with the phones, since Playwright starts new workers for tests whose worker fixtures differ.
  phoneBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  /** Gives the shared app of a person, who has a home of their own. */
  appOf: [
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the display must be there first
    async ({ display }, use) => {
      const apps = {};
      await use((person) => (apps[person] ??= new SharedApp()));
      for (const app of Object.values(apps)) await app.end();
    },
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  home: async ({}, use) => {
    const home = scratchFolder();
    await use(home);
    await removeHome(home);
  },

  /** Starts the app on a temporary profile, with a sample game if one is given. */
  start: async ({ home }, use) => {
    const started = [];
    await use(async ({ sample, isTimed = false, ...options } = {}) => {
      const file = sample && writeGame(home, sampleGame(sample));
      started.push(
        await launch({ home, file, ...options, env: { ...COMPILED, ...(isTimed ? {} : SCRIPTED), ...options.env } }),
      );
      if (sample) await started.at(-1).page.locator('[data-cursor]').waitFor();
      return started.at(-1);
    });
    for (const running of started) await stop(running);
    expect(started.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/**
 * Tests take turns in one app, since a fresh one costs more than most of them. `start({ person })` gives another
 * person's app. A test takes `freshTest` if it is about the first start, or leaves the window changed, as a fake clock does.
 */
export const test = freshTest.extend({
  home: ({ appOf }, use) => use(appOf('Host').home),
  start: async ({ appOf }, use) => {
    const people = new Set();
    await use(({ person = 'Host', ...options } = {}) => {
      people.add(person);
      return appOf(person).start(options);
    });
    for (const person of [...people].reverse()) await appOf(person).takeBack();
  },
});

export const INSTANT = { speed: 'instant' };

/** Opens the bar's menu, and gives one of its controls. */
export async function inMore(page, name, role = 'button') {
  await page.locator('[data-test=more]').click();
  return page.getByRole('group', { name: 'More' }).getByRole(role, { name });
}

export const cursorOf = async (page) => Number(await page.locator('[data-cursor]').getAttribute('data-cursor'));

export const expectCursor = (page, cursor) =>
  expect(page.locator('[data-cursor]')).toHaveAttribute('data-cursor', String(cursor));

/** The game in the newest automatic save. */
export function savedGame(home) {
  const paths = readdirSync(join(home, 'games'))
    .filter((name) => name.endsWith('.spieltisch'))
    .map((name) => join(home, 'games', name));
  const newest = paths.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
  return fromRecord(JSON.parse(readFileSync(newest, 'utf8')));
}

/** Takes the people's turns until the game is over or has `until` moves. */
export async function playOn(page, takeTurn, until = Infinity) {
  for (;;) {
    const frame = page.locator('[data-activity=person], [data-activity=finished]');
    const { activity, cursor, isBusy } = await frame.evaluateAll(([one]) => ({
      ...one?.dataset,
      isBusy: Boolean(document.querySelector('main[aria-busy=true]')),
    }));
    if (!activity) {
      await frame.waitFor({ state: 'attached' });
      continue;
    }
    if (activity === 'finished' || Number(cursor) >= until) return;
    if (isBusy) await expect(page.locator('main[aria-busy=true]')).toHaveCount(0);
    await takeTurn(page, Number(cursor));
    await expect(page.locator('[data-cursor]')).not.toHaveAttribute('data-cursor', cursor);
  }
}
