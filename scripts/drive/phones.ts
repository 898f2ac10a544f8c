// Browsers as phones at the app's table, for tests, screenshots and benchmarks. Debian's own browsers serve.
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright';
import type { Bridge } from '@shared/ipc';
import type { GamePlan, Settings } from '@shared/settings';
import { FOR_CHROMIUM } from './places';
import { NAMES } from './records';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** So that nothing listens beyond this machine. */
export const ON_LOOPBACK: Partial<Settings> = { deviceAddress: '127.0.0.1', reviewsInBackground: false };

/** Browsers trust the loopback address, and would offer there what a phone's browser withholds on plain HTTP. */
export const AS_ON_PLAIN_HTTP = `
  for (const [owner, names] of [
    [Crypto, ['subtle', 'randomUUID']],
    [Navigator, ['clipboard', 'wakeLock', 'serviceWorker', 'storage', 'locks', 'share']],
  ]) for (const name of names) delete owner.prototype[name];`;

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: '/usr/bin/chromium',
    args: ['--disable-background-networking', '--disable-component-update'],
    env: { ...process.env, ...FOR_CHROMIUM },
  });

/** A device with a storage of its own. */
export async function newDevice(browser: Browser, options: BrowserContextOptions = PHONE): Promise<Page> {
  const context = await browser.newContext({ locale: 'en-GB', ...options });
  await context.addInitScript(AS_ON_PLAIN_HTTP);
  return context.newPage();
}

/** Starts a game in the app's window. Each of `who` is a device, the screen, or the name of a bot. */
export async function startTable(screen: Page, game: string, who: string[], options: object): Promise<void> {
  const seats = who.map((one, seat) => ({
    name: NAMES[seat],
    bot: one === 'device' || one === 'screen' ? null : one,
    onDevice: one === 'device',
  }));
  const plan: GamePlan = { game, seats, randomOrder: false, options };
  const reply = await screen.evaluate(
    (args) => (window as unknown as { spieltisch: Bridge }).spieltisch.call('newGame', args),
    JSON.stringify(plan),
  );
  if ('refusal' in JSON.parse(reply)) throw new Error(reply);
}

/** What the QR code of a seat says. */
export const linkTo = async (screen: Page, seat: number): Promise<string> =>
  String(await screen.locator(`dialog [data-seat="${seat}"][data-link]`).getAttribute('data-link'));

export async function scan(screen: Page, seat: number, device: Page): Promise<Page> {
  await device.goto(await linkTo(screen, seat));
  await device.locator('[data-cursor]').waitFor();
  return device;
}

/** Picks the first cards that make a move in Faraway, and gives the button that makes it. */
export async function pickOnPhone(phone: Page): Promise<Locator> {
  const confirm = phone.locator('[data-test=confirm]');
  await confirm.waitFor();
  // All in one question, since each one to the browser takes longer than the tap.
  const nextShelf = () =>
    confirm.evaluate((button) => {
      if (button.ariaDisabled === 'false') return undefined;
      return ['offer', 'centre', 'hand'].find(
        (shelf) =>
          document.querySelector(`[data-test=${shelf}] .pickable:not(.picked)`) &&
          (shelf === 'hand' || !document.querySelector(`[data-test=${shelf}] .picked`)),
      );
    });
  for (let shelf; (shelf = await nextShelf());)
    await phone.locator(`[data-test=${shelf}] .pickable:not(.picked)`).first().tap();
  return confirm;
}
