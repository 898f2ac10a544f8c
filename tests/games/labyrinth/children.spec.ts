// A child who reads nothing, and only follows rings and lights.
import { labyrinthRace } from '../../../scripts/drive/labyrinth';
import { writeGame } from '../../../scripts/drive/records';
import { cursorOf, expect, expectAccessible, INSTANT, playOn, savedGame, test } from '../../e2e/fixture';
import { bar, ringed, SMALL } from '../../e2e/lessons';

const CHILDREN = { variants: ['boxed', 'anyOrder', 'noWayHome', 'openTargets'] };

test('the guided game has pictures on every page, and is won by clicking what is ringed', async ({ start, home }) => {
  const { page } = await start({ size: SMALL, settings: { ...INSTANT, language: 'fr', textSize: 'larger' } });
  await page.locator('[data-lesson=labyrinth]').click();
  await playOn(page, async (_, cursor) => {
    await expect(bar(page).locator('.due, [data-test=task]')).toBeVisible();
    while ((await cursorOf(page)) === cursor) {
      await expect(bar(page).locator('.pictures img').first()).toBeVisible();
      expect((await bar(page).locator('p').boundingBox()).height).toBeLessThan((await bar(page).boundingBox()).height);
      const target = (await page.$('.guide .due')) ?? (await ringed(page)).asElement();
      const isLast = await target.evaluate((one) => one.matches('[data-test=confirm]'));
      await target.click();
      if (isLast) return;
    }
  });
  await expect(page.locator('[data-test=winner]')).toBeVisible();
  expect(savedGame(home).present.state.winner).toBe(0);
});

test('one seat alone gets rings that lead to a treasure whenever one can be reached', async ({ start, home }) => {
  const first = await start({ settings: INSTANT });
  await first.page.locator('[data-game=labyrinth]').click();
  await first.page.getByRole('radio', { name: 'With children' }).check();
  await first.page.getByLabel('Name of seat 1').fill('Mia');
  await first.page.getByLabel('Aids').selectOption({ index: 2 });
  await first.page.getByRole('button', { name: 'Move seat 1 down' }).click();
  await first.page.getByRole('button', { name: 'Start the game' }).click();
  await first.page.locator('[data-cursor]').waitFor();
  await first.app.close();
  expect(savedGame(home)).toMatchObject({ allowsAids: false, helped: 1, seats: [{}, { name: 'Mia' }] });

  const game = Object.assign(labyrinthRace({ options: CHILDREN }), { allowsAids: false, helped: 1 });
  const { page } = await start({ file: writeGame(home, game) });
  const rings = page.locator('[data-test=help-ring]');
  let finds = 0;
  async function turn() {
    const { rules, state, toMove } = savedGame(home).present;
    const finding = (move) => rules.play(state, move).players[toMove].finds.length > state.players[toMove].finds.length;
    const isHelped = toMove === 1 && rules.legal(state).some(finding);
    await expect(page.locator('[data-test=hint]')).toHaveCount(toMove);
    expect((await rings.count()) > 0).toBe(isHelped);
    while (await page.locator('[data-test=spare]').locator(rings).count()) await page.click('[data-test=spare]');
    await page
      .locator('[data-place][aria-disabled=false]', isHelped ? { has: rings } : {})
      .first()
      .click();
    const light = page.locator('[data-test=way-light] > circle').first();
    await expect(light).toHaveCount(Number(isHelped));
    if (isHelped) {
      const { x, y, width, height } = await light.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      finds++;
    }
    await page.click('[data-test=confirm]');
  }
  await playOn(page, turn, 10);
  await expectAccessible(page);
  expect(finds).toBeGreaterThan(2);
  expect(savedGame(home).present.state.players[1].finds).toHaveLength(finds);
});

test('no trail covers a treasure', async ({ start, home }) => {
  const game = labyrinthRace({ players: 4, moves: 4, options: CHILDREN });
  const { page } = await start({ file: writeGame(home, game), size: SMALL });
  await page.locator('[data-trail] path').first().waitFor();
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const covered = (a, b) =>
    (Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top))) /
    (a.width * a.height);
  const marks = await boxes('[data-tile]:not(.gone) .mark');
  for (const sign of await boxes('[data-trail] path'))
    for (const mark of marks) expect(covered(mark, sign)).toBeLessThan(0.02);
});
