import { expect, expectAccessible, expectFits, INSTANT, playOn, test } from '../../e2e/fixture';
import { bar, obey, ringed, SMALL } from '../../e2e/lessons';

test('the Labyrinth lesson goes through pushing, turning, the ban and the way home', async ({ start }) => {
  const { page } = await start({ size: SMALL, settings: { ...INSTANT, language: 'de' } });
  await page.locator('[data-lesson=labyrinth]').click();
  await expect(bar(page)).toContainText('Das bist du');
  await expectAccessible(page);
  await playOn(page, obey, 2);
  await expect(bar(page)).toContainText('Gefunden!');
  await page.keyboard.press('w');
  expect(await (await ringed(page)).getAttribute('aria-label')).toContain('Hier nicht');
  await playOn(page, obey, 4);
  await expect(bar(page)).toContainText('Du hast alle deine Schätze');
  await playOn(page, obey);
  await expect(bar(page)).toContainText('Du gewinnst');
  await expectFits(page);
});

test('a puzzle shows its way, and is counted as failed then', async ({ start }) => {
  const { page } = await start({ size: SMALL, settings: INSTANT });
  await page.locator('[data-test=puzzles]').last().press('Enter');
  await page.locator('[data-level=easy]').press('Enter');
  await expect(bar(page)).toContainText('in 2 turns');
  await expectAccessible(page);
  await expectFits(page);
  await page.locator('[data-test=solution]').press('Enter');
  await expect(bar(page)).toContainText('It is marked on the table.');
  await page.locator('header button').first().click();
  await page.locator('[data-test=puzzles]').last().press('Enter');
  await expect(page.locator('[data-test=puzzle-note]')).toHaveText('Solved: 0. To try again: 1.');
  await page.locator('[data-test=again]').press('Enter');
  await expect(bar(page)).toHaveAttribute('data-standing', 'open');
});
