// With the guard that scripts otherwise turn off.
import { expect, expectCursor, freshTest, inMore, test } from './fixture';

const isTimed = true;
/** Longer than any echo or reaction. Waiting longer changes nothing. */
const pause = (page) => page.waitForTimeout(600);

/** Two presses, whose times say that the second came 200 ms after the first. It is sent once the first has acted. */
async function twice(page, press, hasActed) {
  const session = await page.context().newCDPSession(page);
  await pause(page);
  const now = Date.now() / 1000;
  await press(session, now);
  await hasActed();
  await press(session, now + 0.2);
  await pause(page);
}

const key = (name, code) => async (session, timestamp) => {
  for (const type of ['keyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', {
      type,
      key: name,
      text: name === 'Enter' ? '\r' : name,
      windowsVirtualKeyCode: code,
      timestamp,
    });
};

async function clickOn(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return async (session, timestamp) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', {
        type,
        x: x + width / 2,
        y: y + height / 2,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
  };
}

freshTest('a key that is hit twice, or held, does not choose for the next player', async ({ start }) => {
  const { page } = await start({ sample: { players: 4 }, isTimed });
  await twice(page, key('1', 49), () => expectCursor(page, 1));
  await expectCursor(page, 1);
  await page.keyboard.down('2');
  await expectCursor(page, 2);
  await pause(page);
  await page.keyboard.down('2');
  await pause(page);
  await expectCursor(page, 2);
});

freshTest('a double Enter pushes, and does not also confirm', async ({ start }) => {
  const { page } = await start({ sample: { game: 'labyrinth' }, isTimed });
  await page.keyboard.press('ArrowRight');
  await twice(page, key('Enter', 13), () => page.locator('[data-place][aria-pressed=true]').waitFor());
  await expectCursor(page, 0);
});

freshTest('a second click does not land on what took the place of the first', async ({ start }) => {
  const { page } = await start({ sample: { moves: 99 }, motion: true, isTimed });
  const button = page.locator('[data-test=way-back]');
  const skip = page.getByRole('button', { name: 'Skip' });
  await twice(page, await clickOn(button), () => expect(skip).toBeVisible());
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(page.locator('[data-test=winner]')).toHaveCount(0);
  await skip.dblclick();
  await expect(page.locator('[data-test=winner]')).toBeVisible();
});

freshTest('a double click on Undo still undoes twice', async ({ start }) => {
  const { page } = await start({ sample: { game: 'labyrinth', moves: 6 }, isTimed });
  await twice(page, await clickOn(page.getByRole('button', { name: 'Undo' })), () => expectCursor(page, 4));
  await expectCursor(page, 2);
});

for (const [how, choose] of [
  ['the mouse', async (box) => (await box.dispatchEvent('pointerdown'), await box.focus(), box.selectOption('fast'))],
  ['the keys', (box) => box.press('ArrowDown')],
]) {
  test(`the table keeps its keys after a speed was chosen with ${how}`, async ({ start }) => {
    const { page } = await start({ sample: { bots: [null, null, 'random'], players: 3 } });
    const box = await inMore(page, 'Speed of the bots', 'combobox');
    await choose(box);
    await expect(box).toHaveValue('fast');
    await page.keyboard.press('s');
    await page.keyboard.press('1');
    await expectCursor(page, 1);
    await expect(page.getByLabel('Speed of the bots')).toHaveValue('fast');
  });
}
