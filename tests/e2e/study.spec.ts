import { priceAllMoves } from '../../scripts/drive/history';
import { labyrinthRace } from '../../scripts/drive/labyrinth';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { turnByKeys } from '../games/faraway/turns';
import { expect, expectAccessible, expectCursor, expectFits, savedGame, test } from './fixture';

const REVIEW = { timeout: 300_000 };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const logOf = (page) => page.getByRole('log').locator('p');

async function press(page, key, cursor) {
  await page.keyboard.press(key);
  await expectCursor(page, cursor);
}

async function openStudy(page) {
  await page.keyboard.press('a');
  await expect(page.getByRole('slider')).toBeFocused();
}

for (const game of ['faraway', 'labyrinth']) {
  test(`the timeline of ${game} follows keys and clicks, with the log in step`, async ({ start }) => {
    const sample = { game, moves: 12, players: game === 'faraway' ? 6 : 4 };
    const { page } = await start({ sample, size: [1366, 700], settings: { language: 'de' } });
    await expect(page.getByRole('slider')).toHaveCount(0);
    await openStudy(page);
    const { present } = sampleGame(sample);
    async function expectLogAt(cursor) {
      present.seek(cursor);
      await expectCursor(page, cursor);
      await expect(logOf(page)).toHaveCount(present.log().length);
    }
    for (const [key, cursor] of [
      ['ArrowLeft', 11],
      ['Home', 0],
      ['ArrowRight', 1],
      ['End', 12],
    ]) {
      await page.keyboard.press(key);
      await expectLogAt(cursor);
    }
    await page.getByRole('slider').click();
    await expectLogAt(6);
    await expectFits(page);
    await expectAccessible(page);
  });
}

test('a variation is started, kept over a restart, promoted and deleted', async ({ start, home }) => {
  const sample = { moves: 9 };
  const { present } = sampleGame(sample);
  const first = await start({ sample });
  await openStudy(first.page);
  await press(first.page, 'Home', 0);
  const other = present.rules.legal(present.stateAt(0)).findIndex(({ card }) => card !== present.steps[0].move.card);
  await press(first.page, String(other + 1), 1);
  await first.app.close();

  const { page } = await start();
  await page.locator('[data-test=stored-game]').click();
  await expectCursor(page, 1);
  await openStudy(page);
  const lines = page.locator('[data-test=lines] .visit');
  await expect(lines).toHaveText([/Main line\s*9 moves/, /1\. Mara: a secret choice\s*1 move/]);
  await lines.first().click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuemax', '9');
  await button(page, 'Make this the main line').click();
  await expect(lines).toHaveText([/Main line\s*1 move/, /1\. Mara: play \d+\s*9 moves/]);
  await button(page, 'Delete this variation').click();
  await button(page, 'Delete').click();
  await expectCursor(page, 0);
  await expect(lines).toHaveCount(0);
  expect(savedGame(home).present.steps).toHaveLength(1);
});

test('a deal is played again with the seats swapped, and from its code', async ({ start, home }) => {
  const sample = { game: 'labyrinth', players: 3, moves: 4 };
  const { setup } = sampleGame(sample);
  const { page, app } = await start({ sample });
  await openStudy(page);
  for (const [name, answer] of [
    ['Play this deal again', 'Cancel'],
    ['Copy the deal’s code', 'Go on anyway'],
    ['Again, with the seats swapped', 'Go on anyway'],
  ]) {
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toContainText('some of its deal is still secret');
    await expectCursor(page, 4);
    await button(page, answer).click();
  }
  await expectCursor(page, 0);
  expect(savedGame(home)).toMatchObject({
    setup,
    seats: [{ name: 'Jonas' }, { name: 'Yuki' }, { name: 'Mara' }],
  });

  const code = await app.evaluate(({ clipboard }) => clipboard.readText());
  await page.getByRole('button', { name: 'To the start screen' }).click();
  await page.locator('[data-test=new-game]').click();
  const field = page.locator('[data-test=deal-code]');
  await field.fill(code.slice(0, -1));
  await expect(page.getByText('cut off or mistyped')).toBeVisible();
  await field.fill(code);
  await expect(page.locator('.name input')).toHaveCount(3);
  await expectAccessible(page);
  await field.press('Enter');
  await expectCursor(page, 0);
  expect(savedGame(home)).toMatchObject({ setup, seats: [{ name: 'Player 1' }, {}, {}] });
});

