import { clickMenu } from '../../scripts/drive/launch';
import { toRecord } from '../../src-main/record/write';
import { turnByKeys } from '../games/faraway/turns';
import { expect, expectAccessible, expectCursor, expectFits, INSTANT, playOn, savedGame, test } from './fixture';

test('the set-up says why seven cannot play, takes a preset, and remembers it', async ({ start, home }) => {
  const running = await start();
  const { page } = running;
  await page.locator('[data-test=new-game]').click();
  await page.getByRole('radio', { name: '7' }).check();
  await expect(page.locator('[data-test=problem]')).toContainText('People from Below');
  await expect(page.locator('button[type=submit]')).toHaveAttribute('aria-disabled', 'true');
  await expectFits(page);
  await page.getByRole('radio', { name: 'With expansions' }).check();
  await page.getByRole('checkbox', { name: 'Closed hands' }).uncheck();
  await expect(page.locator('[data-test=problem]')).toHaveText('');
  await expectAccessible(page);
  await page.locator('button[type=submit]').click();
  await expect(page.locator('.area')).toHaveCount(7);
  expect(toRecord(savedGame(home))).toMatchObject({ version: 2, setup: { variants: ['below', 'stars'] } });

  await clickMenu(running, 'closeGame');
  await page.locator('[data-test=new-game]').click();
  await expect(page.getByRole('checkbox', { name: 'Under Starry Skies' })).toBeChecked();
});

test('two people with closed hands hand over, by keyboard, to a pad whose cells all have a reason', async ({
  start,
}) => {
  const { page } = await start({ sample: { seed: 3, options: { variants: ['closed', 'below', 'stars'] } } });
  await expect(page.locator('h1')).toContainText('Over to Mara');
  await playOn(page, async (...turn) => {
    if (await page.locator('[data-test=uncover]').isVisible()) {
      await expect(page.locator(':is(.hand, .run, .coming) .card')).toHaveCount(0);
      await page.keyboard.press('Enter');
    }
    await page.locator('.pickable').first().waitFor();
    await expect(page.locator('.area:not(.moving) .hand .card')).toHaveCount(0);
    await turnByKeys(...turn);
  });
  for (const cell of await page.locator('[data-cell]').all()) {
    await cell.click();
    await expect(page.locator('[data-test=reason]')).toContainText(/=|needs|no quest|no condition|in sight|sanctuar/);
  }
});

test('a hand can be hidden again, and shows in the past only after a question that everybody learns of', async ({
  start,
}) => {
  const running = await start({ sample: { moves: 6, options: { variants: ['closed'] } } });
  const { page } = running;
  const cards = page.locator('.hand .card');
  await page.keyboard.press('c');
  await expect(cards).toHaveCount(2);
  await page.locator('[data-test=cover]').click();
  await expect(cards).toHaveCount(0);

  await clickMenu(running, 'undo');
  await expect(page.locator('[data-test=to-latest]')).toContainText('of 6');
  await page.locator('[data-test=uncover]').click();
  await expect(page.getByRole('dialog')).toContainText(/secret of .?(Mara|Jonas)/);
  await expectAccessible(page);
  await expect(cards).toHaveCount(0);
  await page.getByRole('button', { name: 'Go on anyway' }).click();
  await expect(cards).toHaveCount(3);
  await page.locator('[data-test=to-latest]').click();
  await expectCursor(page, 6);
  await expect(cards).toHaveCount(0);
  await expect(page.locator('[data-test=shown]')).toContainText('Shown');
  await expect(page.getByRole('log')).toContainText('was shown');
  await expectFits(page);
});

test('with children, all targets lie open, and each seat has its own number of cards', async ({ start, home }) => {
  const { page } = await start({ settings: INSTANT });
  await page.locator('[data-game=labyrinth]').click();
  await page.getByRole('radio', { name: 'With children' }).check();
  await page.getByRole('checkbox', { name: 'Handicap' }).check();
  await page.getByLabel('Treasure cards of seat 1').selectOption('20');
  await expect(page.locator('[data-test=problem]')).toContainText('only 24');
  await page.getByLabel('Treasure cards of seat 1').selectOption('4');
  await expect(page.locator('[data-test=problem]')).toHaveText('');
  await expectFits(page);
  await page.locator('button[type=submit]').click();
  await expect(page.locator('[data-test=target] img')).toHaveCount(4);
  await expect(page.locator('.player .sought')).toHaveCount(16);
  await expectAccessible(page);
  expect(savedGame(home).setup.stacks.map(({ length }) => length)).toEqual([4, 12]);
});
