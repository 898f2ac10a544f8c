import { storeHistory } from '../drive/history';
import { both, click, home, menu, seen, type Scene } from './stage';

const players = both(both(home, menu('players')), seen('.players[aria-busy=false]'));
const history: Scene = both(async (stage) => storeHistory(stage.home), players);
const setup = both(home, click('[data-test=new-game]'));
const puzzles = (game: string, theme: string) =>
  both(both(home, menu(`${game}.puzzles`)), click(`dialog input[type=radio][value=${theme}]`));
const puzzle = (game: string, theme: string) =>
  both(both(puzzles(game, theme), click('[data-level=medium]')), seen('[data-standing]'));

const advice = (game: string) =>
  both(both(both(home, menu('rules')), click(`dialog input[value=${game}]`)), click('dialog input[value=advice]'));

export const PLAYER_SCENES: Record<string, Scene> = {
  players: history,
  'players-habits': both(history, click('input[value=habits]')),
  'practice-idea': both(both(history, click('input[value=habits]')), async (stage) => {
    await click('[data-idea=timing] [data-test=practise]')(stage);
    await stage.page.locator('[data-standing]').waitFor({ timeout: 120_000 });
  }),
  'advice-faraway': advice('faraway'),
  'advice-labyrinth': advice('labyrinth'),
  'players-labyrinth': both(history, click('input[value=labyrinth]')),
  'players-merge': both(both(history, click('[data-test=rename]')), ({ page }) => page.keyboard.type('jonas')),
  'players-advice': both(both(history, setup), async ({ page }) => {
    await page.locator('input[type=radio][value="2"]').click();
    await page.locator('select.who').last().selectOption('expert');
    await page.locator('.name-field input').first().fill('Mara');
    await page.locator('[data-test=clock-choice]').selectOption({ index: 2 });
  }),
  'players-seven': both(setup, async ({ page }) => {
    await page.locator('input[type=radio][value="7"]').click();
    await page.locator('select.who').last().selectOption('regular');
  }),
  'players-clock': async (stage) => {
    await PLAYER_SCENES['players-advice'](stage);
    await both(click('button[type=submit]'), seen('[data-test=clock]'))(stage);
  },
  'practice-mistakes': puzzles('faraway', 'mistake'),
  'practice-lead': puzzle('faraway', 'lead'),
  'practice-daily': both(
    both(puzzles('faraway', 'daily'), click('[data-test=start-daily]')),
    seen('[data-test=daily]'),
  ),
  'practice-labyrinth': puzzles('labyrinth', 'route'),
  'practice-route': both(puzzle('labyrinth', 'route'), click('[data-test=solution]')),
  'practice-block': puzzle('labyrinth', 'block'),
};
