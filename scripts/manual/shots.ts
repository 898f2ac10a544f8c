// The screenshots that a text can name: how each comes about, what it is cut to, and what its numbers point at.
import { inTurn } from '../drive/faraway';
import { NAMES } from '../drive/records';
import { dayUnderWay } from '../screenshots/day-scenes';
import { invitations, phonesPicture } from '../screenshots/device-scenes';
import { LEARNING_SCENES } from '../screenshots/learning-scenes';
import { lobby } from '../screenshots/network-scenes';
import { PLAYER_SCENES } from '../screenshots/player-scenes';
import { SCENES } from '../screenshots/scenes';
import { both, click, home, menu, opened, table, type Scene, type Stage } from '../screenshots/stage';

/** An element, and the place in its box in shares of its width and height; or under it, just outside the picture. */
export type Mark = readonly [selector: string, x: number, y: number | 'below'];

export interface Shot {
  scene: Scene;
  /** The picture holds all of these elements. Without any, it is the whole window. */
  crop?: string[];
  /** Pixels round the crop. */
  margin?: number;
  marks?: Mark[];
  /** For a picture of something else than the window. It gives a JPEG. */
  picture?(stage: Stage, quality: number): Promise<Buffer>;
}

const AGAINST_BOT = [null, 'casual'];

const namedSeats: Scene = async ({ page }) => {
  const people = await page.locator('form li:not(:has(.who option:checked:not([value=""]))) input[type=text]').all();
  for (const [seat, field] of people.entries()) await field.fill(NAMES[seat]);
  await page.locator('form h1').click();
};

const ownBot: Scene = async ({ page }) => {
  await page.locator('dialog input[type=text]').first().fill('Greta');
  await page.locator('dialog input[type=text]').last().fill('python3 ~/bots/greta.py');
};

const barButton = (icon: string): Mark => [`header > button:has(.lucide-${icon})`, 0.5, 'below'];

/** Through the set-up: a game opened from a file would put that file's path on the start screen. */
const begun =
  (game: string, players: number): Scene =>
  async (stage) => {
    await both(home, click(`[data-game=${game}]`))(stage);
    await stage.page.locator(`.count input[value="${players}"]`).click();
    await namedSeats(stage);
    await click('button[type=submit]')(stage);
    await stage.page.locator('[data-cursor]').waitFor();
  };

/** In this order: the start screen is first seen empty, and then with games, before any file is opened. */
export const SHOTS: Record<string, Shot> = {
  start: {
    scene: home,
    crop: ['.start .actions', '.start .more', '.shelf .box'],
    margin: 30,
  },
  setup: {
    scene: both(SCENES.setup, namedSeats),
    marks: [
      ['.variants', 0.96, 0.1],
      ['.count', -0.1, 0.5],
      ['form li:last-child input[type=text]', 0.85, 0.5],
      ['form li:last-child .who', 1, 0],
      ['.options', 0.32, 0.2],
      ['[data-test=deal-code]', -0.04, 0.5],
    ],
  },
  stored: {
    scene: both(
      both(both(begun('labyrinth', 2), begun('faraway', 3)), home),
      click('.start .menu > .panel button:has(.lucide-x)'),
    ),
    crop: ['.start .menu > *'],
    margin: 24,
  },
  'faraway-table': {
    scene: opened(() => inTurn({ players: 3 }, 'collect'), 's'),
    marks: [
      ['.moving .row', 0.69, 0.85],
      ['.moving .hand', 0.84, 0.5],
      ['.moving .sanctuaries', 0.6, 0.5],
      ['.moving .head', 0.9, 0.5],
      ['.order', 0.5, 1.35],
      ['.centre', 0, 0],
      ['.coming', 0.02, 0],
      ['.supply .run', 0, 0],
    ],
  },
  plan: { scene: SCENES['faraway-2-plan'], crop: ['.supply', '.moving'], margin: 4 },
  'labyrinth-table': {
    scene: SCENES['labyrinth-2'],
    marks: [
      ['[data-test=target]', 0.04, 0.1],
      ['[data-test=spare]', 0.96, 0.1],
      ['[data-place="left 1"]', 0.5, 1.05],
      ['[data-place="right 1"]', 0.5, 1.2],
      ['[data-test=confirm]', 0.06, 0.5],
      ['.labyrinth .column > :nth-child(2)', 0.5, 1.1],
    ],
  },
  bar: {
    scene: opened(() => inTurn({ players: 2, bots: AGAINST_BOT }, 'explore')),
    crop: ['.frame > header'],
    marks: [barButton('house'), ['header h1', 0.3, 'below'], ...['lightbulb', 'undo-2', 'menu'].map(barButton)],
  },

  pad: { scene: both(table({ moves: 99, seed: 8 }), click('[data-cell="0-7"]')), crop: ['.pad'] },
  settings: { scene: both(both(home, menu('settings')), ownBot), crop: ['dialog[open]'] },
  lesson: { scene: LEARNING_SCENES['learning-faraway-sanctuary'] },
  review: {
    scene: both(SCENES['study-review'], ({ page }) => page.locator('[data-test=lessons] button').first().click()),
    marks: [
      ['.strip.below', 0.5, 0.68],
      ['.strip.below .better', 0.5, -0.4],
      ['[data-test=review]', 0.92, 0.05],
      ['.frame > aside > :nth-child(2)', 0.92, 0.12],
      ['.deal', 0.92, 0.12],
    ],
  },
  devices: { scene: invitations, crop: ['dialog .head', 'dialog .seats'], margin: 0 },
  phones: { scene: home, picture: phonesPicture },
  invitation: { scene: lobby, crop: ['.lobby .invitation'] },
  players: {
    scene: PLAYER_SCENES.players,
    marks: [
      ['.players .list', 0.5, 0.5],
      ['.profile > dl', 0, 0],
      ['[data-test=opponents]', 1, 0],
      ['.profile .history', 0.15, 0.07],
    ],
  },
  // Last, since its server goes on running.
  day: { scene: dayUnderWay(24), crop: ['.day > header', '.pairing:nth-child(4)'] },
};
