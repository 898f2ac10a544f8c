import { cursorOf, expect, expectFits } from './fixture';

export const SMALL = [1366, 700];
export const bar = (page) => page.locator('.guide');

/** What the lesson points at, found by its look in the light theme. */
export const ringed = (page) =>
  page.evaluateHandle(
    (colour) =>
      [...document.querySelectorAll('main *')].find(
        (element) =>
          getComputedStyle(element).outlineColor === colour && parseFloat(getComputedStyle(element).outlineWidth) >= 3,
      ),
    'rgb(0, 92, 133)',
  );

async function expectReadable(page) {
  const [words, frame] = [await bar(page).locator('p').boundingBox(), await bar(page).boundingBox()];
  expect(words.height).toBeLessThan(frame.height);
}

/** Reads a turn's pages, and then does no more than click what is ringed. */
export async function obey(page, cursor) {
  await expect(bar(page).locator('[data-test=task], [data-test=next][aria-disabled=false]')).toBeVisible();
  while (!(await page.locator('[data-test=task]').isVisible())) {
    await expectReadable(page);
    await page.keyboard.press('w');
  }
  await expectReadable(page);
  await expectFits(page);
  if (/any region|irgendeine/.test(await bar(page).innerText()))
    await page.locator('.supply .cards button').first().click();
  for (let clicks = 0; clicks < 6 && (await cursorOf(page)) === cursor; clicks++) {
    const element = (await ringed(page)).asElement();
    const endsTurn = await element.evaluate((one) => one.matches('[data-test=confirm], .hand *, .centre *'));
    await element.click();
    if (endsTurn) return;
  }
}
