import { CARDS } from '@shared/games/faraway/cards';
import { clickMenu } from '../../../scripts/drive/launch';
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { expect, expectAccessible, expectFits, freshTest, INSTANT, playOn, savedGame, test } from '../../e2e/fixture';
import { bar, obey, SMALL } from '../../e2e/lessons';
import { winningMoves } from './exhaustive';
import { turnByMouse } from './turns';

async function playMove(page, move) {
  const cards = move.type === 'explore' ? [move.card] : [move.sanctuary, move.region].filter((card) => card !== null);
  const pressed = await Promise.all(
    cards.map((card) => page.locator(`button[data-piece="${card}"]`).getAttribute('aria-pressed')),
  );
  const open = cards.filter((_, i) => pressed[i] !== 'true');
  for (const card of open) await page.locator(`button[data-piece="${card}"]`).click();
  if (open.length === 0) await page.locator('[data-test=confirm]').click();
}

test('the gallery shows every card, and filters by keyboard', async ({ start }) => {
  const running = await start({ size: SMALL });
  const { page } = running;
  const cards = page.locator('dialog .card');
  await page.locator('[data-test=gallery]').click();
  await expect(cards).toHaveCount(145);
  await expectAccessible(page);

  let expected = CARDS;
  for (const [filter, holds] of [
    ['time night', (card) => card.time.night],
    ['kind region', (card) => !card.sanctuary],
    ['biome red', (card) => card.biome === 'red'],
    ['wonder mineral', (card) => card.wonders.mineral > 0],
    ['quest fixed', (card) => card.quest?.types.length === 0],
  ]) {
    await page.locator(`[data-filter="${filter}"]`).press('Enter');
    expected = expected.filter(holds);
    await expect(cards).toHaveCount(expected.length);
    await expect(page.locator('[data-test=count]')).toHaveText(`${expected.length} of 145 cards`);
  }
  await expectFits(page);
  await page.locator('[data-filter="quest needs"]').press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.zoom')).toContainText('Region 39');
  await page.locator('[data-filter="biome grey"]').press('Enter');
  await expect(page.getByText('No card has all of that.')).toBeVisible();
  await page.locator('[data-test=show-all]').press('Enter');
  await expect(cards).toHaveCount(145);

  await page.keyboard.press('Escape');
  await expect(cards).toHaveCount(0);
  await clickMenu(running, 'faraway.gallery');
  await expect(cards).toHaveCount(145);
});

freshTest('the Faraway lesson leads from the invitation to the scoring, in German', async ({ start, home }) => {
  const { page } = await start({ size: SMALL, settings: { ...INSTANT, language: 'de' } });
  await expectAccessible(page);
  await expectFits(page);
  await page.locator('[data-test=invitation] button', { hasText: 'Faraway' }).click();
  await expect(bar(page)).toContainText('acht Regionen');
  await expectAccessible(page);
  await playOn(page, obey);

  await expect(page.locator('[data-test=winner]')).toContainText('Gast');
  await page.keyboard.press('w');
  await expect(bar(page)).toContainText('Wenn die 46 aufgedeckt wird');
  await page.locator('[data-cell="0-4"]').click();
  await expect(page.locator('[data-test=reason]')).toContainText('braucht 2 Steine, sah 0');
  await expectAccessible(page);
  await expectFits(page);
  expect(savedGame(home).tree.lines).toHaveLength(1);

  await page.locator('header button').first().click();
  await expect(page.locator('[data-lesson=faraway]')).toBeVisible();
  await expect(page.locator('[data-test=invitation]')).toHaveCount(0);
});

test('a lesson bears other moves, undo and a restart, and can be left', async ({ start }) => {
  const first = await start({ settings: INSTANT });
  await first.page.locator('[data-lesson=faraway]').click();
  await expect(bar(first.page)).toBeVisible();
  await first.page.keyboard.press('1');
  await expect(bar(first.page)).toContainText('your own way');
  await first.app.close();

  const running = await start();
  const { page } = running;
  await page.locator('[data-test=stored-game]', { hasText: 'Guided game' }).click();
  await page.locator('[data-test=rewind]').press('Enter');
  await expect(bar(page)).toContainText('eight regions');
  await playOn(page, obey, 4);
  await clickMenu(running, 'undo');
  await expect(bar(page)).toContainText('Take the 7');
  await clickMenu(running, 'redo');
  await page.locator('[data-test=go-on]').click();
  await expect(bar(page)).toContainText('Play the 2 (key 1).');

  await playOn(page, turnByMouse);
  await page.keyboard.press('w');
  await expect(bar(page)).toContainText(/Your \d+ gives nothing|heart of Faraway/);
  await clickMenu(running, 'undo');
  await page.locator('[data-test=leave]').click();
  await expect(bar(page)).toHaveCount(0);
  await expectFits(page);
});

test('a puzzle tells of a mistake at once, and is solved at the second try', async ({ start, home }) => {
  const { page } = await start({ size: SMALL, settings: INSTANT });
  const expectStanding = (standing) => expect(bar(page)).toHaveAttribute('data-standing', standing);
  await page.locator('[data-test=puzzles]').first().click();
  await page.locator('[data-level=hard]').waitFor();
  await expectAccessible(page);
  await expectFits(page);
  // Both clicks in one go, or the puzzle might be ready between them.
  await page.locator('[data-level=hard]').evaluate(async (level) => {
    level.click();
    await Promise.resolve();
    document.querySelector('[data-test=cancel-puzzle]').click();
  });
  await expect(page.locator('dialog [role=status]')).toContainText('from a fresh deal');
  await page.locator('[data-level=easy]').press('Enter');
  await expectStanding('open');
  await expect(page.locator('dialog')).toHaveCount(0);

  const { state, toMove: seat } = savedGame(home).present;
  const wins = winningMoves(state, seat).map((move) => JSON.stringify(move));
  await playMove(
    page,
    faraway.legal(state).find((move) => !wins.includes(JSON.stringify(move))),
  );
  await expectStanding('missed');
  await expectAccessible(page);
  await expectFits(page);
  await page.locator('[data-test=rewind]').click();
  await expectStanding('open');

  await playOn(page, () => playMove(page, winningMoves(savedGame(home).present.state, seat)[0]));
  await expectStanding('solved');
  await page.locator('[data-test=next-puzzle]').click();
  await expectStanding('open');
  await page.locator('header button').first().click();
  await expect(page.locator('[data-test=stored-game]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Show 1 earlier puzzle' }).click();
  await expect(page.locator('[data-test=stored-game]')).toHaveCount(2);
});
