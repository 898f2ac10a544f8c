import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeHistory, storeOnDay } from '../../scripts/drive/history';
import { answerDialogs, clickMenu } from '../../scripts/drive/launch';
import { sampleGame } from '../../scripts/drive/records';
import {
  expect,
  expectAccessible,
  expectApart,
  expectCursor,
  freshTest,
  inMore,
  INSTANT,
  savedGame,
  test,
} from './fixture';

freshTest(
  'a player is looked up, filtered, replayed, merged, exported and removed, by keyboard',
  async ({ start, home }) => {
    storeHistory(home, 12);
    const running = await start({ settings: { reviewsInBackground: false } });
    const { page } = running;
    const [lines, players] = ['history-line', 'player'].map((name) => page.locator(`[data-test=${name}]`));
    await page.locator('[data-test=players]').press('Enter');
    await expect(players).toHaveText([/Mara\s*12 games/, /Jonas\s*3 games/, /Yuki\s*1 game/]);
    await expect(lines).toHaveCount(12);
    await expect(page.getByRole('img', { name: /^Mean price of a move: from/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('combobox', { name: 'Rating' }).press('End');
    await expect(lines).toHaveText([/Not rated: hints/]);

    await lines.locator('[data-test=replay]').press('Enter');
    await expectCursor(page, 0);
    await clickMenu(running, 'closeGame');
    await players.nth(1).locator('input').press('Space');
    await page.locator('[data-test=rename]').press('Enter');
    await page.keyboard.type('yuki');
    await expect(page.locator('dialog')).toContainText('become one player');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(players).toHaveText([/Mara/, /Yuki\s*3 games/]);

    await answerDialogs(running, join(home, 'yuki.csv'));
    await page.locator('[data-test=export]').press('Enter');
    await expect(page.getByText(/yuki\.csv/)).toBeVisible();
    expect(readFileSync(join(home, 'yuki.csv'), 'utf8').trim().split('\n')).toHaveLength(4);
    await page.locator('[data-test=remove]').press('Enter');
    await page.locator('dialog').getByRole('button', { name: 'Remove' }).press('Enter');
    await expect(players).toHaveText([/Mara\s*12 games/]);
  },
);

test('the set-up suggests a level, also among seven, and its clock survives a restart', async ({ start, home }) => {
  storeHistory(home, 12);
  const first = await start({ settings: INSTANT });
  await first.page.locator('[data-test=new-game]').click();
  await first.page.getByRole('combobox', { name: /Name.*1/ }).fill('Mara');
  await first.page.locator('input[type=radio][value="7"]').click();
  await first.page.locator('select.who').last().selectOption('random');
  await expect(first.page.locator('[data-test=level-advice]')).toContainText(/Mara, rated/);
  await expectApart(first.page, 'form li, form .line, form p');
  await first.page.locator('input[type=radio][value="2"]').click();
  await first.page.locator('[data-test=seat-level]').press('Enter');
  await first.page.locator('[data-test=clock-choice]').selectOption({ label: '20 mins a game' });
  await first.page.locator('button[type=submit]').press('Enter');
  await expect(first.page.locator('[data-test=clock]')).toHaveText(/^\s*1\d:/);
  await first.page.keyboard.press('p');
  await first.page.locator('[data-activity=paused]').waitFor();
  const left = await first.page.locator('[data-test=clock]').innerText();
  await first.app.close();
  expect(savedGame(home).seats[1].bot).toMatch(/beginner|novice|casual/);

  const { page } = await start();
  await page.locator('[data-test=stored-game]').first().click();
  await page.locator('[data-activity=paused]').waitFor();
  await expect(page.locator('[data-test=clock]')).toHaveText(left);
  await expectAccessible(page);
  await page.keyboard.press('p');
  await expect(page.locator('[data-test=clock]')).not.toHaveText(left);
  await (await inMore(page, 'Rules')).click();
  await expect(page.locator('[data-test=clock]')).toHaveClass(/soft/);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-test=clock]')).not.toHaveClass(/soft/);
});

test('whoever runs out of time is told so, and can go on to a new game', async ({ start, home }) => {
  const game = sampleGame({ moves: 0, names: ['Mara', 'Jonas'] });
  game.clock = { per: 'game', ms: 600_000, leftMs: [1, 1] };
  storeOnDay(home, game, 0);
  const { page } = await start({ settings: INSTANT });
  await page.locator('[data-test=stored-game]').click();
  await page.locator('[data-activity=paused]').waitFor();
  await page.keyboard.press('p');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mara ran out of time, and loses.');
  await expectApart(page, 'header > *');
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.locator('[data-test=clock-choice]')).toBeVisible();
});
