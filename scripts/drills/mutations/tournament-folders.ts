// A tournament's folder with one file damaged: all through `--merge`, and some on the projector.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../src-main/base/random';
import { openApp } from '../support/app';
import { CRASH, inTime } from '../support/drill';
import { startCommand } from './command';
import { mutatedJson } from './mutate';
import type { Part } from './part';

const IN_WINDOW_EVERY = 10;

export const tournamentFolders: Part = async ({ machine, count, seed, fault }, { home }, outcomes) => {
  const folder = join(home, 'cup');
  const tournament = (...args: string[]) =>
    inTime('tournament', startCommand(machine, home, ['tournament', ...args]).ended);
  await tournament('random', 'casual', 'novice', '--deals', '1', '--out', folder);
  const games = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /^games.*\./.test(name));

  async function onProjector(): Promise<string[]> {
    const app = await openApp(machine, home, [folder]);
    await app.page.locator('.board, [role=alert]').first().waitFor();
    const alerts = await app.page.getByRole('alert').allTextContents();
    await app.quit();
    outcomes.add('also in the window');
    return [...alerts.filter((text) => CRASH.test(text)), ...app.takeErrors()];
  }

  for (let number = 0; number < count; number++) {
    const random = new Random(seed, number);
    const path = join(folder, random.below(2) ? 'tournament.json' : random.pick(games));
    const original = readFileSync(path, 'utf8');
    writeFileSync(path, mutatedJson(JSON.parse(original), random));
    const { status, stderr } = await tournament('--merge', folder, '--json');
    const isClear = !CRASH.test(stderr) && (status === 0 || (status === 1 && stderr.trim() !== ''));
    outcomes.add(status !== 0 ? 'refused' : /cannot be read/.test(stderr) ? 'a game left out' : 'accepted');
    const wrong = isClear ? [] : [`--merge ended with ${status}: ${stderr}`];
    if (number % IN_WINDOW_EVERY === 0) wrong.push(...(await onProjector()));
    for (const what of wrong) fault(`Folder ${number + 1}, ${path}: ${what}`, folder);
    writeFileSync(path, original);
  }
};
