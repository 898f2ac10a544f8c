// Random input, in rounds that each begin at a scene of their own.
import { LANGUAGES } from '@shared/language';
import { PUZZLE_LEVELS } from '@shared/learning';
import { TEXT_SIZES, THEMES } from '@shared/settings';
import { Random } from '../../../src-main/base/random';
import { freshClock } from '../../../src-main/match/clock';
import type { Match } from '../../../src-main/match/match';
import { priceAllMoves, storeHistory } from '../../drive/history';
import { labyrinthRace } from '../../drive/labyrinth';
import { giveToUser } from '../../drive/packaged';
import { sampleGame } from '../../drive/records';
import { openApp, type App } from '../support/app';
import { inTime, Tally, type Drill } from '../support/drill';
import { homeWith, profileIn, store } from '../support/home';
import { anyGame, textOf } from '../support/samples';
import { ScreenCheck } from '../support/screen';
import { act, PLACES } from './actions';
import { fenceIn, OUT_OF_BOUNDS } from './page';

const ACTIONS_A_ROUND = 100;
const ACTIONS_A_CHECK = 10;
const names = { person: 'Mara', bot: 'Bot' };

type Scene = (app: App, random: Random) => Promise<unknown>;

const stored =
  (game: string, who: (string | null)[], isEnding = false): Scene =>
  (app, random) => {
    const drawn = anyGame(game, who, random);
    const { seats, present } = drawn;
    drawn.seats = seats.map((seat) => (seat.bot ? { ...seat, thinkMs: 300 } : seat));
    if (random.below(3) === 0) drawn.clock = freshClock({ per: 'turn', ms: 15_000 }, seats.length);
    while (isEnding && present.toMove !== null) drawn.play(random.pick(present.rules.legal(present.state)));
    if (isEnding) present.back();
    return app.call('continueGame', { id: store(app.home, textOf(drawn)) });
  };

const puzzle =
  (game: string, themes: string[]): Scene =>
  (app, random) =>
    app.call('startPuzzle', { game, theme: random.pick(themes), level: random.pick(PUZZLE_LEVELS.slice(0, 2)), names });

/** Random input finds the way through a review to an exercise only by luck. */
const exercise =
  (finishedGame: (seed: number) => Match): Scene =>
  async (app, random) => {
    const game = finishedGame(random.below(2 ** 30));
    priceAllMoves(game, 5);
    await app.call('continueGame', { id: store(app.home, textOf(game)) });
    await app.page.locator('[data-cursor]').waitFor();
    await app.page.keyboard.press('a');
    await app.page.getByRole('slider').waitFor();
    await app.call('review', { action: 'look' });
    await app.call('startExercise', { index: game.present.at - 4, way: random.pick(['try', 'show'] as const) });
  };

const afterClick =
  (selector: string): Scene =>
  ({ page }) =>
    page.locator(selector).first().click();

/** Their number shares no factor with that of the languages, so each comes in each. */
const SCENES: Record<string, Scene> = {
  'Faraway with people': stored('faraway', [null]),
  'Labyrinth with people': stored('labyrinth', [null]),
  'Faraway with bots': stored('faraway', [null, null, 'regular', 'master']),
  'Labyrinth with bots': stored('labyrinth', [null, null, 'casual', 'master']),
  'the last turn of Faraway': stored('faraway', [null], true),
  'closed hands': (app, random) => {
    const game = sampleGame({
      players: 3,
      seed: random.below(2 ** 30),
      options: { advanced: false, variants: ['closed'] },
    });
    return app.call('continueGame', { id: store(app.home, textOf(game)) });
  },
  'the Faraway lesson': (app) => app.call('startLesson', { game: 'faraway', names }),
  'the Labyrinth lesson': (app) => app.call('startLesson', { game: 'labyrinth', names }),
  'a Faraway puzzle': puzzle('faraway', ['win', 'lead']),
  'a Labyrinth puzzle': puzzle('labyrinth', ['route', 'block']),
  'a Faraway exercise': exercise((seed) => sampleGame({ seed, moves: 99 })),
  'a Labyrinth exercise': exercise((seed) => labyrinthRace({ seed, moves: 600 })),
  'the deal of the day': (app) => app.call('startDaily', { game: 'faraway', names }),
  'the players': afterClick('[data-test=players]'),
  'the set-up': afterClick('[data-test=new-game]'),
  'the start screen': async () => undefined,
};

/** The bots wait meanwhile, or the table would never come to rest. */
async function differencesAtRest(app: App, check: ScreenCheck): Promise<string[] | null> {
  const hasBots = await app.page.evaluate(() => {
    const table = window.received.game?.table;
    return table && table.activity !== 'paused' && table.people.length < table.seats.length;
  });
  if (hasBots) await app.reply('control', { action: 'pause' });
  const differences = await check.differences();
  if (hasBots) await app.reply('control', { action: 'resume' });
  return differences;
}

async function takeAlerts({ page }: App): Promise<string[]> {
  const alerts = await page.evaluate(() => {
    for (const button of document.querySelectorAll<HTMLElement>('.notice.problem button')) button.click();
    return window.alerts.splice(0);
  });
  return alerts.map((text) => `The window complains: ${text}`);
}

async function toStartScreen(app: App): Promise<void> {
  await app.call('closeGame', null);
  await app.page.waitForFunction(
    () => {
      document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
      document.querySelector<HTMLElement>('main:not(.start) [data-test=back]')?.click();
      return document.querySelector('.start') && !document.querySelector('dialog[open]');
    },
    null,
    { polling: 30 },
  );
}

export const monkey: Drill = {
  count: 4800,
  unit: 'actions',
  async run({ machine, count, seed, fault }) {
    const home = homeWith(machine, {});
    storeHistory(profileIn(home));
    giveToUser(home);
    const app = await openApp(machine, home);
    await app.page.emulateMedia({ reducedMotion: 'no-preference' });
    await app.page.evaluate(fenceIn, OUT_OF_BOUNDS);
    // Where the sandbox is forbidden, the app says so at its start.
    await takeAlerts(app);
    const [check, tally] = [new ScreenCheck(app), new Tally()];
    const scenes = Object.entries(SCENES);

    for (let round = 0; round * ACTIONS_A_ROUND < count; round++) {
      const random = new Random(seed, round);
      const [scene, begin] = scenes[round % scenes.length];
      await toStartScreen(app);
      await app.call('setPreferences', {
        language: LANGUAGES[round % LANGUAGES.length],
        speed: random.pick(['fast', 'instant']),
        theme: random.pick(THEMES),
        textSize: random.pick(TEXT_SIZES),
      });
      await begin(app, random);
      const trail: string[] = [];
      while (trail.length < Math.min(ACTIONS_A_ROUND, count - round * ACTIONS_A_ROUND)) {
        trail.push(await inTime('The page', act(app.page, random, tally)));
        if (trail.length % ACTIONS_A_CHECK !== 0) continue;
        const differences = await differencesAtRest(app, check);
        tally.add('screens compared', Number(differences !== null));
        for (const what of [...(differences ?? []), ...app.takeErrors(), ...(await takeAlerts(app))]) {
          const last = trail.slice(-ACTIONS_A_CHECK).join(' | ');
          fault(`Round ${round + 1} (${scene}), action ${trail.length}: ${what}\n  After: ${last}`, app.home);
        }
      }
    }
    await app.quit();
    console.log(String(tally));
    const missed = Object.keys(PLACES).filter((place) => tally.of(place) === 0);
    if (count >= monkey.count && missed.length > 0) fault(`The monkey never reached: ${missed.join(', ')}.`);
  },
};
