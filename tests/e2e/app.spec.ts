import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { answerDialogs, clickMenu, openThroughMenu } from '../../scripts/drive/launch';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { expect, expectAccessible, expectCursor, expectFits, freshTest, inMore, savedGame, test } from './fixture';

const menuLabels = ({ app }) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

test('the order is arranged by mouse and keyboard, and the set-up is remembered', async ({ start, home }) => {
  const first = await start();
  let { page } = first;
  await expectAccessible(page);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('radio', { name: '6' }).check();
  await expectFits(page);
  await page.getByRole('radio', { name: '3' }).check();
  for (const [i, name] of ['A', 'B', 'C'].entries()) await page.getByLabel(`Name of seat ${i + 1}`).fill(name);
  await page.locator('[data-test=grip]').first().dragTo(page.locator('[data-test=grip]').last());
  await page.getByLabel('Name of seat 2').press('Alt+ArrowUp');
  await expect(page.getByLabel('Name of seat 1')).toBeFocused();
  await page.getByRole('button', { name: 'Move seat 3 up' }).press('Enter');
  await page.getByRole('radio', { name: 'Advanced' }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expectCursor(page, 0);
  expect(savedGame(home).seats.map(({ name }) => name)).toEqual(['C', 'A', 'B']);

  await first.app.close();
  const second = await start();
  page = second.page;
  await clickMenu(second, 'newGame');
  await expect(page.getByLabel('Name of seat 3')).toHaveValue('B');
  await expect(page.getByRole('radio', { name: 'Advanced' })).toBeChecked();
});

test('a game is saved with its redo line, and opened from the recent files', async ({ start, home }) => {
  const running = await start({ sample: { moves: 8 } });
  const { page } = running;
  const path = join(home, 'Spiel ä.spieltisch');
  await clickMenu(running, 'undo');
  await expect(page.getByLabel('Redo')).toHaveAttribute('aria-disabled', 'false');
  await answerDialogs(running, path);
  await clickMenu(running, 'saveAs');
  await expect(page.getByRole('status')).toContainText('Saved as Spiel ä.spieltisch.');
  const { cursor, moves } = JSON.parse(readFileSync(path, 'utf8'));
  expect(moves.length).toBeGreaterThan(cursor);

  await clickMenu(running, 'closeGame');
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.locator('[data-test=stored-game]')).toHaveCount(0);
  await page.getByRole('button', { name: /^Spiel ä/ }).click();
  await expectCursor(page, cursor);
  await clickMenu(running, 'redo');
  await expectCursor(page, cursor + 1);
});

test('one menu serves from game to game, and offers only what is possible', async ({ start }) => {
  const running = await start({ sample: { moves: 8 } });
  const menuState = () =>
    running.app.evaluate(({ Menu }) => {
      const menu = Menu.getApplicationMenu();
      const offered = ['save', 'saveAs', 'undo', 'redo', 'closeGame'].filter((id) => menu.getMenuItemById(id).enabled);
      return { isFirst: menu === (globalThis.firstMenu ??= menu), offered: offered.length };
    });
  await expect.poll(menuState).toEqual({ isFirst: true, offered: 5 });
  await clickMenu(running, 'closeGame');
  await expect.poll(menuState).toEqual({ isFirst: true, offered: 0 });
  await running.page.locator('.stored .entry').first().click();
  await expect.poll(menuState).toEqual({ isFirst: true, offered: 5 });
});

for (const form of ['new-game', 'network']) {
  test(`Escape leaves a field first, and then the form: ${form}`, async ({ start }) => {
    const { page } = await start();
    await page.locator(`[data-test=${form}]`).click();
    const field = page.locator('input[type=text]').last();
    await field.fill('Greta');
    await page.keyboard.press('Escape');
    await expect(field).not.toBeFocused();
    await expect(field).toHaveValue('Greta');
    await page.keyboard.press('Escape');
    await expect(page.locator('[data-test=new-game]')).toBeVisible();
  });
}

test('input that comes too late is dropped without a complaint', async ({ start }) => {
  const { page } = await start({ sample: { moves: 4 } });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('[data-cursor]')).not.toHaveAttribute('data-cursor', '4');
  await page.locator('header button').first().click();
  await page.locator('[data-test=stored-game]').evaluate((button) => [button.click(), button.click()]);
  await (await inMore(page, 'Redo')).click();
  await expect(page.locator('[data-activity=person]')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a bad file is refused by name, and the open game stays', async ({ start, home }) => {
  const running = await start({ sample: { moves: 5 } });
  writeFileSync(join(home, 'cut.json'), '{"format": "spielt');
  await openThroughMenu(running, join(home, 'cut.json'));
  await expect(running.page.getByRole('alert')).toContainText('cut.json: The content is cut off');
  await expectCursor(running.page, 5);
});

freshTest('the app starts with damaged settings and a missing file, and says so', async ({ start, home }) => {
  writeFileSync(join(home, 'settings.json'), Buffer.alloc(200));
  const { page } = await start({ file: join(home, 'gone.json') });
  await expect(page.getByRole('alert')).toContainText([
    /set aside/,
    /gone.json: The file or its folder does not exist/,
  ]);
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
});

freshTest('the language follows the system, and can be switched', async ({ start }) => {
  const running = await start({ env: { LANGUAGE: 'de_DE:de' } });
  const { page } = running;
  expect(await menuLabels(running)).toContain('&Datei');
  await page.getByRole('button', { name: 'Regeln' }).click();
  await expect(page.getByRole('dialog')).toContainText('2 × 3 blaue oder gelbe Karten = 6');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Einstellungen' }).click();
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(page.getByRole('dialog')).toContainText('Settings');
  await expectAccessible(page);
  expect(await menuLabels(running)).toContain('&File');
});

freshTest('the window is isolated, stays on its page and reaches no server', async ({ start }) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { page, app, errors } = await start();
  const ours = page.url();

  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  const reached = await page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const fetched = await fetch(url).then(Boolean, () => false);
    const opened = window.open(url) !== null;
    location.href = url;
    return [fetched, opened, 'ran' in window, 'require' in window, 'process' in window];
  }, url);
  expect(reached).toEqual([false, false, false, false, false]);
  // Behind the page's policy, the session itself refuses.
  const viaSession = await app.evaluate(
    ({ BrowserWindow }, url) =>
      BrowserWindow.getAllWindows()[0]
        .webContents.session.fetch(url)
        .then(Boolean, () => false),
    url,
  );
  expect([viaSession, requests, await page.evaluate(() => location.href)]).toEqual([false, 0, ours]);
  expect(errors.splice(0).join()).toContain('Content Security Policy');
  server.close();
});

freshTest('the start screen shows the newest of many games, and more on request', async ({ start, home }) => {
  mkdirSync(join(home, 'games'));
  for (let i = 0; i < 70; i++) writeGame(join(home, 'games'), sampleGame({ moves: 99 }));
  const { page } = await start();
  await expect(page.locator('[data-test=older]')).toHaveText('Show more of the 50 older games');
  await page.locator('[data-test=older]').click();
  await expect(page.locator('[data-test=stored-game]')).toHaveCount(40);
  await expectAccessible(page);
});
