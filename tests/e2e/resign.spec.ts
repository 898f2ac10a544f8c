import { clickMenu } from '../../scripts/drive/launch';
import { expect, expectAccessible, INSTANT, savedGame, test } from './fixture';

test('a person resigns, “Again” deals anew, and the lost game counts', async ({ start, home }) => {
  const running = await start({ settings: INSTANT });
  const { page } = running;
  await page.locator('[data-test=new-game]').click();
  await page.locator('button[type=submit]').click();
  await page.locator('[data-activity=person]').waitFor();
  await clickMenu(running, 'resign');
  await expectAccessible(page);
  await page
    .getByRole('button', { name: /resigns$/ })
    .first()
    .click();
  await expect(page.locator('header h1')).toContainText('has resigned');
  await expect.poll(() => savedGame(home).isOver).toBe(true);
  const resigned = savedGame(home);

  await page.locator('[data-test=again]').click();
  await page.locator('[data-activity=person]').waitFor();
  await expect.poll(() => savedGame(home).id).not.toBe(resigned.id);
  expect(savedGame(home).setup).not.toEqual(resigned.setup);
  await clickMenu(running, 'players');
  await expect(page.locator('[data-test=history-line]')).toContainText([/Resigned.*±/s]);
});
