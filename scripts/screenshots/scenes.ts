import { largeDraw, sevenSanctuaries } from '../drive/faraway';
import { labyrinthHuddle, labyrinthRace, labyrinthWithinReach } from '../drive/labyrinth';
import { LEARNING_SCENES } from './learning-scenes';
import { NETWORK_SCENES } from './network-scenes';
import { both, click, home, menu, opened, table, wait, type Scene, type Stage } from './stage';
import { PAD_SCENES } from './pad-scenes';
import { STUDY_SCENES } from './study-scenes';
import { TABLE_SCENES } from './table-scenes';
import { VARIANT_SCENES } from './variant-scenes';
import { PLAYER_SCENES } from './player-scenes';

/** All cards of the base game, gathered from the table and both decks. */
async function cardSheet({ page }: Stage) {
  const faces = new Map<string, string>();
  for (const key of ['r', 'h']) {
    await page.keyboard.press(key);
    await page.locator('dialog .card').first().waitFor();
    const cards = await page
      .locator('.card')
      .evaluateAll((all) =>
        all.map((card) => [card.querySelector('img')?.src ?? '', card.firstElementChild?.outerHTML ?? '']),
      );
    for (const [picture, html] of cards) faces.set(picture, html);
    await page.keyboard.press('Escape');
  }
  await page.evaluate(
    (html) => {
      const sheet = Object.assign(document.createElement('div'), { innerHTML: html });
      sheet.style.cssText =
        'position: fixed; inset: 0; z-index: 9; display: flex; flex-wrap: wrap; gap: .3rem; align-content: center; padding: 1rem; background: #11171d';
      for (const face of sheet.children) (face as HTMLElement).style.height = '5.4rem';
      document.body.append(sheet);
      addEventListener('keydown', () => sheet.remove(), { once: true });
    },
    [...faces.values()].join(''),
  );
}

export const SCENES: Record<string, Scene> = {
  'start-empty': home,
  setup: both(click('[data-test=new-game]'), async ({ page }) => {
    await page.locator('input[type=radio][value="4"]').click();
    await page.locator('select.who').last().selectOption('master');
  }),
  'faraway-2': table({ seed: 8, moves: 22 }, 's', '2'),
  'faraway-2-first': table({ bots: [null, 'random'] }),
  'faraway-3-secret': table({ players: 3, moves: 25, seed: 3 }, '1'),
  'faraway-4-zoom': both(table({ players: 4, moves: 45, seed: 5 }), ({ page }) =>
    page.locator('.moving .row .card').first().hover(),
  ),
  'faraway-2-consequence': both(table({ seed: 8, moves: 12, bots: [null, 'casual'] }), ({ page }) =>
    page.locator('.moving .hand button').nth(1).hover(),
  ),
  'faraway-2-plan': both(table({ seed: 8, moves: 8, bots: [null, 'casual'] }, 'e'), async ({ page }) => {
    for (const card of ['.moving .hand', '.centre', '.coming [data-round="4"]', '.supply .run'])
      await page.locator(card).locator('button.card').first().click();
    await page.mouse.move(0, 0);
  }),
  'faraway-3-alone': table({ players: 3, moves: 36, seed: 5, bots: [null, 'casual', 'casual'] }),
  'faraway-4-alone': table({ players: 4, moves: 48, seed: 5, bots: [null, 'casual', 'casual', 'casual'] }),
  'faraway-6-keep': table({ players: 6, options: { advanced: true }, moves: 2 }, '1', '3'),
  'faraway-6-scores': table({ players: 6, moves: 80, seed: 2, bots: [null, null, null, null, null, 'random'] }, 'f'),
  'faraway-6-round-8': table({ players: 6, moves: 92, seed: 2 }, 'f'),
  'faraway-2-seven': opened(() => sevenSanctuaries({})),
  'faraway-6-seven': opened(() => sevenSanctuaries({ players: 6 })),
  'faraway-6-draw': opened(() => largeDraw({ players: 6 }, 11)),
  'faraway-regions': table({ players: 3, moves: 7 }, 'r'),
  'faraway-sanctuaries': table({ players: 3 }, 'h'),
  'faraway-way-back': both(table({ players: 3, moves: 99, seed: 4 }), async ({ page }) => {
    await page.locator('[data-test=way-back]').click();
    for (let i = 0; i < 13; i++) await page.keyboard.press('n');
    await page.waitForTimeout(800);
  }),
  'faraway-pad-2': both(table({ moves: 99, seed: 8 }), click('[data-cell="0-7"]')),
  'faraway-pad-6': both(table({ players: 6, moves: 99, seed: 2 }), click('[data-cell="2-9"]')),
  'faraway-cards': both(table({}), cardSheet),
  'labyrinth-setup': both(both(home, click('[data-game=labyrinth]')), async ({ page }) => {
    await page.locator('input[type=radio][value="4"]').click();
    await page.locator('select.who').last().selectOption('master');
  }),
  'labyrinth-2': both(table({ game: 'labyrinth', moves: 2, seed: 3, bots: [null, 'casual'] }), ({ page }) =>
    page.locator('[data-place="left 1"]').hover(),
  ),
  'labyrinth-4': both(
    opened(() => labyrinthRace({ players: 4, moves: 30 })),
    both(click('[data-place="top 3"][aria-disabled=false], [data-place="left 3"]'), ({ page }) =>
      page.locator('.reachable').last().click(),
    ),
  ),
  'labyrinth-huddle': both(opened(labyrinthHuddle), ({ page }) =>
    page.locator('[data-place][aria-disabled=true]').hover(),
  ),
  'labyrinth-short': async (stage) => {
    const { game, move } = labyrinthWithinReach([null, 'casual']);
    await opened(() => game)(stage);
    await stage.page.click(`[data-place="${move.side} ${move.index}"]`);
    await stage.page.click('[data-test=confirm]');
  },
  'labyrinth-end': opened(() => labyrinthRace({ players: 3, moves: 600 })),
  'labyrinth-rules': both(menu('rules'), ({ page }) => page.locator('.treasures').scrollIntoViewIfNeeded()),
  ...TABLE_SCENES,
  ...VARIANT_SCENES,
  ...NETWORK_SCENES,
  ...STUDY_SCENES,
  ...LEARNING_SCENES,
  ...PAD_SCENES,
  ...PLAYER_SCENES,
  rules: menu('rules'),
  watching: both(table({ players: 3, moves: 18, bots: ['master', 'casual', 'master'] }), wait(1500)),
  settings: both(menu('settings'), async ({ page }) => {
    await page.locator('dialog input[type=text]').first().fill('Greta');
    await page.locator('dialog input[type=text]').last().fill('python3 ~/bots/greta.py');
    await page.keyboard.press('Enter');
    await page.locator('.failed').first().waitFor();
  }),
  start: both(table({ players: 4, moves: 20 }, '1'), home),
};
