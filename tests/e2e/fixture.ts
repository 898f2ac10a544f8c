import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test as base } from '@playwright/test';
import { launch, SCRIPTED } from '../../scripts/drive/launch';
import { scratchFolder } from '../../scripts/drive/places';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { hasXvfb, underXvfb } from '../../src-main/launcher/system.mjs';
import { fromRecord } from '../../src-main/record/read';

export { expect };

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

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  home: async ({}, use) => {
    const home = scratchFolder();
    await use(home);
    // Chromium's helpers may still write for a moment, and only this form looks for new files when it tries again.
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Starts the app on a temporary profile, with a sample game if one is given. */
  start: async ({ home }, use) => {
    const started = [];
    await use(async ({ sample, isTimed = false, ...options } = {}) => {
      const file = sample && writeGame(home, sampleGame(sample));
      started.push(await launch({ home, file, ...options, env: { ...(isTimed ? {} : SCRIPTED), ...options.env } }));
      if (sample) await started.at(-1).page.locator('[data-cursor]').waitFor();
      return started.at(-1);
    });
    // A test that fails in a network game must not wait at the question whether to leave it.
    for (const { app } of started)
      await app
        .evaluate(() => process.kill(process.pid, 'SIGTERM'))
        .then(() => app.close())
        .catch(() => undefined);
    expect(started.flatMap(({ errors }) => errors)).toEqual([]);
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
    const { activity, cursor } = await frame.evaluate(({ dataset }) => ({ ...dataset }));
    if (activity === 'finished' || Number(cursor) >= until) return;
    await expect(page.locator('main[aria-busy=true]')).toHaveCount(0);
    await takeTurn(page, Number(cursor));
    await expect(page.locator('[data-cursor]')).not.toHaveAttribute('data-cursor', cursor);
  }
}

export async function expectAccessible(page, within = 'html') {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  // Describing all that passes would take longer than the checks.
  const violations = await page.evaluate(
    async (part) => (await window.axe.run(part, { resultTypes: ['violations'] })).violations,
    within,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Nothing reaches beyond the window, and no card beyond its panel. */
export async function expectFits(page) {
  const outside = await page.evaluate(() =>
    [...document.querySelectorAll('.panel, .card, button, h1, h2')]
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const frame =
          element.parentElement.closest('.panel, .area, .supply')?.getBoundingClientRect() ??
          new DOMRect(0, 0, innerWidth, innerHeight);
        return (
          box.width > 0 &&
          (box.left < frame.left - 1 ||
            box.right > frame.right + 1 ||
            box.top < frame.top - 1 ||
            box.bottom > frame.bottom + 1)
        );
      })
      .map((element) => element.outerHTML.slice(0, 150)),
  );
  expect(outside).toEqual([]);
}

/** No two of these things lie over each other, and no text runs out of its box. */
export async function expectApart(page, selector) {
  const faults = await page.locator(selector).evaluateAll((all) => {
    const name = (element) => element.ariaLabel ?? element.outerHTML.slice(0, 120);
    const boxes = all.map((element) => [element, element.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    return boxes.flatMap(([one, a], i) => [
      ...(one.matches('p, .button') &&
      !one.querySelector('.tip') &&
      (one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2)
        ? [`${name(one)} runs over`]
        : []),
      ...boxes
        .slice(i + 1)
        .filter(
          ([other, b]) =>
            !one.contains(other) && shared(a, b, 'left', 'right') > 1 && shared(a, b, 'top', 'bottom') > 1,
        )
        .map(([other]) => `${name(one)} lies over ${name(other)}`),
    ]);
  });
  expect(faults).toEqual([]);
}
