import { newDevice, ON_LOOPBACK, PHONE } from '../../scripts/drive/phones';
import { expect, INSTANT, test as base } from './fixture';

export const SETTINGS = { ...ON_LOOPBACK, ...INSTANT };

export const test = base.extend({
  device: async ({ phoneBrowser: browser }, use) => {
    const errors = [];
    await use(async (options) => {
      const page = await newDevice(browser, { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', ...options });
      page.on('pageerror', (error) => errors.push(String(error.stack)));
      page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
      return page;
    });
    for (const context of browser.contexts()) await context.close();
    expect(errors).toEqual([]);
  },
});

/** Nothing reaches beyond the sides, and all that can be pressed is large enough for a finger. */
export async function expectFitsFingers(phone) {
  const faults = await phone.evaluate(() =>
    [...document.querySelectorAll('button, input, .card')]
      .filter((element) => !element.closest('[inert]'))
      .map((element) => [element, element.getBoundingClientRect()])
      .filter(
        ([, box]) =>
          box.width > 0 && (Math.min(box.width, box.height) < 43.9 || box.left < -1 || box.right > innerWidth + 1),
      )
      .map(([element, { width, height }]) => `${width} × ${height}: ${element.outerHTML.slice(0, 120)}`),
  );
  expect(faults).toEqual([]);
}
