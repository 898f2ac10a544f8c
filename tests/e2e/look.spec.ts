// Themes, tips and sound, which all games share.
import { clickMenu } from '../../scripts/drive/launch';
import { expect, expectAccessible, expectCursor, freshTest, test } from './fixture';

const brightness = (page) =>
  page.evaluate(() => Number(getComputedStyle(document.querySelector('h1')).color.match(/\d+/)[0]));

test('the theme follows the system, unless one is chosen', async ({ start }) => {
  const running = await start();
  const { page } = running;
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await brightness(page)).toBeLessThan(100);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await brightness(page)).toBeGreaterThan(200);
  await clickMenu(running, 'settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  await expect.poll(() => brightness(page)).toBeLessThan(100);
});

for (const theme of ['light', 'dark']) {
  for (const game of ['faraway', 'labyrinth']) {
    test(`${game} can be read in the ${theme} theme`, async ({ start }) => {
      const running = await start({ sample: { game, players: 4, moves: 21 }, settings: { theme, showLog: true } });
      const { page } = running;
      await expectAccessible(page);
      await page.keyboard.press('a');
      await page.locator('[data-test=study][aria-pressed=true]').waitFor();
      await expectAccessible(page);
      for (const dialog of ['rules', 'settings']) {
        await clickMenu(running, dialog);
        await page.locator('dialog').waitFor();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
      await clickMenu(running, 'closeGame');
      await page.locator('[data-test=new-game]').waitFor();
      await expectAccessible(page);
      await page.locator('[data-test=new-game]').click();
      await expectAccessible(page);
    });
  }
}

test('the bar has four controls in words, and the others are one step away, by keyboard too', async ({ start }) => {
  const { page } = await start({ sample: { bots: [null, 'casual'] } });
  await page.locator('[data-activity=person]').waitFor();
  const controls = page.locator('header').getByRole('button');
  await expect(controls).toHaveText([/^Start/, /^Hint/, /^Undo/, /^More/]);
  for (const control of (await controls.all()).slice(0, -1)) {
    await page.keyboard.press('Tab');
    await expect(control.locator('.tip kbd')).toBeVisible();
    await expect(control.locator('.tip')).toContainText(await control.getAttribute('aria-label'));
  }
  await controls.first().hover();
  await expect(controls.first().locator('.tip')).toBeVisible();

  const menu = page.getByRole('group', { name: 'More' });
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[data-test=pencil]')).toBeFocused();
  for (const item of await menu.getByRole('button', { name: /^(?!Resign|Settings)/ }).all())
    await expect(item.locator('kbd')).toBeVisible();
  // axe would take the menu for the background of what it covers.
  await expectAccessible(page, 'header');
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await expect(page.locator('[data-test=more]')).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page.locator('[data-test=pencil]')).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.log')).toBeVisible();
  await expect(menu).toBeHidden();
});

freshTest('there is no sound until it is switched on, and then the same for each secret choice', async ({ start }) => {
  const running = await start({ sample: { players: 3 } });
  const { page } = running;
  await page.evaluate(() => {
    const { setValueAtTime } = AudioParam.prototype;
    window.heard = [];
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.heard.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  async function soundOf(key) {
    await page.evaluate(() => (window.heard = []));
    await page.keyboard.press(key);
    await expectCursor(page, 1);
    const heard = await page.evaluate(() => window.heard);
    await clickMenu(running, 'undo');
    await expectCursor(page, 0);
    return heard;
  }
  expect(await soundOf('1')).toEqual([]);
  await page.keyboard.press('m');
  await page.waitForFunction(() => window.heard.length > 0);
  const first = await soundOf('1');
  expect(first).not.toEqual([]);
  expect(await soundOf('3')).toEqual(first);
});
