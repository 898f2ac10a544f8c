// Seven seats at the app's table on loopback. Real phones do not draw on the host's cores. So six are bare sockets, and
// the one in Chromium has no motion, and hears of each move only after the big screen has had its time.
import { rmSync } from 'node:fs';
import type { Page } from 'playwright';
import type { AnyMove } from '@shared/game';
import { range } from '../../src-main/base/lists';
import { launch, SCRIPTED } from '../drive/launch';
import { scratchFolder } from '../drive/places';
import { launchChromium, linkTo, newDevice, ON_LOOPBACK, PHONE, pickOnPhone, scan, startTable } from '../drive/phones';
import { SocketSeat } from '../drive/socket-seat';
import { median, ms, percentile } from './statistics';

const SEATS = 7;
/** The 95th percentile of one game's moves would be its sixth slowest, and mostly chance. */
const GAMES = 3;
/** After a move, the big screen's cards first land. The reveal takes longest. */
const [AFTER_MOVE_MS, AFTER_REVEAL_MS] = [900, 2200];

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

const LATE_NEWS = `{
  const { addEventListener } = EventTarget.prototype;
  WebSocket.prototype.addEventListener = function (type, hear, options) {
    addEventListener.call(this, type, type === 'message' ? (event) => setTimeout(hear, 300, event) : hear, options);
  };
}`;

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

async function timeSend(screen: Page, seat: SocketSeat, move: AnyMove): Promise<number> {
  await screen.evaluate('void (window.frame = nextFrame())');
  const sent = performance.timeOrigin + performance.now();
  seat.play(move);
  await screen.waitForTimeout(AFTER_MOVE_MS);
  return (await screen.evaluate<number>('frame')) - sent;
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

async function dealAgain(screen: Page, others: SocketSeat[], phone: Page): Promise<void> {
  await screen.keyboard.press('Escape');
  await screen.locator('[data-test=again]').click();
  await phone.locator('[data-cursor="0"]').waitFor();
  for (const other of others) await other.connect();
  await screen.waitForTimeout(AFTER_REVEAL_MS);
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
  const others: SocketSeat[] = [];
  for (const seat of range(SEATS - 1, 1)) others.push(new SocketSeat(new URL(await linkTo(screen, seat))));
  const phone = await newDevice(browser, { ...PHONE, reducedMotion: 'reduce' });
  await phone.addInitScript(LATE_NEWS);
  await scan(screen, 0, phone);
  for (const other of others) await other.connect();
  await screen.locator('dialog').waitFor({ state: 'detached' });
  await screen.waitForTimeout(8000);
  loads.push(await bytesLoadedBy(phone));
  await screen.evaluate(SCREEN_PROBE);
  await phone.evaluate(PHONE_PROBE);

  const [taps, reveals, fromPhone]: number[][] = [[], [], []];
  for (let played = 0; played < GAMES;) {
    if (await screen.locator('[data-activity=finished]').isVisible()) {
      if (++played < GAMES) await dealAgain(screen, others, phone);
      continue;
    }
    const other = others.findLast(({ table }) => table?.legal.length);
    const isReveal = others[0].table?.choosing.length === 1;
    const time = await (other?.table ? timeSend(screen, other, other.table.legal[0]) : timeTap(screen, phone));
    taps.push(time);
    if (!other) fromPhone.push(time);
    if (!isReveal) continue;
    reveals.push(time);
    await screen.waitForTimeout(AFTER_REVEAL_MS);
  }
  await screen.keyboard.press('Escape');
  const returns: number[] = [];
  for (let times = 0; times < 5; times++) returns.push(await timeReturn(phone));
  await Promise.all([browser.close(), app.close()]);
  rmSync(home, { recursive: true });

  const [labyrinth, faraway] = loads.map((bytes) => Math.round(bytes / 1000));
  console.log(`  first load: ${faraway} kB for Faraway, ${labyrinth} kB for the Labyrinth`);
  console.log(
    `  a tap, to the big screen’s frame: median ${ms(median(taps))}, 95th percentile ${ms(percentile(taps, 0.95))} (${taps.length} taps)`,
  );
  console.log(
    `  of those, medians: the phone’s ${ms(median(fromPhone))}, those that reveal the cards ${ms(median(reveals))}`,
  );
  console.log(`  a page that is shown again, to its position: at most ${ms(Math.max(...returns))}`);
}
