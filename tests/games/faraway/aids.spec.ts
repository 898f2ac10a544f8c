import { sampleGame } from '../../../scripts/drive/records';
import { scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { expect, expectAccessible, expectCursor, INSTANT, playOn, savedGame, test } from '../../e2e/fixture';
import { turnByKeys, turnByMouse } from './turns';

const piece = (page, card) => page.locator(`[data-piece="${card}"]`);
const piecesIn = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => Number(dataset.piece)));

test('pointing at a card shows what it would draw, and a row what it lacks', async ({ start }) => {
  const sample = { seed: 8, moves: 12 };
  const { rules, state } = sampleGame(sample).present;
  const { prospects, columns, upcoming } = rules.report.details(state);
  const { page } = await start({ sample });
  expect(await piecesIn(page, '.coming [data-round="5"] .card')).toEqual(upcoming[0].cards);
  for (const { card, consequence } of prospects) {
    await piece(page, card).hover();
    await expect(page.locator('[data-test=consequence]')).toContainText(
      consequence.drawn ? /Finds a sanctuary/ : /no sanctuary/i,
    );
    await expect.poll(() => piecesIn(page, '[data-effect=sure]')).toEqual(consequence.sure);
    expect((await piecesIn(page, '[data-effect=maybe]')).sort()).toEqual(consequence.maybe.toSorted());
  }
  await page.mouse.move(0, 0);
  const lacking = columns.flatMap(({ regions }) => regions.filter(({ unmet }) => unmet.length > 0));
  await expect.poll(() => piecesIn(page, '.card:has([data-test=unmet])')).toEqual(lacking.map(({ card }) => card));
});

test('a pencil plan is scored, changes nothing, and is hidden from the next person', async ({ start, home }) => {
  const sample = { seed: 8, moves: 8 };
  const { rules, state } = sampleGame(sample).present;
  const { hand, regions, sanctuaries } = state.players[rules.toMove(state)];
  const planned = [hand[0], state.centre[1], rules.report.details(state).upcoming[0].cards[2]];
  const { total } = scoreTableau({ regions: [...regions, ...planned], sanctuaries });
  const { page } = await start({ sample });
  await page.keyboard.press('e');
  await page.keyboard.press('1');
  await expect(page.locator('.ghost')).toHaveCount(1);
  await piece(page, planned[1]).press('Space');
  await piece(page, planned[2]).click();
  await expect(page.locator('.ghost')).toHaveCount(3);
  await expect(page.locator('[data-test=plan]')).toHaveText(String(total));
  await expectAccessible(page);
  await expectCursor(page, 8);

  await page.keyboard.press('Escape');
  await expect(page.locator('.ghost, .planned')).toHaveCount(0);
  await page.keyboard.press('1');
  await expectCursor(page, 9);
  await page.keyboard.press('e');
  await expect(page.locator('[data-test=plan]')).toBeVisible();
  await expect(page.locator('.ghost')).toHaveCount(0);
  expect(savedGame(home).present.at).toBe(9);
});

test('a lone person clicks once for each decision, and sees what the bot took', async ({ start, home }) => {
  const { page } = await start({ sample: { seed: 8, bots: [null, 'random'] }, settings: INSTANT });
  await page.evaluate(() => addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1), true));
  await playOn(page, turnByMouse, 4);
  const taken = savedGame(home).present.steps.findLast(({ seat, move }) => seat === 1 && move.type === 'collect');
  expect(await piecesIn(page, '.taken')).toEqual([taken.move.region]);
  await playOn(page, turnByMouse);
  const { steps } = savedGame(home).present;
  const decisions = steps
    .filter(({ seat }) => seat === 0)
    .flatMap(({ move }) => [move.card, move.region, move.sanctuary].filter((card) => typeof card === 'number'));
  expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(decisions.length);
});

test('a game without aids shows none, also after a restart', async ({ start }) => {
  const first = await start();
  await first.page.locator('[data-test=new-game]').click();
  await first.page.getByLabel('Aids').selectOption('For nobody');
  await first.page.getByRole('button', { name: 'Start the game' }).click();
  await playOn(first.page, turnByKeys, 16);
  await first.app.close();
  const { page } = await start();
  await page.locator('[data-test=stored-game]').click();
  await page.locator('.moving .hand button').first().hover();
  await expect(page.locator('.zoom')).toBeVisible();
  await expect(
    page.locator('[data-test=pencil], [data-test=consequence], [data-test=unmet], [data-test=met]'),
  ).toHaveCount(0);
});

test('in the scoring, a line runs to each symbol that counts', async ({ start }) => {
  const sample = { seed: 8, moves: 99 };
  const { rules, state } = sampleGame(sample).present;
  const score = rules.report.details(state).columns[0].regions[1];
  const { page } = await start({ sample });
  await page.locator('[data-test=way-back]').click();
  await page.keyboard.press('p');
  await expect(async () => {
    await page.keyboard.press('n');
    expect(await page.locator('[data-test=spotlight]').innerText()).toMatch(/Mara\s+2 × 4 stones/);
  }).toPass({ intervals: [50] });
  await expect(page.locator('.sight')).toHaveCount(score.counted.length);
  await expectAccessible(page);
});
