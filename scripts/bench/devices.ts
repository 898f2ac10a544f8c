// Seven phones in one Chromium, at the app's table on loopback.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import type { Browser, Page } from 'playwright';
import { launch, scratchFolder, SCRIPTED } from '../drive/launch';
import { launchChromium, newDevice, ON_LOOPBACK, pickOnPhone, scan, startTable } from '../drive/phones';
import { median, ms, percentile } from './statistics';

const SEATS = 7;
/** After a move, the big screen's cards first land. The reveal takes longest. */
const [AFTER_MOVE_MS, AFTER_REVEAL_MS] = [700, 2200];

const NOW = 'performance.timeOrigin + performance.now()';
/** When the table changes, a marker joins the same frame, and Element Timing tells when that was presented. */
const SCREEN_PROBE = `window.nextFrame = () => new Promise((done) => {
  const marker = Object.assign(document.createElement('div'), { textContent: '.' });
  marker.setAttribute('elementtiming', 'tap');
  marker.style.cssText = 'position: fixed; top: 0; left: 0';
  const changes = new MutationObserver(() => (changes.disconnect(), document.body.append(marker)));
  changes.observe(document.querySelector('main'), { subtree: true, childList: true });
  const frames = new PerformanceObserver((list) => {
    frames.disconnect();
    marker.remove();
    done(performance.timeOrigin + list.getEntries()[0].renderTime);
  });
  frames.observe({ type: 'element' });
});`;
const PHONE_PROBE = `addEventListener('pointerup', (event) => (window.tapped = performance.timeOrigin + event.timeStamp), true)`;

const bytesLoadedBy = (phone: Page) =>
  phone.evaluate<number>(`performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0)`);

async function timeTap(screen: Page, phone: Page): Promise<number> {
  const box = await (await pickOnPhone(phone)).boundingBox();
  await phone.waitForTimeout(200);
  await screen.evaluate('void (window.frame = nextFrame())');
  await phone.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
  await screen.waitForTimeout(AFTER_MOVE_MS);
  return (await screen.evaluate<number>('frame')) - (await phone.evaluate<number>('tapped'));
}

/** From showing the page to its first position over a new socket. */
const timeReturn = (phone: Page) =>
  phone.evaluate<number>(`new Promise((done) => {
    const began = ${NOW};
    const { addEventListener } = EventTarget.prototype;
    WebSocket.prototype.addEventListener = function (...args) {
      addEventListener.call(this, 'message', ({ data }) => data.startsWith('{"type":"game"') && done(${NOW} - began));
      addEventListener.apply(this, args);
    };
    document.dispatchEvent(new Event('visibilitychange'));
  })`);

/** Real phones draw on processors of their own, so these get only the time that the host leaves. */
async function giveWay(browser: Browser): Promise<void> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  // Linux first shares the cores among sessions, and the browser has its own.
  const session = `/proc/${processInfo[0].id}/autogroup`;
  if (existsSync(session)) writeFileSync(session, '19');
  for (const { id } of processInfo)
    for (const thread of readdirSync(`/proc/${id}/task`)) setPriority(Number(thread), 19);
}

export async function devices(): Promise<void> {
  const home = scratchFolder();
  const { app, page: screen } = await launch({ home, env: SCRIPTED, settings: ON_LOOPBACK, motion: true });
  const browser = await launchChromium();
  await startTable(screen, 'labyrinth', ['device', 'screen'], { cards: null });
  const inLabyrinth = await scan(screen, 0, await newDevice(browser));
  await inLabyrinth.waitForTimeout(1000);
  const loads = [await bytesLoadedBy(inLabyrinth)];
  await screen.evaluate(`spieltisch.call('moveSeat', '{"seat":0,"to":"device"}')`);
  await inLabyrinth.close();

  await startTable(screen, 'faraway', Array(SEATS).fill('device'), { advanced: false, variants: ['closed', 'below'] });
  await screen.locator(`dialog [data-seat="${SEATS - 1}"]`).waitFor();
  const phones: Page[] = [];
  for (let seat = 0; seat < SEATS; seat++) phones.push(await scan(screen, seat, await newDevice(browser)));
  await screen.waitForTimeout(5000);
  loads.push(await bytesLoadedBy(phones[0]));
  await giveWay(browser);
  await screen.evaluate(SCREEN_PROBE);
  for (const phone of phones) await phone.evaluate(PHONE_PROBE);

  const taps: number[] = [];
  while (!(await screen.locator('[data-activity=finished]').isVisible())) {
    for (const phone of phones.toReversed()) {
      if (!(await phone.locator('[data-test=confirm]').isVisible())) continue;
      const wasChoosing = await phone.locator('[data-test=hand] .pickable').count();
      taps.push(await timeTap(screen, phone));
      if (wasChoosing && (await screen.locator('.chosen').count()) === 0) await screen.waitForTimeout(AFTER_REVEAL_MS);
    }
  }
  await screen.keyboard.press('Escape');
  const returns: number[] = [];
  for (const phone of phones) returns.push(await timeReturn(phone));
  await Promise.all([browser.close(), app.close()]);
  rmSync(home, { recursive: true });

  const [labyrinth, faraway] = loads.map((bytes) => Math.round(bytes / 1000));
  console.log(`  first load: ${faraway} kB for Faraway, ${labyrinth} kB for the Labyrinth`);
  console.log(
    `  a tap, to the big screen’s frame: median ${ms(median(taps))}, 95th percentile ${ms(percentile(taps, 0.95))} (${taps.length} taps)`,
  );
  console.log(`  a page that is shown again, to its position: at most ${ms(Math.max(...returns))}`);
}
