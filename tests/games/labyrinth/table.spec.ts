import { timesOf } from '@shared/games/labyrinth/timing';
import { eagerMove, labyrinthRace, labyrinthWithinReach } from '../../../scripts/drive/labyrinth';
import { clickMenu, resize } from '../../../scripts/drive/launch';
import { sampleGame, writeGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { treasureName } from '../../../src-main/games/labyrinth/rules/text';
import {
  cursorOf,
  expect,
  expectAccessible,
  expectCursor,
  expectFits,
  freshTest,
  INSTANT,
  playOn,
  savedGame,
  test,
} from '../../e2e/fixture';

const LABYRINTH = { game: 'labyrinth', seed: 3 };

async function playByMouse(page, { side, index, open, to }) {
  const spare = page.locator('[data-test=spare]');
  while ((await spare.getAttribute('data-open')) !== open) await spare.click();
  await page.locator(`[data-place="${side} ${index}"]`).click();
  await page.locator(`[data-cell="${to}"]`).click();
  await page.locator('[data-test=confirm]').click();
}

/** The test reads the deal from the save. */
const turnByMouse = (home, random) => (page) => playByMouse(page, eagerMove(savedGame(home).present.state, random));

async function expectBoardAsSaved(page, home) {
  const { board, players } = savedGame(home).present.state;
  for (const [seat, { at }] of players.entries()) {
    await expect(async () => {
      const [pawn, cell] = await Promise.all(
        [`[data-pawn="${seat}"]`, `[data-cell="${at}"]`].map((selector) => page.locator(selector).boundingBox()),
      );
      expect(Math.abs(pawn.x - cell.x) + Math.abs(pawn.y - cell.y)).toBeLessThan(3);
    }).toPass();
  }
  const labels = await page.locator('[data-cell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  board.flat().forEach(({ treasure }, i) => treasure && expect(labels[i]).toContain(treasureName(treasure)));
}

test('two people play a short game, with a restart in the middle', async ({ start, home }) => {
  const first = await start({ motion: true });
  let { page } = first;
  await page.locator('[data-game=labyrinth]').click();
  await page.getByLabel('Pawn of seat 1').selectOption('yellow');
  await expect(page.getByLabel('Pawn of seat 2')).toHaveValue('red');
  await page.getByLabel('Treasure cards each').selectOption('2');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start the game' }).click();
  const takeTurn = turnByMouse(home, new Random(1));
  await playOn(page, takeTurn, 3);
  await expectBoardAsSaved(page, home);
  await first.app.close();

  ({ page } = await start());
  await page.locator('[data-test=stored-game]').click();
  await expectCursor(page, 3);
  await playOn(page, takeTurn);
  await expectBoardAsSaved(page, home);
  const { seats, setup, present } = savedGame(home);
  const { winner } = present.rules.result(present.state);
  expect(setup.pawns).toEqual(['yellow', 'red']);
  await expect(page.locator('[data-test=winner]')).toContainText(`${seats[winner].name} wins`);
  const finds = page.locator('.player').nth(winner).locator('li');
  await expect(finds).toHaveText([/\d turn/, /\d turn/, /\d turn/]);
  await expect(finds.first().getByRole('img')).toHaveAccessibleName(treasureName(setup.stacks[winner][0]));
  await expectAccessible(page);
});

test('a turn is made by keyboard, with a change of mind', async ({ start, home }) => {
  const { page } = await start({ sample: { ...LABYRINTH, moves: 2 } });
  const { rules, state } = sampleGame({ ...LABYRINTH, moves: 2 }).present;
  const spare = page.locator('[data-test=spare]');
  await page.keyboard.press('r');
  await expect(spare).not.toHaveAttribute('data-open', state.spare.open);
  await page.locator('.maze').hover();
  await page.mouse.wheel(0, -100);
  await expect(spare).toHaveAttribute('data-open', state.spare.open);

  const reachOf = (side, index) =>
    rules.legal(state).filter((move) => move.side === side && move.index === index && move.open === state.spare.open);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.reachable')).toHaveCount(reachOf('top', 1).length);
  for (const key of ['Enter', 'Escape', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.reachable')).toHaveCount(reachOf('top', 3).length);
  await expectAccessible(page);

  const [{ to: from }, { to }] = reachOf('top', 3);
  await page.keyboard.press(
    { '-1,0': 'ArrowUp', '1,0': 'ArrowDown', '0,-1': 'ArrowLeft', '0,1': 'ArrowRight' }[
      [to[0] - from[0], to[1] - from[1]]
    ],
  );
  await page.keyboard.press('Enter');
  await expectCursor(page, 3);
  expect(savedGame(home).present.steps[2].move).toEqual(reachOf('top', 3)[1]);

  await page.locator('[data-place="bottom 3"]').click({ force: true });
  await expect(page.locator('.why')).toContainText('straight back');
  await expect(page.locator('[data-test=confirm]')).toHaveAttribute('aria-disabled', 'true');
});

test('with several people, a target shows only while it is held', async ({ start }) => {
  const { page } = await start({ sample: LABYRINTH });
  const name = treasureName(sampleGame(LABYRINTH).setup.stacks[0][0]);
  const before = await page.locator('main').innerHTML();
  await expect(page.locator('[data-test=target]')).toContainText('Hold here');
  await page.keyboard.down('t');
  await expect(page.locator('[data-test=target]')).toHaveText(name);
  await expect(page.locator('.cells .target')).toHaveAccessibleName(new RegExp(name));
  await page.keyboard.up('t');
  await expect.poll(() => page.locator('main').innerHTML()).toBe(before);
});

test('a lone person sees the target, and undo takes back the bot’s turn too', async ({ start, home }) => {
  const running = await start({ sample: { ...LABYRINTH, bots: [null, 'master'] }, settings: INSTANT });
  const { page } = running;
  await expect(page.locator('[data-test=target]')).toHaveText(treasureName(sampleGame(LABYRINTH).setup.stacks[0][0]));
  await page.locator('[data-place="left 3"]').click();
  await page.locator('[data-test=confirm]').click();
  await expectCursor(page, 2);
  await clickMenu(running, 'undo');
  await expectCursor(page, 0);
  await expectBoardAsSaved(page, home);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('four bots finish a game that fits a laptop, in German', async ({ start }) => {
  const sample = {
    ...LABYRINTH,
    players: 4,
    bots: ['casual', 'casual', 'casual', 'casual'],
    names: ['W'.repeat(200), '<b>x</b>', 'C', 'D'],
  };
  const running = await start({ sample, settings: { ...INSTANT, language: 'de' } });
  await expect(running.page.locator('[data-test=winner]')).toContainText('gewinnt');
  for (const size of [
    [1366, 700],
    [1920, 1080],
  ]) {
    await resize(running, size);
    await expectFits(running.page);
  }
});

test('bots that get nowhere are stopped, and it is said', async ({ start }) => {
  const { page } = await start({ sample: { ...LABYRINTH, moves: 595, bots: ['random', 'random'] }, settings: INSTANT });
  await expect(page.locator('h1')).toContainText('stopped at the move limit');
  expect(await cursorOf(page)).toBe(600);
});

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('the spare is turned with a right click and dragged to an arrow, and the way is drawn', async ({ start }) => {
  const { page } = await start({ sample: { ...LABYRINTH, moves: 2 } });
  const { rules, state } = sampleGame({ ...LABYRINTH, moves: 2 }).present;
  const spare = page.locator('[data-test=spare]');
  await spare.click({ button: 'right' });
  await expect(spare).not.toHaveAttribute('data-open', state.spare.open);
  const open = await spare.getAttribute('data-open');
  const reach = rules.legal(state).filter((move) => move.side === 'top' && move.index === 3 && move.open === open);

  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page.locator('[data-place="top 3"]'))), { steps: 4 });
  await expect(page.locator('.reachable')).toHaveCount(reach.length);
  await expect(page.locator('[data-test=confirm]')).toHaveAttribute('aria-disabled', 'true');
  await page.mouse.up();
  await expect(page.locator('[data-test=confirm]')).toHaveAttribute('aria-disabled', 'false');
  await expect(spare).toHaveAttribute('data-open', open);
  await page.locator(`[data-cell="${reach.at(-1).to}"]`).hover();
  await expect(page.locator('.route')).toBeVisible();
  await expect(page.locator('[data-trail]')).toHaveAttribute('data-trail', String(1 - state.toMove));
});

for (const [company, bots, asks] of [
  ['a lone person is shown the way once', [null, 'random'], true],
  ['among several, nobody is', [], false],
]) {
  test(`on stopping short of the target, ${company}`, async ({ start }) => {
    const { seed, move } = labyrinthWithinReach(bots);
    const { side, index } = move;
    const { page } = await start({ sample: { game: 'labyrinth', seed, bots }, settings: INSTANT });
    await expect(page.locator('.cells .target')).toHaveCount(Number(asks));
    await page.locator(`[data-place="${side} ${index}"]`).click();
    await page.locator('[data-test=confirm]').click();
    if (asks) {
      await expect(page.locator('[data-test=reminder]')).toContainText('within reach');
      await expect(page.locator('[data-test=way-light]')).toBeVisible();
      await expectCursor(page, 0);
      await page.locator('[data-test=confirm]').click();
    }
    await expectCursor(page, asks ? 2 : 1);
  });
}

freshTest('a click on the board before the push makes the arrows beckon', async ({ start }) => {
  const { page } = await start({ sample: { game: 'labyrinth', options: { variants: ['openTargets'] } } });
  await page.evaluate(() => {
    window.beckoned = [];
    Element.prototype.animate = function () {
      window.beckoned.push(this.dataset.place);
    };
  });
  await page.locator('[data-cell="3,3"]').click({ force: true });
  await expect.poll(() => page.evaluate(() => new Set(window.beckoned).size)).toBe(12);
  await expect(page.locator('[data-test=steps] .now .lucide-square-arrow-right')).toBeVisible();
  await page.locator('[data-place="top 1"]').click();
  await expect(page.locator('[data-test=steps] .now .lucide-footprints')).toBeVisible();
});

freshTest(
  'tiles slide, the pawn walks and the treasure is found before the next turn begins',
  async ({ start, home }) => {
    const game = labyrinthRace({ ...LABYRINTH, moves: 600 });
    const moves = game.present.steps.findIndex((step) => game.tree.eventsOf(step).some(({ type }) => type === 'found'));
    const { move } = game.present.steps[moves];
    const { slide, walk, find } = timesOf(game.tree.eventsOf(game.present.steps[moves]));
    const { page } = await start({ file: writeGame(home, labyrinthRace({ ...LABYRINTH, moves })), motion: true });
    await page.locator('[data-cursor]').waitFor();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const treasures = await page.locator('[data-tile] .mark').count();
    await playByMouse(page, move);
    await expectCursor(page, moves + 1);
    await page.clock.runFor(slide + walk - 1);
    await expect(page.locator('[data-tile] .mark')).toHaveCount(treasures);
    await page.clock.runFor(find);
    await expect(page.locator('h1')).toContainText('finds');
    await expect(page.locator('main')).toHaveAttribute('aria-busy', 'true');
    await page.clock.runFor(2);
    await expect(page.locator('h1')).toContainText('push it in');
  },
);
