import { clickMenu } from '../../../scripts/drive/launch';
import { sampleGame } from '../../../scripts/drive/records';
import {
  cursorOf,
  expect,
  expectAccessible,
  expectCursor,
  freshTest,
  INSTANT,
  playOn,
  savedGame,
  test,
} from '../../e2e/fixture';
import { turnByKeys, turnByMouse } from './turns';

async function expectPadAsSaved(page, home) {
  const { seats, present } = savedGame(home);
  const { winner, scores } = present.rules.result(present.state);
  await expect(page.locator('[data-test=winner]')).toContainText(`${seats[winner].name} wins`);
  await expect(page.locator('.total button')).toHaveText(scores.map(String));
}

freshTest('two people play a whole game with the mouse, and watch the way back', async ({ start, home }) => {
  const { page } = await start({ motion: true });
  await page.clock.install();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByLabel('Name of seat 1').fill('Mara');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.locator('h1')).toContainText('Mara, choose a card in secret');
  await playOn(page, turnByMouse);
  // The way back runs to its end by itself, which would take half a minute on the real clock.
  await expect(page.locator('.turned').first()).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(await page.locator('[data-test=winner]').isVisible()).toBe(true);
  }).toPass({ intervals: [0] });

  // Once more, on a clock that only the test moves.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.locator('[data-test=way-back]').click();
  await expect(page.locator('.turned')).toHaveCount(16);
  await page.clock.runFor(1000);
  await expect(page.locator('.turned')).toHaveCount(15);
  await page.keyboard.press('n');
  await expect(page.locator('.turned')).toHaveCount(14);
  await page.clock.runFor(60_000);
  await expect(page.locator('.turned')).toHaveCount(14);
  await expect(page.locator('.pad [data-cell$="-1"]')).toHaveCount(2);
  await page.getByRole('button', { name: 'Skip' }).click();
  await expectPadAsSaved(page, home);
  for (const cell of await page.locator('[data-cell]').all()) {
    await cell.click();
    await expect(page.locator('[data-test=reason]')).toContainText(
      /=|needs|no quest|no condition|in sight|no sanctuaries/,
    );
  }
});

freshTest('six play the advanced variant with bots, by keyboard', async ({ start, home }) => {
  const { page } = await start({ settings: INSTANT });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: '2' }).waitFor();
  for (let i = 0; i < 4; i++) await page.keyboard.press('ArrowRight');
  for (const seat of [2, 3, 5, 6]) await page.getByLabel(`Who plays seat ${seat}`).selectOption('random');
  await page.getByRole('radio', { name: 'Base game' }).press('ArrowRight');
  await page.getByRole('radio', { name: 'As listed' }).press('ArrowRight');
  await page.keyboard.press('Enter');
  await playOn(page, turnByKeys);
  await expectPadAsSaved(page, home);
  expect(savedGame(home).present.at).toBe(6 + 16 * 6);
});

test('a game goes on after a restart, and after kill -9', async ({ start, home }) => {
  let { page, app } = await start({ sample: { bots: [null, 'random'] }, settings: INSTANT });
  for (const [until, end] of [
    [9, () => app.close()],
    [19, () => app.process().kill('SIGKILL')],
  ]) {
    await playOn(page, turnByMouse, until);
    const [cursor, log] = [await cursorOf(page), await page.getByRole('log').innerText()];
    await end();
    ({ page, app } = await start());
    await page.locator('[data-test=stored-game]').click();
    await expectCursor(page, cursor);
    expect(await page.getByRole('log').innerText()).toBe(log);
  }
  await playOn(page, turnByMouse);
  await expectPadAsSaved(page, home);
});

