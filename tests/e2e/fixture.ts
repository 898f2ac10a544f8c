import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { launch, removeHome, SCRIPTED, stop } from '../../scripts/drive/launch';
import { scratchFolder } from '../../scripts/drive/places';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { hasXvfb, underXvfb } from '../../src-main/launcher/system.mjs';
import { fromRecord } from '../../src-main/record/read';
import { COMPILED, SharedApp } from './shared-app';

export { expect };
export * from './page-checks';

export const test = base.extend({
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

  sharedApp: [
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the display must be there first
    async ({ display }, use) => {
      const shared = await SharedApp.start();
      await use(shared);
      await shared.end();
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
 * For a test that only opens games and plays at their table. Such tests take turns in one app, since a fresh window
 * costs more than most of them. A test that restarts, fakes the clock or reads the home's history takes `test`.
 */
export const tableTest = test.extend({
  home: ({ sharedApp }, use) => use(sharedApp.home),
  start: async ({ sharedApp }, use) => {
    await use((options) => sharedApp.lend(options));
    await sharedApp.takeBack();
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
