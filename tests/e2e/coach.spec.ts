import { storeOnDay } from '../../scripts/drive/history';
import { clickMenu } from '../../scripts/drive/launch';
import { plantedGame, STYLES } from '../../scripts/drive/planted';
import { expect, expectAccessible, expectFits, freshTest, test } from './fixture';

const REVIEW = { timeout: 400_000 };

freshTest(
  'a game is reviewed unasked, and its habit leads to the worst example, a lesson and a puzzle',
  async ({ start, home }) => {
    const sample = { seed: 1, bots: [null, 'casual'], options: { variants: ['closed'] } };
    storeOnDay(home, plantedGame(sample, STYLES.neverClimbs), 0);
    const running = await start();
    const { page } = running;
    await page.locator('[data-test=players]').click();
    await page.locator('input[value=habits]').click();
    const climb = page.locator('[data-idea=climb]');
    await expect(climb).toContainText('fame a game', REVIEW);
    await expect(page.locator('[data-test=habits]')).toContainText('too few');
    await expectAccessible(page);
    await expectFits(page);

    await climb.locator('[data-test=worst]').click();
    await expect(page.locator('[data-test=lessons] .current')).toContainText(/Mara hurt the climb[^]*sanctuaries/);
    await expect(page.locator('[data-test=split]')).toContainText('The deal and the draws');
    await expect(page.locator('.card.advised').first()).toHaveCSS('outline-style', 'dashed');
    await expectAccessible(page);

    await clickMenu(running, 'closeGame');
    await climb.locator('[data-test=practise]').click();
    await expect(page.locator('[data-standing=open]')).toContainText('The climb', REVIEW);
    await page.locator('[data-test=next-puzzle]').click();
    await expect(page.getByRole('button', { name: 'Next puzzle' })).toBeVisible(REVIEW);
    await page.locator('[data-test=solution]').click();
    await expect(page.locator('.card.advised').first()).toBeVisible();
  },
);

test('each game says how to play well, with pictures and figures', async ({ start }) => {
  const running = await start();
  const { page } = running;
  await clickMenu(running, 'rules');
  await page.locator('dialog input[value=advice]').click();
  for (const [game, first] of [
    ['faraway', 'Climb'],
    ['labyrinth', 'Look before you push'],
  ]) {
    await page.locator(`dialog input[value=${game}]`).click();
    const tips = page.locator('[data-test=advice] section');
    await expect(tips.first()).toContainText(first);
    expect(await tips.count()).toBeGreaterThanOrEqual(5);
    await expect(tips.filter({ has: page.locator('img'), hasText: /\d/ })).toHaveCount(await tips.count());
    await expectAccessible(page);
  }
});