test('a hint shows a proof as a proof, points at the cards, and can be played', async ({ start }) => {
  const { page } = await start({ sample: { seed: 8, moves: 24, bots: ['casual', null] } });
  await page.keyboard.press('i');
  const moves = page.locator('.hint li');
  await expect(moves).toHaveCount(3);
  await expect(page.locator('.hint [role=timer]')).toHaveCount(0);
  await expect(moves.first()).toContainText('forced win');
  await expect(moves.last()).not.toContainText('forced win');
  await expect(page.locator('.hint')).not.toContainText('perfect play');
  await moves.last().getByRole('button').focus();
  const [number] = /\d+/.exec(await moves.last().innerText());
  await expect(page.locator('.card.advised')).toHaveAccessibleName(new RegExp(`^Region ${number},`));
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.hint')).toHaveCount(0);
  await expect(page.getByRole('log')).toContainText(`Jonas plays region ${number}.`);
});

test('where every move loses, a hint says that this takes perfect play', async ({ start }) => {
  const { page } = await start({ sample: { seed: 8, moves: 29, bots: ['casual', null] } });
  await page.keyboard.press('i');
  await expect(page.locator('.hint')).toContainText('only against perfect play');
});

test('pointing at a card shows the quests that it would meet', async ({ start }) => {
  const { page } = await start({ sample: { seed: 8, moves: 24 } });
  await page.getByRole('button', { name: /^Region 61,.*Would meet your quest on 44/ }).hover();
  await expect(page.locator('.card[data-effect=meets]')).toHaveAccessibleName(/^Region 44,/);
  await page.mouse.move(0, 0);
  await expect(page.locator('[data-effect]')).toHaveCount(0);
});

