// Real browsers at the app's table, on loopback.
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import {
  AS_ON_PLAIN_HTTP,
  launchChromium,
  linkTo,
  newDevice,
  ON_LOOPBACK,
  PHONE,
  pickOnPhone,
  scan,
  startTable,
} from '../../scripts/drive/phones';
import { turnByKeys } from '../games/faraway/turns';
import {
  cursorOf,
  expect,
  expectAccessible,
  expectCursor,
  expectFits,
  INSTANT,
  playOn,
  savedGame,
  test as base,
} from './fixture';

const SETTINGS = { ...ON_LOOPBACK, ...INSTANT };
const CLOSED = { advanced: false, variants: ['closed'] };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  device: async ({}, use) => {
    const [browser, errors] = [await launchChromium(), []];
    await use(async (options) => {
      const page = await newDevice(browser, { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce', ...options });
      page.on('pageerror', (error) => errors.push(String(error.stack)));
      page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
      return page;
    });
    await browser.close();
    expect(errors).toEqual([]);
  },
});

/** Nothing reaches beyond the sides, and all that can be pressed is large enough for a finger. */
async function expectFitsFingers(phone) {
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

/** Whoever has something to pick on one of the phones does, until the game is over or has `until` moves. */
async function playOnPhones(screen, phones, until = Infinity) {
  const isDone = async () =>
    (await screen.locator('[data-activity=finished]').isVisible()) || (await cursorOf(screen)) >= until;
  // The last seat first, so that cards are chosen before their turn.
  for (let turn = 1; !(await isDone()); turn++) {
    const phone = phones.at(-(turn % phones.length));
    if (!(await phone.locator('[data-test=confirm]').isVisible())) continue;
    const confirm = await pickOnPhone(phone);
    const row = await phone.locator('[data-page=own]').innerHTML();
    await confirm.tap();
    await expect.poll(() => phone.locator('[data-page=own]').innerHTML(), { intervals: [20] }).not.toBe(row);
    const cursors = () => Promise.all([screen, ...phones].map(cursorOf));
    await expect.poll(async () => new Set(await cursors()).size, { intervals: [20] }).toBe(1);
  }
}

test('four phones play a closed game through a reload and a restart, and the big screen shows no hand', async ({
  start,
  home,
  device,
}) => {
  const first = await start({ settings: SETTINGS });
  let { page: screen } = first;
  await screen.locator('[data-test=new-game]').click();
  await screen.getByRole('radio', { name: '4' }).check();
  await screen.getByRole('radio', { name: 'As in the box' }).check();
  for (const who of await screen.locator('.who').all()) await who.selectOption({ label: 'On another device' });
  await expectFits(screen);
  await screen.locator('button[type=submit]').click();

  const phones = [
    await device(),
    await device({ locale: 'fr-FR' }),
    await device({ colorScheme: 'dark' }),
    await device(),
  ];
  await expect(screen.locator('dialog svg[role=img]')).toHaveCount(4);
  await expectAccessible(screen);
  for (const seat of [0, 1, 2]) await scan(screen, seat, phones[seat]);
  await expect(screen.locator('dialog svg[role=img]')).toHaveCount(1);
  await phones[3].goto(await screen.locator('[data-test=host]').innerText());
  for (const [code, answer] of [
    ['nothing', '[data-test=standing]:has-text("No free seat")'],
    [await screen.locator('[data-test=code]').innerText(), '[data-cursor]'],
  ]) {
    await expectFitsFingers(phones[3]);
    await phones[3].locator('input').fill(code.toLowerCase());
    await phones[3].locator('input').press('Enter');
    await phones[3].locator(answer).waitFor();
  }
  await expect(screen.locator('dialog')).toHaveCount(0);
  await expect(phones[1].locator('h1')).toContainText('jouez une carte');
  await expect(phones[0]).toHaveTitle(/Your turn/);

  await playOnPhones(screen, phones, 16);
  await phones[2].reload();
  await pickOnPhone(phones[2]);
  await expect(phones[2].locator('[data-test=card-help]')).toContainText('Region');
  for (const page of [phones[2], screen]) await expectAccessible(page);
  await expectFitsFingers(phones[2]);
  await playOnPhones(screen, phones, 32);
  await expect(screen.locator(':is(.hand, .offer) .card')).toHaveCount(0);

  // One card is chosen before its turn, and one while the app is gone.
  await expect(phones[3].locator('[data-test=hand] .pickable')).toHaveCount(3);
  const lastToChoose = savedGame(home).present.state.order.slice(-2);
  const [early, late] = lastToChoose.map((seat) => phones[seat]);
  await (await pickOnPhone(early)).tap();
  await expect(screen.locator('.chosen')).toHaveCount(1);
  const confirm = await pickOnPhone(late);
  const card = Number(await late.locator('.picked').getAttribute('data-piece'));
  const exited = once(first.app.process(), 'exit');
  first.app.process().kill('SIGKILL');
  await exited;
  await expect(late.locator('[data-test=break]')).toContainText(/does not answer|ne répond pas/);
  await confirm.tap();
  ({ page: screen } = await start());
  await screen.locator('[data-test=stored-game]').first().click();
  await expect(screen.locator('.chosen')).toHaveCount(2);
  await expect(screen.locator('dialog')).toHaveCount(0);

  await playOnPhones(screen, phones);
  const { present } = savedGame(home);
  expect([present.at, present.state.players[lastToChoose[1]].regions[4]]).toEqual([64, card]);
  await expect(phones[0].locator('[data-test=winner] h2')).toHaveText(
    await screen.locator('[data-test=winner] h2').innerText(),
  );
  await phones[0].locator('[data-cell="0-9"]').tap();
  await expect(phones[0].locator('[data-test=reason]')).toBeVisible();
  await expectFitsFingers(phones[0]);
});

test('a phone in Firefox plays a whole game with all variants, through a reload', async ({ start }) => {
  const { page: screen } = await start({ settings: SETTINGS });
  await startTable(screen, 'faraway', ['casual', 'device'], { advanced: true, variants: ['closed', 'below', 'stars'] });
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

test('a phone at the table scores a game of real cards, and keeps its sheet through a reload', async ({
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
  await phone.locator('[data-test=done]').tap();
  await phone.getByLabel('Number of region 1').last().fill('60 50 40 30 20 10 16 1');
  await expect(phone.locator('[data-test=score]')).toHaveAttribute('aria-disabled', 'false');
  await phone.reload();
  await openPad();
  await expect(phone.locator('.entered .face')).toHaveCount(17);
  await expectFitsFingers(phone);
  await expectAccessible(phone);
  if (process.env.SHOT) await phone.screenshot({ path: '/tmp/phone1.png' });
  await phone.locator('[data-test=score]').tap();
  await expect(phone.locator('[data-test=winner]')).toContainText('wins');
  if (process.env.SHOT) await phone.screenshot({ path: '/tmp/phone2.png' });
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
