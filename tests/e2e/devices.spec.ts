// Real browsers at the app's table, on loopback.
import puppeteer from 'puppeteer-core';
import { AS_ON_PLAIN_HTTP, linkTo, ON_LOOPBACK, PHONE, scan, startTable } from '../../scripts/drive/phones';
import { SocketSeat } from '../../scripts/drive/socket-seat';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { turnByKeys } from '../games/faraway/turns';
import { expect, expectAccessible, expectCursor, expectFits, playOn } from './fixture';
import { expectFitsFingers, SETTINGS, test } from './phone-fixture';

const CLOSED = { advanced: false, variants: ['closed'] };

test('a phone in Firefox plays a whole game with all variants, through a reload', async ({ start }) => {
  const { page: screen } = await start({ settings: SETTINGS });
  await startTable(screen, 'faraway', ['casual', 'device'], { advanced: true, variants: faraway.variants });
  // Playwright cannot touch an unpatched Firefox.
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: '/usr/bin/firefox-esr' });
  try {
    const [phone, errors] = [await firefox.newPage(), []];
    phone.on('pageerror', (error) => errors.push(String(error)));
    await phone.setViewport(PHONE.viewport);
    await phone.evaluateOnNewDocument(AS_ON_PLAIN_HTTP);
    await phone.goto(await linkTo(screen, 1));
    const has = async (selector) => (await phone.$(selector)) !== null;
    const READY = '[data-test=confirm][aria-disabled=false]';
    for (let turn = 0; ; turn++) {
      await phone.waitForSelector('.pickable, [data-activity=finished]', { timeout: 0 });
      if (await has('[data-activity=finished]')) break;
      for (const shelf of ['offer', 'centre', 'hand', 'hand', 'hand']) {
        const card = `[data-test=${shelf}] .pickable:not(.picked)`;
        if (!(await has(READY)) && (await has(card))) await phone.tap(card);
      }
      await expectFitsFingers(phone);
      const cursor = await phone.$eval('[data-cursor]', ({ dataset }) => dataset.cursor);
      await phone.tap(READY);
      await phone.waitForSelector(`[data-cursor="${cursor}"], .picked:not(:only-child)`, { hidden: true, timeout: 0 });
      if (turn === 4) await phone.reload();
    }
    await phone.tap('[data-test=skip]');
    await phone.waitForSelector('[data-test=winner]');
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});

test('the codes leave once all are seated, the last card lies face down first, and “Again” keeps the seats', async ({
  start,
}) => {
  const { page: screen } = await start({ settings: ON_LOOPBACK, motion: true });
  await startTable(screen, 'labyrinth', ['device', 'screen'], { cards: null });
  await screen.locator('dialog [data-link]').waitFor();
  await startTable(screen, 'faraway', ['device', 'screen'], CLOSED);
  await screen.locator('.area').first().waitFor();
  await screen.evaluate(() => window.spieltisch.call('moveSeat', '{"seat":1,"to":"device"}'));
  const seats = [new SocketSeat(new URL(await linkTo(screen, 1))), new SocketSeat(new URL(await linkTo(screen, 0)))];
  for (const seat of seats) await seat.connect();
  await expect(screen.locator('dialog')).toHaveCount(0);

  await screen.evaluate(() => {
    const count = (selector) => document.querySelectorAll(selector).length;
    window.seen = new Set();
    const note = () =>
      window.seen.add(`${count('.chosen')} down, ${count('.order .lucide-check')} ticked, ${count('.row .card')} up`);
    new MutationObserver(note).observe(document.querySelector('main'), { subtree: true, childList: true });
  });
  for (const [i, seat] of seats.entries()) {
    await expect.poll(() => seat.table?.choosing.length).toBe(2 - i);
    seat.play(seat.table.legal[0]);
  }
  await expect(screen.locator('.row .card')).toHaveCount(2);
  expect(await screen.evaluate(() => [...window.seen].slice(-2))).toEqual([
    '2 down, 2 ticked, 0 up',
    '0 down, 0 ticked, 2 up',
  ]);

  await screen.emulateMedia({ reducedMotion: 'reduce' });
  await expect
    .poll(
      () => {
        const mover = seats.find(({ table }) => table.legal.length > 0);
        mover?.play(mover.table.legal[0]);
        return seats[0].table.activity;
      },
      { intervals: [60] },
    )
    .toBe('finished');
  await screen.locator('[data-test=again]').click();
  await expectCursor(screen, 0);
  for (const seat of seats) await seat.connect();
  await expect(screen.locator('[data-test=devices]')).toContainText('2/2');
});

