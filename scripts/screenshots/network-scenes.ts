import { once } from 'node:events';
import { join } from 'node:path';
import { range } from '../../src-main/base/lists';
import { entrant, spieltisch } from '../drive/command';
import { answerDialogs, clickMenu } from '../drive/launch';
import { NAMES } from '../drive/records';
import { DAY_SCENES } from './day-scenes';
import { invitations } from './device-scenes';
import { both, click, home, wait, type Scene } from './stage';

/** On the loopback address, so that the picture shows nothing of the machine that took it. */
const hostForm: Scene = async (stage) => {
  await both(both(home, click('[data-test=network]')), click('input[value=local]'))(stage);
  await stage.page.locator('.fields select').first().selectOption('127.0.0.1');
  for (const [i, text] of ['Abend', NAMES[0]].entries()) await stage.page.locator('input[type=text]').nth(i).fill(text);
  await click('main h1')(stage);
};

export const lobby: Scene = both(both(hostForm, click('button[type=submit]')), ({ page }) =>
  page.locator('[data-test=member]').waitFor(),
);

/** Two games against a bot in another process. */
const series: Scene = async (stage) => {
  const { page } = stage;
  await hostForm(stage);
  await page.locator('select:has(option[value=casual])').selectOption('casual');
  await page.locator('input[type=radio][value="0"]').check();
  await page.locator('button[type=submit]').click();
  const [server, secret] = await Promise.all(
    ['server', 'secret'].map((key) => page.locator(`[data-test=${key}]`).innerText()),
  );
  const seat = ['--server', server, '--secret', secret, '--room', 'Abend', '--name', NAMES[1]];
  spieltisch(stage.home, 'join', ...seat, '--bot', 'casual', '--games', '2', '--pause-ms', '300');
  await page.locator('[data-test=member]').nth(1).waitFor();
  await page.locator('.button.primary').click();
  await page.locator('[data-activity=finished]').waitFor({ timeout: 60_000 });
};

const standings =
  (entrants: number): Scene =>
  async (stage) => {
    const folder = join(stage.home, 'SoPra');
    const bots = range(entrants).map((i) => entrant(`Team ${i + 1}`, ((i * 7) % entrants) / entrants));
    await once(spieltisch(stage.home, 'tournament', ...bots, '--deals', '3', '--jobs', '2', '--out', folder), 'exit');
    await home(stage);
    await answerDialogs(stage, folder);
    await clickMenu(stage, 'board');
    await stage.page.locator('[data-test=played]').waitFor();
  };

export const NETWORK_SCENES: Record<string, Scene> = {
  'network-form': hostForm,
  'network-lobby': lobby,
  'network-end': series,
  'network-rematch': both(click('[data-test=rematch]'), wait(2500)),
  'network-report': both(({ page }) => page.locator('[data-activity=finished]').waitFor(), click('[data-test=match]')),
  'device-invitations': invitations,
  'standings-16': standings(16),
  ...DAY_SCENES,
};
