// A newcomer learns Faraway, plays every level in turn, and finds a rating and a habit.
import { LEVELS, TIMED_LEVEL } from '@shared/ladder';
import { expect, freshTest, INSTANT, playOn } from '../e2e/fixture';
import { bar, obey } from '../e2e/lessons';
import { turnByKeys } from '../games/faraway/turns';

freshTest('a newcomer goes from the guided game up the ladder, to a rating and a habit', async ({ start }) => {
  const { page } = await start({ settings: INSTANT });
  const toStart = () => page.getByRole('button', { name: 'To the start screen' }).click();
  await page.locator('[data-lesson=faraway]').click();
  await playOn(page, obey);
  await expect(bar(page)).toBeVisible();
  await toStart();

  for (const level of LEVELS) {
    await page.getByRole('button', { name: 'New game' }).click();
    await page.getByLabel('Name of seat 1').fill('Nora');
    await page.getByRole('radio', { name: 'As in the box' }).check();
    if (level === LEVELS[0]) await page.locator('[data-test=seat-level]').click();
    else await page.getByLabel('Who plays seat 2').selectOption(level);
    await expect(page.getByLabel('Who plays seat 2')).toHaveValue(level);
    if (level === TIMED_LEVEL) await page.getByLabel('Most time for a turn of seat 2').selectOption({ index: 0 });
    await page.getByRole('button', { name: 'Start the game' }).click();
    await playOn(page, turnByKeys);
    await expect(page.locator('[data-test=again]')).toBeVisible();
    await toStart();
  }

  await page.getByRole('button', { name: 'Players' }).first().click();
  await expect(page.locator('[data-test=player]')).toHaveText([new RegExp(`Nora\\s*${LEVELS.length} games`)]);
  await expect(page.locator('[data-test=history-line]')).toHaveCount(LEVELS.length);
  await expect(page.locator('.history')).not.toContainText('Not rated:');
  await expect(page.locator('.profile > dl')).toContainText(/\d{3,4}\s*±\s*\d+/);
  await page.locator('input[value=habits]').click();
  await expect(page.locator('[data-idea]').first()).toContainText('fame a game', { timeout: 300_000 });
});
