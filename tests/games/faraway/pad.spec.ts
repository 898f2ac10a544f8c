// A family scores a game that it has played with cardboard.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerDialogs, clickMenu } from '../../../scripts/drive/launch';
import { expect, expectAccessible, expectApart, expectFits, freshTest } from '../../e2e/fixture';

freshTest(
  'rows are typed in one go, outlast a restart, and are scored, corrected, kept and pictured',
  async ({ start, home }) => {
    let running = await start();
    let { page } = running;
    await page.locator('[data-test=pad]').click();
    await expect(page.getByLabel('Name of player 1')).toBeFocused();
    await page.keyboard.type('Ada');
    await page.getByLabel('Number of region 1').first().focus();
    await page.keyboard.type('4 7*15 24 424855 3 ');
    await page.keyboard.press('Enter');
    await page.keyboard.press('3');
    await expect(page.locator('dialog [data-piece]').first()).toBeFocused();
    await page.keyboard.press('Enter');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.locator('[data-test=add-player]').click();
    await page.getByLabel('Number of region 1').last().fill('61 62');
    await page
      .getByRole('button', { name: /^Remove/ })
      .last()
      .click();
    await page
      .locator('dialog')
      .getByRole('button', { name: /^Remove/ })
      .click();
    await expect(page.locator('[data-test=pad-player]')).toHaveCount(2);
    await page.getByLabel('Name of player 2').fill('Ben');
    await page.getByLabel('Number of region 1').last().fill('60 50 40 30 20 10 15 1');
    await expect(page.locator('.fault')).toHaveText(Array(2).fill('Region 15 is used twice.'));
    await expectAccessible(page);
    await expectFits(page);
    await running.app.close();

    running = await start();
    ({ page } = running);
    await page.locator('[data-test=pad]').click();
    await expect(page.locator('.place [data-piece]')).toHaveCount(16);
    expect(
      await page.locator('.place input').evaluateAll((all) =>
        all
          .slice(0, 8)
          .map(({ value }) => value)
          .join(' '),
      ),
    ).toBe('4 7★ 15 24 42 48 55 3');
    await page.locator('[data-test=score]').click({ force: true });
    await expect(page.getByLabel('Number of region 3').first()).toBeFocused();
    await page.getByLabel('Number of region 7').last().fill('16');
    await page.locator('[data-test=score]').click();
    await expect(page.locator('[data-test=winner]')).toContainText('wins');
    await page.locator('[data-cell="0-9"]').click();
    await expect(page.locator('[data-test=reason] .card').first()).toBeVisible();
    await expectApart(page, '[data-cell] > *');
    const total = await page.locator('[data-cell="0-10"]').innerText();

    await answerDialogs(running, join(home, 'pad.png'));
    await page.locator('[data-test=picture]').click();
    await expect(page.getByText('pad.png')).toBeVisible();
    expect(readFileSync(join(home, 'pad.png')).toString('latin1', 1, 4)).toBe('PNG');
    await page.locator('[data-test=keep]').click();
    await page.locator('[data-test=new-sheet]').click();
    await expect(page.getByLabel('Name of player 1')).toHaveValue('Ada');
    await clickMenu(running, 'players');
    await page.getByRole('radio', { name: 'Ada' }).check();
    await expect(page.locator('[data-test=history-line]')).toContainText([
      new RegExp(`Ben.*${total}.*real cards`, 's'),
    ]);
    await page.locator('[data-test=history-line] [data-test=pad]').click();
    await expect(page.locator('[data-cell="0-10"]')).toHaveText(total);
  },
);
