// What the window shows and takes, where a layout, a dialog or an old notice could make it false.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openThroughMenu } from '../../scripts/drive/launch';
import {
  cursorOf,
  expect,
  expectAccessible,
  expectCursor,
  expectFits,
  freshTest,
  INSTANT,
  savedGame,
  test,
} from './fixture';

/** As a keyboard of another layout sends it. Both presses of a double one come in one go. */
async function pressAs(page, code, key, times = 1) {
  const input = await page.context().newCDPSession(page);
  const events = Array.from({ length: times }, () => ['keyDown', 'keyUp']).flat();
  const timestamp = Date.now() / 1000;
  for (const type of events) await input.send('Input.dispatchKeyEvent', { type, code, key, timestamp });
}

freshTest('a double press of 1 on a French keyboard chooses one card', async ({ start }) => {
  const { page } = await start({ sample: { players: 3 }, isTimed: true });
  await expect(async () => {
    await page.waitForTimeout(500);
    await pressAs(page, 'Digit1', '&', 4);
    expect(await cursorOf(page)).toBeGreaterThan(0);
  }).toPass();
  await page.waitForTimeout(500);
  await expectCursor(page, 1);
});

test('letters work on a Russian and a Greek keyboard', async ({ start }) => {
  const { page } = await start({ sample: {} });
  await pressAs(page, 'KeyL', 'д');
  await expect(page.locator('[data-test=log]')).toHaveAttribute('aria-pressed', 'true');
  await pressAs(page, 'KeyL', 'λ');
  await expect(page.locator('[data-test=log]')).toHaveAttribute('aria-pressed', 'false');
});

test('the bots wait behind a deck’s dialog', async ({ start }) => {
  const { page } = await start({
    sample: { game: 'faraway', players: 6, bots: Array(6).fill('random') },
    settings: { speed: 'fast' },
  });
  await page.keyboard.press('r');
  await page.locator('dialog').waitFor();
  await page.waitForTimeout(1000);
  const cursor = await cursorOf(page);
  await page.waitForTimeout(2500);
  await expectCursor(page, cursor);
  await page.keyboard.press('Escape');
  await expect.poll(() => cursorOf(page)).toBeGreaterThan(cursor);
});

test('a handicap follows its player through the set-up, and no name goes to a bot or to two seats', async ({
  start,
  home,
}) => {
  const running = await start({ settings: INSTANT });
  const { page } = running;
  writeFileSync(join(home, 'bad.spieltisch'), 'rubbish');
  await openThroughMenu(running, join(home, 'bad.spieltisch'));
  await expect(page.getByRole('alert')).toHaveCount(1);
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByRole('radio', { name: /Labyrinth/ }).check();
  await page.getByRole('checkbox', { name: /Handicap/ }).check();
  await page.getByLabel('Name of seat 1').fill('Child');
  await page.getByLabel('Name of seat 2').fill('CHILD');
  await expect(page.locator('[data-test=problem]')).toContainText('Two seats');
  await page.getByLabel('Name of seat 2').fill('Parent');
  await page.locator('select.who').last().selectOption('casual');
  await expect(page.getByLabel('Name of seat 2')).toHaveValue('Bot 1');
  await page.locator('select.who').last().selectOption('');
  await page.getByLabel('Treasure cards of seat 1, Child').selectOption('2');
  await page.getByRole('button', { name: 'Move seat 2 up' }).click();
  await page.getByRole('radio', { name: '4', exact: true }).check();
  await expectFits(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expectCursor(page, 0);
  const { seats, setup } = savedGame(home);
  expect(seats.map(({ name }, seat) => `${name} ${setup.stacks[seat].length}`).slice(0, 2)).toEqual([
    'Parent 12',
    'Child 2',
  ]);
});
