// How the time of loading, a move and an undo grows with a Labyrinth record's length.
import type { CallName } from '@shared/ipc';
import { Random } from '../../src-main/base/random';
import { textTable } from '../../src-main/base/text-table';
import type { Match } from '../../src-main/match/match';
import { ms } from '../bench/statistics';
import { sampleGame } from '../drive/records';
import { openApp, storedGames, type App } from './support/app';
import { inTime, type Drill } from './support/drill';
import { homeWith, store } from './support/home';
import { addVariations, playOnAtRandom, textOf } from './support/samples';
import { ScreenCheck } from './support/screen';

/** About what two good players need for twelve treasures each. */
const USUAL_MOVES = 60;
const FACTORS = [1, 10, 100];
const MOVES_A_VARIATION = 30;

function longGame(moves: number, random: Random): Match {
  const game = sampleGame({ game: 'labyrinth', seed: random.below(2 ** 30) });
  while (game.present.at < moves) playOnAtRandom(game, random);
  return game;
}

/** In the page: the time from a call until the frame with the new cursor is painted. */
async function timeCall({ name, json }: { name: CallName; json: string }): Promise<number> {
  const cursor = () => document.querySelector<HTMLElement>('[data-cursor]')?.dataset.cursor;
  const [before, began] = [cursor(), performance.now()];
  const reply = await window.spieltisch.call(name, json);
  if ('refusal' in JSON.parse(reply)) throw new Error(`${name} ${json} is refused: ${reply}`);
  while (cursor() === before) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

async function timeOnce(app: App, text: string, isStudied: boolean): Promise<Record<string, number>> {
  const { page } = app;
  const time = (name: CallName, args: object) =>
    inTime(name, page.evaluate(timeCall, { name, json: JSON.stringify(args) }));
  const id = store(app.home, text);
  const loading = await time('continueGame', { id });
  if (isStudied) {
    await page.keyboard.press('a');
    await page.locator('[data-test=lines] li').first().waitFor();
  }
  const turn = await page.evaluate(() => {
    const table = window.received.game?.table;
    return { revision: table?.revision, move: table?.legal[0] };
  });
  return { loading, move: await time('play', turn), undo: await time('control', { action: 'undo' }) };
}

/** With no stored game left, whose listing would take main's time. */
async function clearTable(app: App): Promise<void> {
  await app.call('closeGame', null);
  for (const { id } of await storedGames(app)) await app.call('discardGame', { id });
  await app.page.locator('.stored[aria-busy=false]').waitFor({ state: 'attached' });
}

export const length: Drill = {
  count: 5,
  unit: 'repeats',
  async run({ machine, count, seed, fault }) {
    const app = await openApp(machine, homeWith(machine, {}));
    await app.page.emulateMedia({ reducedMotion: 'reduce' });
    const check = new ScreenCheck(app);
    const random = new Random(seed);
    const games = FACTORS.map((factor) => longGame(factor * USUAL_MOVES, random));
    const rows = [['', ...FACTORS.map((factor) => `${factor * USUAL_MOVES} moves`), '10 : 1', '100 : 10']];

    for (const isStudied of [false, true]) {
      if (isStudied) for (const game of games) addVariations(game, game.present.at / MOVES_A_VARIATION, random, false);
      const timings = games.map((): Record<string, number>[] => []);
      // The lengths take turns, so that a busy spell of the machine hits all. The first round warms up.
      for (let repeat = 0; repeat <= count; repeat++) {
        for (const [i, game] of games.entries()) {
          const timing = await timeOnce(app, textOf(game), isStudied);
          if (repeat > 0) timings[i].push(timing);
          else for (const what of (await check.differences()) ?? ['No table is shown.']) fault(what, app.home);
          await clearTable(app);
        }
      }
      for (const action of Object.keys(timings[0][0])) {
        // The best time, since a busy machine only ever adds to it.
        const times = timings.map((repeats) => Math.min(...repeats.map((timing) => timing[action])));
        const ratios = times.slice(1).map((time, i) => time / times[i]);
        const name = isStudied ? `${action}, studied` : action;
        rows.push([name, ...times.map(ms), ...ratios.map((ratio) => ratio.toFixed(1))]);
        if (ratios.some((ratio, i) => ratio > FACTORS[i + 1] / FACTORS[i]))
          fault(`“${name}” grows faster than the length.`);
      }
    }
    for (const what of [...app.takeErrors(), ...(await app.takeProblems())]) fault(what);
    await app.quit();
    console.log(textTable(rows));
  },
};
