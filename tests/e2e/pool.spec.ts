import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickMenu } from '../../scripts/drive/launch';
import { expect, expectAccessible, expectCursor, freshTest, test } from './fixture';

freshTest(
  'the administrator’s defaults apply but for what is wrong, until the user chooses',
  async ({ start, home }) => {
    const path = join(home, 'defaults.json');
    const bots = [{ name: 'Tutor', command: 'true' }];
    writeFileSync(path, JSON.stringify({ language: 'fr', relay: '127.0.0.1:8080', bots, colour: 'red' }));
    const env = { SPIELTISCH_DEFAULTS: path };
    const { app, page } = await start({ env });
    await expect(page.getByRole('alert')).toContainText(path);
    await page.getByRole('button', { name: 'Nouvelle partie' }).press('Enter');
    await expect(page.locator('select.who').first()).toContainText('Tutor');
    await page.locator('[data-test=back]').press('Enter');
    await page.locator('[data-test=network]').press('Enter');
    await expect(page.getByRole('textbox', { name: 'Serveur' })).toHaveValue('127.0.0.1:8080');
    await app.close();
    await expect((await start({ env, settings: { language: 'de' } })).page.locator('html')).toHaveAttribute(
      'lang',
      'de',
    );
  },
);

freshTest('an error of the window is logged, and the report to copy names the log', async ({ start, home }) => {
  const running = await start();
  const { app, page, errors } = running;
  const log = join(home, 'cache/errors.log');
  await page.evaluate(() => reportError(new Error('On purpose')));
  await expect(page.getByRole('alert')).toContainText(log);
  expect(readFileSync(log, 'utf8')).toContain('On purpose');
  expect(errors.splice(0)).toEqual([expect.stringContaining('On purpose')]);

  await clickMenu(running, 'about');
  await page.locator('[data-test=copy-report]').press('Enter');
  await expect(page.locator('dialog')).toContainText('Copied');
  await expectAccessible(page);
  const report = await app.evaluate(({ clipboard }) => clipboard.readText());
  expect(report).toMatch(/^ok +Versions .*Electron[^]*errors\.log[^]*a test proof takes/);
});

test('the digits work on a French keyboard, without Shift', async ({ start }) => {
  const { page } = await start({ sample: {} });
  await page.dispatchEvent('body', 'keydown', { code: 'Digit2', key: 'é' });
  await expectCursor(page, 1);
});
