// The table's geometry at its extremes.
import { LANGUAGES } from '@shared/language';
import { inTurn, largeDraw, sevenSanctuaries } from '../../../scripts/drive/faraway';
import { openThroughMenu, resize } from '../../../scripts/drive/launch';
import { sampleGame, writeGame } from '../../../scripts/drive/records';
import { expect, expectAccessible, expectApart, expectCursor, expectFits, playOn, test } from '../../e2e/fixture';
import { turnByKeys } from './turns';

const NAMES = ['<b>x</b>', 'W'.repeat(200), 'مريم', '{name} | @:x', '李'.repeat(200), '', 'Lena'];
const SIZES = [
  [1000, 560],
  [1920, 1080],
  [1366, 700],
];
const THINGS =
  'main :is(.card, .slot, .chosen, .button, .who, .fame, .counts > *, .turn > p, .order li, .decks button, .label, .marks b), header > *';

const remOf = (page) => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));

async function expectTidy(page) {
  await expect(async () => {
    await expectFits(page);
    await expectApart(page, THINGS);
    const rem = await remOf(page);
    for (const { width, height } of await boxesOf(page, '.marks .seat-mark'))
      expect(Math.min(width, height) / rem).toBeGreaterThan(0.5);
  }).toPass({ timeout: 20_000 });
}

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

for (const [i, language] of LANGUAGES.entries()) {
  test(`nothing overlaps in ${language}, whatever the players hold`, async ({ start, home }) => {
    const running = await start({ settings: { language, showScores: true, textSize: i === 0 ? 'normal' : 'larger' } });
    const games = [2, 3, 4, 7].flatMap((players) => {
      const options = { variants: players > 3 ? ['below', 'stars'] : [] };
      const sample = { players, names: NAMES, options };
      return [
        sampleGame({ ...sample, options: { ...options, advanced: true } }),
        sampleGame({ ...sample, moves: 2 * players + 1 }),
        sevenSanctuaries(sample),
        largeDraw(sample, 11),
      ];
    });
    for (const size of SIZES) {
      await resize(running, size);
      for (const game of games) {
        await openThroughMenu(running, writeGame(home, game));
        await expectCursor(running.page, game.present.at);
        await expectTidy(running.page);
      }
    }
  });
}

for (const players of [2, 3, 4, 5, 6, 7]) {
  test(`${players} players with awkward names keep their places to the end`, async ({ start }) => {
    const sample = {
      players,
      names: NAMES,
      seed: 2,
      moves: 14 * players,
      options: { variants: players > 6 ? ['below', 'stars'] : [] },
    };
    const { page } = await start({ sample, settings: { language: 'de', theme: players % 2 ? 'light' : 'dark' } });
    await expect(page.getByRole('log')).toContainText('<b>x</b> spielt Region');
    await expectAccessible(page);
    const areas = await boxesOf(page, '.area');
    expect(new Set(areas.map(({ height }) => height)).size).toBe(1);
    await playOn(page, async (...turn) => {
      expect(await boxesOf(page, '.area')).toEqual(areas);
      await expectTidy(page);
      await turnByKeys(...turn);
    });
    await expectFits(page);
    await expectAccessible(page);
  });
}

test('an enlarged card hides no hand, nothing that can be picked, and nothing that it marks', async ({
  start,
  home,
}) => {
  const running = await start({ sample: { players: 4, moves: 45, seed: 5 } });
  const { page } = running;
  async function expectEachClear(cards) {
    for (const card of await page.locator(cards).all()) {
      await page.keyboard.press('Shift');
      await card.evaluate((element) => ((element.tabIndex = 0), element.focus({ focusVisible: true })));
      await expect(page.locator('.zoom')).toBeVisible();
      await expectApart(page, '.zoom, .hand .card, .pickable, [data-effect], .marks b, .turn p');
    }
  }
  await expectEachClear('.cards > .card:is(:first-child, :last-child)');
  const game = inTurn({ players: 7, options: { variants: ['below'] } }, 'explore');
  await openThroughMenu(running, writeGame(home, game));
  await expectCursor(page, game.present.at);
  await expectEachClear('.pickable');
});

test('what must be picked is the largest thing on the table, for two players and for seven', async ({
  start,
  home,
}) => {
  const running = await start({ size: [1366, 700] });
  const heightsOf = async (cards) => (await boxesOf(running.page, cards)).map(({ height }) => height);
  for (const players of [2, 3, 7])
    for (const variants of [['below'], ['below', 'closed']])
      for (const phase of ['explore', 'collect']) {
        const game = inTurn({ players, bots: [null, ...Array(6).fill('casual')], options: { variants } }, phase);
        await openThroughMenu(running, writeGame(home, game));
        await expectCursor(running.page, game.present.at);
        await expect(async () => {
          const [picks, others] = [await heightsOf('.pickable'), await heightsOf('.card:not(.pickable), .hidden')];
          expect(picks.length).toBeGreaterThan(2);
          expect(Math.min(...picks)).toBeGreaterThan(Math.max(96, 1.1 * Math.max(...others)));
        }).toPass({ timeout: 20_000 });
      }
});

for (const language of LANGUAGES) {
  test(`with larger text in ${language}, the start screen and the pad keep their parts apart`, async ({
    start,
    home,
  }) => {
    const running = await start({ settings: { language, textSize: 'larger' }, size: [1366, 700] });
    const { page } = running;
    await page.locator('.links .button').first().waitFor();
    await expectFits(page);
    await expectApart(page, '.start :is(.button, .about > *, h1)');
    for (const players of [2, 7]) {
      const game = sampleGame({ players, moves: 200, options: { variants: ['below', 'stars'] } });
      await openThroughMenu(running, writeGame(home, game));
      await expectCursor(page, game.present.at);
      await page.locator('[data-test=winner]').waitFor();
      await expectFits(page);
      // The total stays in place while the other lines scroll beneath it.
      await expectApart(page, '.pad tr:not(.total) [data-cell] > *');
      await expectApart(page, '.pad .total [data-cell] > *, .verdict :is(h2, p), .won .face, .buttons > *');
    }
  });
}

test('a larger window shows more of what is to come', async ({ start }) => {
  const running = await start({ sample: { players: 4 } });
  const shown = () => running.page.locator('.coming .card').count();
  const small = await shown();
  await resize(running, [1920, 1080]);
  await expect.poll(shown).toBeGreaterThan(small);
});
