import { both, click, home, type Scene } from './stage';

const ROWS = ['4 7* 15 24 42 48 55 3', '60 12 33 41 20 29 64 9', '18 26 5 37 50 66 22 11'];

/** Three players with two sanctuaries each. */
export const filledPad: Scene = async (stage) => {
  const { page } = stage;
  await both(home, click('[data-test=pad]'))(stage);
  await click('[data-test=add-player]')(stage);
  for (const [seat, row] of ROWS.entries()) {
    const player = page.locator('[data-test=pad-player]').nth(seat);
    await player.locator('.who input').fill(['Anna', 'Ben', 'Clara'][seat]);
    await player.locator('.place input').first().fill(row);
    await player.locator('[data-test=add-sanctuary]').click();
    for (const colour of ['blue', 'grey']) {
      await page.locator(`[data-filter=${colour}]`).click();
      await page.locator('dialog [data-piece]').nth(seat).click();
    }
    await page.locator('[data-test=done]').click();
  }
};

export const PAD_SCENES: Record<string, Scene> = {
  'real-rows': filledPad,
  'real-picker': both(click('[data-test=add-sanctuary]'), click('[data-filter=grey]')),
  'real-scores': both(click('[data-test=score]'), ({ page }) =>
    page.locator('[data-test=winner]').waitFor({ timeout: 90_000 }),
  ),
  'real-start': click('[data-test=back]'),
};
