// The files that the app reads beside the games: the summary, a change to a player, the settings and the defaults.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Random } from '../../../src-main/base/random';
import { storeHistory } from '../../drive/history';
import { giveToUser } from '../../drive/packaged';
import { openApp, storedGames, type App } from '../support/app';
import { CRASH, lasting, PATIENCE_MS } from '../support/drill';
import { autosavesIn, homeWith, profileIn, recordsIn } from '../support/home';
import { mutatedJson } from './mutate';
import type { Part } from './part';

const GAMES = 4;
const DEFAULTS = { language: 'fr', relay: '127.0.0.1:9', bots: [{ name: 'Tutor', command: 'true' }] };
const CHANGE = { version: 1, at: 2e12, from: 'Jonas', to: 'Yuki' };

/** Visits each screen that draws from these files. */
async function faultsOnVisit(app: App): Promise<string[]> {
  const { page } = app;
  const wrong = await lasting(async () => {
    const sound = (await storedGames(app)).filter(({ problem }) => problem === null);
    return sound.length === GAMES ? [] : [`${sound.length} of ${GAMES} games are listed.`];
  }, PATIENCE_MS);
  for (const [button, screen] of [
    ['players', '.players[aria-busy=false]'],
    ['new-game', '.setup'],
    ['network', '.network'],
  ]) {
    await page.locator(`[data-test=${button}]`).dispatchEvent('click');
    await page.locator(screen).waitFor();
    await page.locator('[data-test=back]').dispatchEvent('click');
  }
  const alerts = await page.getByRole('alert').allTextContents();
  return [...wrong, ...alerts.filter((text) => CRASH.test(text)), ...app.takeErrors()];
}

export const sideFiles: Part = async ({ machine, count, seed, fault }, _, outcomes) => {
  const home = homeWith(machine, {});
  const [summary, defaults] = [join(home, '.cache/spieltisch/games-summary.json'), join(home, 'defaults.json')];
  const settings = join(profileIn(home), 'settings.json');
  storeHistory(profileIn(home), GAMES);
  giveToUser(home);
  const first = await openApp(machine, home);
  await first.call('setPreferences', { theme: 'dark' });
  await lasting(() => (existsSync(summary) ? [] : [summary]), PATIENCE_MS);
  await first.quit();
  const originals = Object.entries({
    [summary]: JSON.parse(readFileSync(summary, 'utf8')),
    [settings]: JSON.parse(readFileSync(settings, 'utf8')),
    [defaults]: DEFAULTS,
    [join(profileIn(home), 'players/change.json')]: CHANGE,
  });

  // A start is slow, so each has all four damaged.
  for (let number = 0; number < count; number += originals.length) {
    originals.forEach(([path, original], i) => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, mutatedJson(original, new Random(seed, number + i)));
    });
    giveToUser(home);
    const app = await openApp(machine, home, [], { SPIELTISCH_DEFAULTS: defaults });
    const wrong = await faultsOnVisit(app).catch((error) => [String(error)]);
    outcomes.add((await app.page.getByRole('alert').count()) > 0 ? 'starts with a notice' : 'starts without');
    await app.quit();
    if (recordsIn(autosavesIn(home)).length !== GAMES) wrong.push('A game is gone.');
    for (const what of wrong) fault(`Files ${number + 1} to ${number + originals.length}: ${what}`, home);
  }
  rmSync(home, { recursive: true });
};