freshTest('the screen is the same whichever card was chosen, also after a restart', async ({ start }) => {
  const running = await start({ sample: { players: 3 } });
  const { page } = running;
  // The cards' pictures turn into bitmaps one by one, which would be a difference of its own.
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.card img')].every((image) => image.naturalHeight > 120),
  );
  async function screenAfter(choose) {
    await choose();
    await expectCursor(page, 1);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const seen = [
      await page.locator('body').innerHTML(),
      await page.evaluate(() => document.activeElement.outerHTML.slice(0, 200)),
    ];
    await clickMenu(running, 'undo');
    await expectCursor(page, 0);
    return seen;
  }
  const byMouse = (i) => async () => {
    await page.locator('.moving .hand button').nth(i).click();
    await page.locator('[data-test=confirm]').click();
  };
  const byFocus = (i) => async () => {
    await page.locator('.moving .hand button').nth(i).press('Space');
    await page.locator('[data-test=confirm]').press('Space');
  };
  const byKey = (i) => () => page.keyboard.press(String(i + 1));
  for (const way of [byKey, byFocus, byMouse]) expect(await screenAfter(way(0))).toEqual(await screenAfter(way(2)));

  const [chosen] = (await page.locator('.moving .hand button').nth(1).getAttribute('aria-label')).split(' Finds');
  await page.keyboard.press('2');
  await expectCursor(page, 1);
  await running.app.close();
  const later = (await start()).page;
  await later.locator('[data-test=stored-game]').click();
  const faceDown = later.locator('.chosen');
  await expect(faceDown).toHaveAccessibleName(/Hold to look/);
  await faceDown.click();
  await expect(later.getByRole('dialog')).toContainText(/belongs to .?Mara/);
  await later.getByRole('button', { name: 'Go on anyway' }).click();
  await expect(later.locator('[data-test=shown]')).toContainText('Mara');
  await faceDown.hover();
  await later.mouse.down();
  await expect(faceDown).toHaveAccessibleName(chosen);
  await later.mouse.up();
  await expect(faceDown).toHaveAccessibleName(/Hold to look/);
});

test('picks can be changed until they are confirmed', async ({ start, home }) => {
  const { page } = await start({ sample: { players: 4, moves: 45, seed: 5 } });
  const { present } = sampleGame({ players: 4, moves: 45, seed: 5 });
  const { offer, centre } = present.rules.view(present.state, null);
  for (const card of [offer[0], centre[0], centre[2], offer[1]]) await page.locator(`[data-piece="${card}"]`).click();
  await expect(page.locator('.picked')).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expectCursor(page, 46);
  expect(savedGame(home).present.steps[45].move).toEqual({ type: 'collect', sanctuary: offer[1], region: centre[2] });
});

test('after undo and redo a bot waits, and the log follows', async ({ start }) => {
  const { page } = await start({ sample: { bots: [null, 'random'] }, settings: INSTANT });
  await page.keyboard.press('1');
  await expect(page.getByRole('log')).toContainText('Mara plays region');
  await page.locator('[data-activity=person]').waitFor();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('log')).toHaveText('Round 1');
  await page.keyboard.press('Control+y');
  await expect(page.locator('h1')).toContainText('Jonas waits');
  await expect(page.getByLabel('Redo')).toHaveAttribute('aria-disabled', 'false');
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(page.locator('h1')).toContainText('Mara, take a region');
});

freshTest('cards fly, unless motion is reduced', async ({ start }) => {
  const { page } = await start({ sample: { moves: 1 }, motion: true });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.flown = [];
    Element.prototype.animate = function (...args) {
      window.flown.push(this.dataset.piece);
      return animate.apply(this, args);
    };
  });
  const played = await page.locator('.moving .hand button').first().getAttribute('data-piece');
  await page.keyboard.press('1');
  await expectCursor(page, 2);
  expect(await page.evaluate(() => window.flown.splice(0))).toContain(played);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await playOn(page, turnByKeys, 4);
  expect(await page.evaluate(() => window.flown)).toEqual([]);
});

test('the decks open in order, and rows show their score now', async ({ start }) => {
  const sample = { players: 6, moves: 80, seed: 2 };
  const { rules, state } = sampleGame(sample).present;
  const { page } = await start({ sample });
  await page.locator('[data-test=sanctuaries]').click();
  await expect(page.locator('dialog .card')).toHaveCount(state.sanctuaryDeck.length);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Jonas' }).first().click();
  await page.keyboard.press('f');
  await expect(page.locator('.large .fame')).toHaveAccessibleName(
    `${rules.report.details(state).columns[1].total} fame now`,
  );
  await page.keyboard.press('Tab');
  await page.locator('.large .row .card').first().focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.zoom')).toContainText('Region 68, blue desert, day. Needs 5 stones. Gives 24 fame.');
  await expect(page.locator('.zoom')).toContainText('needs 5 stones, saw 0');
});

test('a tie says what decided it', async ({ start }) => {
  const isTied = ({ present }) => new Set(present.rules.result(present.state).scores).size === 1;
  const seed = Array.from({ length: 200 }, (_, i) => i).find((seed) => isTied(sampleGame({ seed, moves: 99 })));
  const { page } = await start({ sample: { seed, moves: 99 } });
  await expect(page.locator('[data-test=winner]')).toContainText(/The lowest region decides: \d+ against \d+/);
  await page.locator('[data-cell="1-8"]').click();
  await expectAccessible(page);
});
