import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { clickMenu } from '../../scripts/drive/launch';
import { isRunning, pidsIn, unruly } from '../support/bots';
import { cursorOf, expect, expectAccessible, expectCursor, freshTest, INSTANT, savedGame, test } from './fixture';

test('a game of bots is paused, stepped, and sped up while it runs', async ({ start, home }) => {
  const { page } = await start({ settings: { speed: 'slow' } });
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByLabel('Who plays seat 1').selectOption('master');
  await page.getByLabel('Most time for a turn of seat 1').selectOption('200');
  await page.getByLabel('Who plays seat 2').selectOption('casual');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.locator('h1')).toContainText('is thinking');
  await expect(page.getByRole('timer')).toHaveText(/\d\.\d s/);

  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.locator('h1')).toContainText('waits');
  const cursor = await cursorOf(page);
  await page.keyboard.press('n');
  await expectCursor(page, cursor + 1);
  await expect(page.locator('h1')).toContainText('waits');
  await expectAccessible(page);

  await page.keyboard.press('p');
  await page.getByLabel('Speed of the bots').selectOption('instant');
  await expect(page.locator('[data-test=winner]')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(savedGame(home).seats[0]).toMatchObject({ bot: 'master', thinkMs: 200 });
});

test('a bot of one’s own is added, tested and seated, and its fault is told', async ({ start }) => {
  const running = await start({ settings: INSTANT });
  const { page } = running;
  await clickMenu(running, 'settings');
  for (const [name, habit, verdict] of [
    ['Good', 'none', 'Faraway: A legal move in'],
    ['Cheat', 'cheats', 'Faraway: The bot answered with an illegal move'],
  ]) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Command').fill(unruly(habit));
    await page.getByRole('button', { name: 'Add' }).click();
    await expect(page.getByRole('status')).toContainText(verdict);
  }
  await expectAccessible(page);

  await clickMenu(running, 'newGame');
  await page.getByLabel('Who plays seat 1').selectOption('Cheat');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByRole('alert')).toContainText(
    /“Cheat”\): The bot answered with an illegal move.*A random legal move was played/,
  );
  await expectCursor(page, 1);
});

for (const [how, end, testOfIt] of [
  ['the game is closed', (running) => clickMenu(running, 'closeGame'), test],
  ['the move is undone', (running) => clickMenu(running, 'undo'), test],
  ['the app is killed', ({ app }) => app.process().kill('SIGKILL'), freshTest],
]) {
  testOfIt(`a hung bot ends when ${how}`, async ({ start, home }) => {
    const pidFile = join(home, 'pids');
    const settings = { bots: [{ name: 'Hung', command: unruly('hangs', pidFile) }] };
    const running = await start({ settings, sample: { moves: 1, bots: [null, 'Hung'] } });
    await expect.poll(() => existsSync(`${pidFile}.asked`)).toBe(true);
    expect(pidsIn(pidFile)).toHaveLength(1);
    await end(running);
    await expect.poll(() => pidsIn(pidFile).filter(isRunning)).toEqual([]);
  });
}