test('a phone at the table scores a game of real cards, and keeps its sheet through a break and a reload', async ({
  start,
  device,
}) => {
  const { page: screen } = await start({ settings: SETTINGS });
  await startTable(screen, 'faraway', ['device', 'casual'], CLOSED);
  const phone = await scan(screen, 0, await device());
  async function openPad() {
    for (const name of ['settings', 'pad']) await phone.locator(`[data-test=${name}]`).tap();
  }
  await openPad();
  await phone.getByLabel('Number of region 1').first().tap();
  await phone.keyboard.type('4.7.15244248553.');
  await phone.locator('[data-test=add-sanctuary]').first().tap();
  await phone.locator('dialog [data-piece]').first().tap();
  await expectFitsFingers(phone);
  await expect(phone.locator('[data-test=done]')).toBeInViewport({ ratio: 1 });
  await phone.locator('[data-test=done]').tap();
  await screen.getByRole('button', { name: 'To the start screen' }).click();
  await phone.locator('[data-test=break]').waitFor();
  await phone.getByLabel('Number of region 1').last().fill('60 50 40 30 20 10 16 1');
  await screen.locator('[data-test=stored-game]').click();
  await expect(phone.locator('[data-test=break]')).toHaveCount(0);
  await expect(phone.locator('[data-test=score]')).toHaveAttribute('aria-disabled', 'false');
  await phone.reload();
  await openPad();
  await expect(phone.locator('.entered .face')).toHaveCount(17);
  await expectFitsFingers(phone);
  await expectAccessible(phone);
  await phone.locator('[data-test=score]').tap();
  await expect(phone.locator('[data-test=winner]')).toContainText('wins');
});

test('a phone plays the Labyrinth by touch, swipes to the others, and keeps its own language', async ({
  start,
  device,
}) => {
  const { page: screen } = await start({ settings: SETTINGS });
  await startTable(screen, 'labyrinth', ['device', 'casual'], { cards: null, variants: ['boxed', 'anyOrder'] });
  const phone = await scan(screen, 0, await device());
  await expect(phone.locator('[data-test=target] img')).toHaveCount(12);
  await expect(screen.locator('[data-test=target] img, .cells .target')).toHaveCount(0);
  await expectFitsFingers(phone);
  await expectAccessible(phone);
  await phone.locator('[data-test=spare]').tap();
  await phone.locator('[data-place="top 1"]').tap();
  await phone.locator('[data-test=take-back]').tap();
  await phone.locator('[data-place="left 1"]').tap();
  await phone.locator('.reachable.target, .cells:not(:has(.reachable.target)) .reachable').last().tap();
  await phone.locator('[data-test=confirm]').tap();
  await expectCursor(screen, 2);
  await expect(screen.getByRole('log')).toContainText(/Mara.*row 2/);

  const touch = await phone.context().newCDPSession(phone);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 320, y: 300 }] });
  for (let x = 300; x > 20; x -= 20)
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: 300 }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(phone.locator('[data-test=page-table]')).toHaveAttribute('aria-current', 'page');

  await phone.locator('[data-test=settings]').tap();
  await phone.getByRole('radio', { name: 'Deutsch' }).check();
  await expectFitsFingers(phone);
  await phone.reload();
  await expect(phone.locator('h1')).toContainText('Mara, drehe');
  await expect(screen.locator('h1')).toContainText('Waiting for Mara');
});

test('a laptop gets the whole table with no control of the host’s, and its seat can be taken back', async ({
  start,
  device,
}) => {
  const { page: screen } = await start({ settings: SETTINGS });
  await startTable(screen, 'faraway', ['screen', 'screen'], CLOSED);
  await screen.locator('[data-cursor]').waitFor();
  await screen.evaluate(() => window.spieltisch.call('moveSeat', '{"seat":1,"to":"device"}'));
  const laptop = await scan(
    screen,
    1,
    await device({ viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false }),
  );
  await expect(laptop.locator('[data-hand="1"] .card')).toHaveCount(3);
  await expect(laptop.getByRole('button', { name: /Undo|Save|start screen|study/i })).toHaveCount(0);
  await expectFits(laptop);
  await expectAccessible(laptop);
  await laptop.keyboard.press('1');
  await expect(screen.locator('[data-seat="1"] .chosen')).toBeVisible();
  await screen.getByRole('button', { name: 'Undo' }).click();
  await expect(laptop.locator('[data-activity=person]')).toBeVisible();

  await screen.locator('[data-test=devices]').click();
  await screen.locator('[data-test=to-screen]').click();
  await expect(laptop.getByRole('heading', { name: 'Take your seat' })).toBeVisible();
  await expect(laptop.locator('.card')).toHaveCount(0);
  await screen.keyboard.press('Escape');
  await playOn(
    screen,
    async (...turn) => {
      await screen.keyboard.press('c');
      await screen.locator('.pickable').first().waitFor();
      await turnByKeys(...turn);
    },
    1,
  );
});
