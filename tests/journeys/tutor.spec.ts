// A tutor goes from a list of groups to published standings, in the window.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHEATS, dueAt, enterAs, fillDayForm, playDue, startDay, submitDayForm } from '../../scripts/drive/day';
import { answerDialogs } from '../../scripts/drive/launch';
import { expect, expectAccessible, expectFits, freshTest } from '../e2e/fixture';

freshTest('a knockout goes from a list through a ruling and a kill to its page', async ({ start, home }) => {
  const first = await start();
  let { page } = first;
  await fillDayForm(first, 'A\nB');
  await page.locator('textarea').fill('A;Anna\nB;Ben');
  await expect(page.locator('[data-test=list-status]')).toContainText('Line 1 has several columns');
  writeFileSync(join(home, 'list.csv'), 'Name;Group\r\nAnna;Team 1\r\nBen;Team 2\r\nCem;Team 2\r\nDan;Team 3\r\n');
  await answerDialogs(first, join(home, 'list.csv'));
  await page.locator('[data-test=open-list]').click();
  await expect(page.locator('[data-test=list-status]')).toHaveText('3 groups');
  await page.getByRole('radio', { name: 'Knockout' }).check();
  await page.getByLabel('A turn is late after').selectOption('60000');
  await expectAccessible(page);
  await expectFits(page);
  await submitDayForm(first, home);
  const folder = join(home, new Date().toLocaleDateString('sv'));

  let url = await startDay(first);
  await page.keyboard.press('Escape');
  const opening = await dueAt(first, 1);
  await enterAs(url, opening.room, opening.names[1], false);
  await enterAs(url, opening.room, 'Stranger', false);
  await expect(page.locator('[data-test=arrived]')).toHaveCount(1);
  await expect(page.locator('footer')).toContainText('Stranger was not let in');
  await expectAccessible(page);
  await expectFits(page);
  await playDue(url, opening, [CHEATS]);
  await expect(page.locator('h1')).toHaveText('Round 2 of 2');

  await page.getByRole('button', { name: 'The round before' }).click();
  await page.locator('[data-test=pairing]').click();
  await expect(page.locator('[data-test=day-game]').first()).toContainText('made an illegal move');
  await page.locator('[data-test=watch]').click();
  await page.locator('[data-cursor]').waitFor();
  await page.getByRole('button', { name: 'To the start screen' }).click();
  await page.getByRole('radio', { name: 'Standings' }).check();
  await page.locator('[data-test=standing].excluded .name button').click();
  await page.locator('[data-test=overrule]').first().click();
  await page.getByPlaceholder('The reason').fill('They had started last week’s build.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Decide' }).click();
  await expect(page.locator('[data-test=note]')).toHaveText(/R1T2G1 played again. The reason: They had started/);

  const exited = once(first.app.process(), 'exit');
  first.app.process().kill('SIGKILL');
  await exited;
  const second = await start({ file: folder });
  ({ page } = second);
  url = await startDay(second);
  let last;
  for (const room of ['R1T2G1V2', 'R1T2G2', 'R2T1G1', 'R2T1G2']) {
    await expect(page.locator('.pairing.due code')).toHaveText(room);
    last = await dueAt(second, 1);
    await playDue(url, last);
  }
  await expect(page.locator('h1')).toHaveText('Final standings');
  await expect(page.locator('[data-test=standing] .rank')).toHaveText(['1', '2', '3']);
  await page.locator('[data-test=stop]').click();
  await page.getByRole('button', { name: 'To the start screen' }).click();
  const { standings, isOver } = JSON.parse(readFileSync(join(folder, 'standings.json'), 'utf8'));
  expect([
    isOver,
    standings
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
  ]).toEqual([true, last.names.toSorted()]);
  expect(readFileSync(join(folder, 'standings.html'), 'utf8')).toContain('last week’s build');
});
