import { eagerMove } from '../../../scripts/drive/labyrinth';
import { clickMenu, resize } from '../../../scripts/drive/launch';
import { sampleGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { treasureName } from '../../../src-main/games/labyrinth/rules/text';
import {
  cursorOf,
  expect,
  expectAccessible,
  expectCursor,
  expectFits,
  INSTANT,
  playOn,
  savedGame,
  test,
} from '../../e2e/fixture';

const LABYRINTH = { game: 'labyrinth', seed: 3 };

/** The test reads the deal from the save, and makes each move with the mouse. */
const turnByMouse = (home, random) => async (page) => {
  const { side, index, open, to } = eagerMove(savedGame(home).history.state, random);
  const spare = page.locator('[data-test=spare]');
  while ((await spare.getAttribute('data-open')) !== open) await spare.click();
  await page.locator(`[data-place="${side} ${index}"]`).click();
  await page.locator(`[data-cell="${to}"]`).click();
  await page.locator('[data-test=confirm]').click();
};

async function expectBoardAsSaved(page, home) {
  const { board, players } = savedGame(home).history.state;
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
  const { header, history } = savedGame(home);
  const { winner } = history.rules.result(history.state);
  expect(header.setup.pawns).toEqual(['yellow', 'red']);
  await expect(page.locator('[data-test=winner]')).toContainText(`${header.seats[winner].name} wins`);
  const finds = page.locator('.player').nth(winner).locator('li');
  await expect(finds).toHaveText([/\d turn/, /\d turn/, /\d turn/]);
  await expect(finds.first().getByRole('img')).toHaveAccessibleName(treasureName(header.setup.stacks[winner][0]));
  await expectAccessible(page);
});

test('a turn is made by keyboard, with a change of mind', async ({ start, home }) => {
  const { page } = await start({ sample: { ...LABYRINTH, moves: 2 } });
  const { rules, state } = sampleGame({ ...LABYRINTH, moves: 2 }).history;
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
  expect(savedGame(home).history.steps[2].move).toEqual(reachOf('top', 3)[1]);

  await page.locator('[data-place="bottom 3"]').click({ force: true });
  await expect(page.locator('.why')).toContainText('straight back');
  await expect(page.locator('[data-test=confirm]')).toHaveAttribute('aria-disabled', 'true');
});

test('with several people, a target shows only while it is held', async ({ start }) => {
  const { page } = await start({ sample: LABYRINTH });
  const name = treasureName(sampleGame(LABYRINTH).header.setup.stacks[0][0]);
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
  await expect(page.locator('[data-test=target]')).toHaveText(
    treasureName(sampleGame(LABYRINTH).header.setup.stacks[0][0]),
  );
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
