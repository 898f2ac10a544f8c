// Bot games one after another in one window.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright';
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { textTable } from '../../src-main/base/text-table';
import { rulesOf } from '../../src-main/games/lookup';
import { codeOf } from '../../src-main/record/deal-code';
import { median } from '../bench/statistics';
import type { Machine } from '../drive/packaged';
import { openApp, type App } from './support/app';
import { Tally, type Drill } from './support/drill';
import { homeWith, savedGame } from './support/home';
import { mainHeap } from './support/inspector';
import { privateMegabytes, processesOf } from './support/processes';

const SAMPLES = 20;
/** Until then the start screen's list of finished games and the caches of pictures and code fill up. */
const WARM_UP = 0.2;
const MB = 2 ** 20;

/** Each gauge with how much it may grow. Allocators keep and return whole processes' memory in large steps. */
const MOST_RATIO = {
  'main heap, MB': 1.1,
  'main private, MB': 1.25,
  'page heap, MB': 1.1,
  'all private, MB': 1.25,
  'DOM nodes': 1.05,
  listeners: 1.05,
  'main descriptors': 1.05,
  processes: 1,
};
type Sample = Record<keyof typeof MOST_RATIO, number>;

async function measure(machine: Machine, app: App, page: CDPSession): Promise<Sample> {
  await app.call('closeGame', null);
  await app.page.locator('.stored[aria-busy=false]').waitFor();
  // The last cards land, and the bots end.
  await sleep(600);
  await page.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await page.send('Memory.getDOMCounters');
  const processes = processesOf(machine);
  return {
    'main descriptors': readdirSync(`/proc/${app.child.pid}/fd`).length,
    'main heap, MB': (await mainHeap(app)) / MB,
    'main private, MB': privateMegabytes(app.child.pid ?? 0),
    'page heap, MB': (await page.send('Runtime.getHeapUsage')).usedSize / MB,
    'all private, MB': sum(processes.map(({ pid }) => privateMegabytes(pid))),
    'DOM nodes': nodes,
    listeners: jsEventListeners,
    processes: processes.length,
  };
}

async function playGame(app: App, number: number, random: Random): Promise<void> {
  const rules = rulesOf(number % 2 ? 'labyrinth' : 'faraway');
  const options = number % 2 ? { cards: 3 } : { advanced: number % 4 === 0 };
  const bots = ['casual', number % 5 === 0 ? 'master' : random.pick(['casual', 'random'])];
  const seats = bots.map((bot, seat) => ({ name: `Bot ${seat + 1}`, bot, thinkMs: bot === 'master' ? 20 : 9000 }));
  const plan = { game: rules.id, seats, randomOrder: false, options };
  const lastId = await app.page.evaluate(() => window.received.game?.id);
  await app.call('newGameFromCode', { plan, code: codeOf(rules, rules.deal(seats.length, options, random)) });
  await app.page.waitForFunction((last) => window.received.game?.id !== last, lastId, { polling: 30 });
  await app.finished();
}

/** By least squares, for each step from one value to the next. */
function slopeOf(values: number[]): number {
  const offsets = range(values.length).map((i) => i - (values.length - 1) / 2);
  return sum(offsets.map((offset, i) => offset * values[i])) / sum(offsets.map((offset) => offset ** 2));
}

export const memory: Drill = {
  count: 200,
  unit: 'games',
  async run({ machine, count, seed, fault }) {
    const app = await openApp(machine, homeWith(machine, { speed: 'instant' }), ['--inspect=0']);
    await app.page.emulateMedia({ reducedMotion: 'no-preference' });
    const page = await app.page.context().newCDPSession(app.page);
    const gamesASample = Math.ceil(count / SAMPLES);
    const samples: Sample[] = [];
    const tally = new Tally();
    for (let number = 1; number <= count; number++) {
      await playGame(app, number, new Random(seed, number));
      tally.add('moves', savedGame(app.home).present.at);
      for (const what of [...app.takeErrors(), ...(await app.takeProblems())]) fault(`Match ${number}: ${what}`);
      if (number % gamesASample === 0 && number >= count * WARM_UP) samples.push(await measure(machine, app, page));
    }
    await app.quit();

    const quarter = Math.ceil(samples.length / 4);
    const rows = Object.entries(MOST_RATIO).map(([gauge, most]) => {
      const values = samples.map((sample) => sample[gauge as keyof Sample]);
      const [early, late] = [values.slice(0, quarter), values.slice(-quarter)].map(median);
      if (!(late / early <= most)) fault(`“${gauge}” grows: ${values.map((value) => value.toFixed(1)).join(' ')}`);
      const slope = (100 * slopeOf(values)) / gamesASample;
      return [gauge, early.toFixed(1), late.toFixed(1), (late / early).toFixed(2), slope.toFixed(2)];
    });
    console.log(`${tally}\n${textTable([['', 'early', 'late', 'ratio', 'slope per 100 games'], ...rows])}`);
  },
};
