import { cursorOf, expect, expectFits } from './fixture';

export const SMALL = [1366, 700];
export const bar = (page) => page.locator('.guide');

/** What the lesson points at, found by its look in either theme. */
const allRinged = (page) =>
  page.evaluateHandle(() =>
    [...document.querySelectorAll('main *')].filter((element) => {
      const { outlineColor, outlineWidth } = getComputedStyle(element);
      return ['rgb(0, 92, 133)', 'rgb(111, 224, 255)'].includes(outlineColor) && parseFloat(outlineWidth) >= 3;
    }),
  );

export const ringed = async (page) => (await allRinged(page)).getProperty('0');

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
  const rings = async () => (await allRinged(page)).evaluate(({ length }) => length);
  if (/any region|irgendeine/.test(await bar(page).innerText())) {
    const endsTurn = (await rings()) === 0;
    await page.locator('.centre button').first().click();
    if (endsTurn) return;
  }
  for (let clicks = 0; clicks < 6 && (await cursorOf(page)) === cursor; clicks++) {
    const element = (await ringed(page)).asElement();
    const isLast = (await rings()) === 1;
    const endsTurn = isLast && (await element.evaluate((one) => one.matches('[data-test=confirm], .card')));
    await element.click();
    if (endsTurn) return;
  }
}