test('among several people, a hint that betrays a target shows only while it is held', async ({ start, home }) => {
  const { page } = await start({ sample: { game: 'labyrinth', seed: 3, moves: 2 } });
  const board = () => page.locator('.maze').screenshot();
  const before = await board();
  await page.keyboard.down('i');
  await expect(page.locator('.hint li').first()).toContainText('≈');
  await expect(page.locator('.hint [role=timer]')).toHaveCount(0);
  const route = await page.locator('[data-route]').getAttribute('data-route');
  const place = await page.locator('[data-place].advised').getAttribute('data-place');
  await page.keyboard.up('i');
  await expect(page.locator('.hint')).toContainText('Hold here, or I');
  await expect(page.locator('.hint li')).toHaveCount(0);
  expect(before.equals(await board())).toBe(true);

  await page.keyboard.down('i');
  await page.locator('.hint li').first().waitFor();
  for (const key of ['ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.up('i');
  await expectCursor(page, 3);
  const turn = savedGame(home)
    .present.log()
    .findLast(({ type }) => type === 'turn');
  expect([`${turn.side} ${turn.index}`, turn.path.join(' ')]).toEqual([place, route]);
});

test('a secret hint is played by the mouse alone', async ({ start, home }) => {
  const { page } = await start({ sample: { seed: 8, moves: 24 } });
  await page.locator('[data-test=hint]').click();
  await page.locator('[data-test=hold-hint]').hover();
  await page.mouse.down();
  const moves = page.locator('.hint li');
  await expect(moves).toHaveCount(3);
  await expect(page.locator('.hint [role=timer]')).toHaveCount(0);
  const { x, y } = await moves.last().boundingBox();
  await page.mouse.move(x + 40, y + 10, { steps: 12 });
  const [number] = /\d+/.exec(await moves.last().innerText());
  await expect(page.locator('.card.advised')).toHaveAccessibleName(new RegExp(`^Region ${number},`));
  await expectAccessible(page);
  await page.mouse.up();
  await expectCursor(page, 25);
  expect(savedGame(home).present.steps[24].move.card).toBe(number - 1);
});

test('a review names the move that gave a forced win away, lets one try again, and shows the better line', async ({
  start,
  home,
}) => {
  const { page } = await start({ sample: { seed: 8, moves: 99 } });
  // Cancelled in the frame that first offers it, however fast the review is.
  await page.locator('[data-test=start-review]').evaluate((start) => {
    const watcher = new MutationObserver(() => {
      const cancel = [...document.querySelectorAll('[data-test=review] button')].find(
        (one) => one.textContent.trim() === 'Cancel',
      );
      if (cancel) watcher.disconnect();
      cancel?.click();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    start.click();
  });
  await page.locator('[data-test=review] .primary').click();
  await expect(page.locator('.forced').filter({ hasText: 'move 28 gave it away' })).toContainText('Jonas', REVIEW);
  await expect(page.locator('.forced').last()).toHaveText('Mara, from move 29');
  await expect(page.locator('.track .area')).toHaveCount(2);

  await page.locator('li .costly', { hasText: 'Move 28' }).click();
  await expectCursor(page, 27);
  await expect(page.locator('.better')).toContainText('forced win');
  await expect(page.locator('.card.advised').first()).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator('.current .why')).toContainText(/\d/, REVIEW);

  await page.locator('.current [data-test=try-again]').click();
  await expect(page.locator('[data-stage=trying]')).toBeVisible();
  await expect(page.locator('.card.advised')).toHaveCount(0);
  await turnByKeys(page, 27);
  await expect(page.locator('[data-verdict]')).toBeVisible(REVIEW);
  await expectAccessible(page);

  await page.locator('[data-test=show-me]').click();
  await page.locator('[data-test=to-end]').click();
  await expect(page.locator('[data-test=winner]')).toContainText('Jonas');
  await expect(page.locator('[data-test=real-end]')).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);
  await page.locator('[data-test=keep-line]').click();
  await expect(page.locator('[data-test=lines] .visit')).toHaveCount(2);
  expect(savedGame(home).tree.lines).toHaveLength(2);
});

test('a lone person is shown the better line of the Labyrinth, and comes back to their target', async ({
  start,
  home,
}) => {
  const game = labyrinthRace({ moves: 6 });
  game.seats[1].bot = 'casual';
  priceAllMoves(game, 5);
  const { page } = await start({ file: writeGame(home, game) });
  await openStudy(page);
  await page.locator('li .costly').first().click();
  await page.locator('.current [data-test=try-again]').click();
  await page.locator('[data-test=show-me]').click();
  await page.locator('[data-test=keep-line]').click();
  await expect(page.locator('[data-test=spare]')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a Labyrinth game from the network is reviewed to its end, with estimates only', async ({ start, home }) => {
  const record = toRecord(labyrinthRace({ players: 3, moves: 600 }));
  const { page } = await start({ file: writeGame(home, fromRecord({ ...record, mode: 'network' })) });
  await page.locator('[data-test=start-review]').click();
  await expect(page.locator('[data-test=review] progress')).toBeVisible();
  await expect(page.locator('[data-test=review] progress')).toHaveCount(0, REVIEW);
  await expect(page.locator('[data-test=review] .primary, .forced')).toHaveCount(0);
  await expect(page.locator('.track .area')).toHaveCount(3);
  await press(page, 'Home', 0);
  await expect(page.locator('.strip .chance').first()).toContainText('≈');
  await button(page, 'Try from here against the bot').click();
  await expect(page.locator('[data-activity=person]')).toBeVisible();
  expect(savedGame(home).origin).toBe('here');
});
