// Two ways to take a turn of Faraway through the interface.
import { expect } from '../../e2e/fixture';

const HAND = '.moving .hand button';

/** In one question, since each one to the window takes longer than a key press. */
const lookAt = (page) =>
  page.evaluate(
    (hand) => ({
      inHand: document.querySelectorAll(hand).length,
      needsButton: document.querySelector('[data-test=confirm]')?.checkVisibility({ visibilityProperty: true }),
      hasCentre: document.querySelector('.centre button')?.checkVisibility({ visibilityProperty: true }),
    }),
    HAND,
  );

export async function turnByMouse(page, cursor) {
  const hand = page.locator(HAND);
  const { inHand, needsButton } = await lookAt(page);
  if (inHand === 5) for (const i of [0, 2, 4]) await hand.nth(i).click();
  else if (inHand === 3) await hand.nth(cursor % 3).click();
  for (const group of await page
    .locator('.supply :is(.centre, .offer):has(button):not(:has(.picked))')
    .elementHandles())
    await (await group.$('button:last-of-type')).click();
  if (needsButton) await page.locator('[data-test=confirm]').click();
}

export async function turnByKeys(page, cursor) {
  const { inHand, needsButton, hasCentre } = await lookAt(page);
  if (inHand === 3) return page.keyboard.press(String(1 + (cursor % 3)));
  for (const key of inHand === 5 ? '245' : 's1') await page.keyboard.press(key);
  if (hasCentre && !needsButton) return;
  await expect(page.locator('[data-test=confirm]')).toHaveAttribute('aria-disabled', 'false');
  await page.keyboard.press('Enter');
}
