// SIGKILL in the middle of play and saving.
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { CallName } from '@shared/ipc';
import type { TableSnapshot } from '@shared/table';
import { english } from '@shared/translate';
import { Random } from '../../src-main/base/random';
import type { Match } from '../../src-main/match/match';
import { isLeftover } from '../../src-main/storage/write-file';
import { stepsTo } from '../../src-main/match/lines';
import { giveToUser, type Machine } from '../drive/packaged';
import { openApp, storedGames, type App } from './support/app';
import { inTime, lasting, Tally, type Drill, type Run } from './support/drill';
import { autosavesIn, gameIn, homeWith, profileIn, recordsIn } from './support/home';
import { endAll, processesOf } from './support/processes';
import { anyGame, textOf } from './support/samples';

const KILLS_A_HOME = 10;
const AIMS = ['at random', 'at an autosave', 'at random', 'at a Save', 'as a move is shown'] as const;
const LONGEST_AIM_MS = 1500;
const PARTING_MS = 5000;
/** It neither answers nor reads, so only the app's watcher can end it. */
const DEAF_BOT = `echo '{"type":"ready","protocol":1}'; while :; do sleep 0.2; done`;

/** A position that the window got, or that it was told is saved in the user's file. */
type Seen = Pick<TableSnapshot, 'cursor' | 'view' | 'activity'> & { kind: 'shown' | 'saved'; moves: unknown[] };

/** In the page: plays, goes back, and saves as fast as main answers, and prints each position. */
function playOn({ dice, hasFile }: { dice: number[]; hasFile: boolean }): void {
  const tell = (kind: Seen['kind'], { cursor, view, activity, timeline }: TableSnapshot) =>
    console.log(JSON.stringify({ kind, cursor, view, activity, moves: timeline.moves.map(({ move }) => move) }));
  const call = async (name: CallName, args: object) =>
    'answer' in JSON.parse(await window.spieltisch.call(name, JSON.stringify(args)));
  let thrown = 0;
  const below = (limit: number) => Math.floor(dice[thrown++ % dice.length] * limit);

  window.spieltisch.listen((json) => {
    const { game } = JSON.parse(json);
    if (game) tell('shown', game.table);
  });
  void (async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 15));
      const table = window.received.game?.table;
      if (!table) continue;
      const { activity, revision, legal, cursor, timeline } = table;
      if (hasFile && below(4) === 0) {
        if (await call('save', { askWhere: false })) tell('saved', table);
      } else if (activity === 'finished' || below(activity === 'bot' ? 25 : 8) === 0)
        await call('seek', { line: timeline.line, cursor: below(cursor) });
      else if (activity === 'paused') await call('control', { action: 'resume' });
      else if (activity === 'person') await call('play', { revision, move: legal[below(legal.length)] });
    }
  })();
}

/** A move that was still secret is null in the window. With closed hands, its view may be one seat's. */
const holds = ({ seats, present }: Match, { cursor, moves, view }: Seen) =>
  present.tree.lines.some(({ last }) => {
    const steps = stepsTo(last).slice(0, cursor);
    return (
      steps.length === cursor &&
      steps.every(({ move }, i) => moves[i] === null || isDeepStrictEqual(moves[i], move)) &&
      [null, ...seats.keys()].some(
        (seat) =>
          JSON.stringify(present.rules.view(steps.at(-1)?.after ?? present.stateAt(0), seat)) === JSON.stringify(view),
      )
    );
  });

const leftoversIn = (folder: string) => readdirSync(folder).filter(isLeftover);

/** Without a pause, since a write lasts only a few milliseconds. */
function awaitWrite(folder: string): void {
  const [old, deadline] = [leftoversIn(folder).length, performance.now() + LONGEST_AIM_MS];
  while (leftoversIn(folder).length <= old && performance.now() < deadline);
}

function newHome(machine: Machine): string {
  const home = homeWith(machine, { speed: 'instant', bots: [{ name: 'deaf', command: 'sh "$HOME/deaf.sh"' }] });
  writeFileSync(join(home, 'deaf.sh'), DEAF_BOT);
  return home;
}

function newRecord(path: string, random: Random): void {
  const bot = random.pick(['master', 'master', 'casual', 'random', 'deaf', null]);
  const game = anyGame(random.pick(['faraway', 'labyrinth']), [null], random);
  const { seats } = game;
  // One bot at most, since each takes a core to start.
  const botSeat = random.below(seats.length);
  game.seats = seats.map(({ name }, seat) =>
    seat === botSeat && bot ? { name, bot, thinkMs: random.pick([30, 9000]) } : { name, bot: null },
  );
  writeFileSync(path, textOf(game));
  giveToUser(path);
}

async function restart({ machine }: Run, home: string, file: string | null, wrong: string[]): Promise<App> {
  const app = await openApp(machine, home, file ? [file] : []);
  const stored = await storedGames(app);
  wrong.push(...stored.flatMap(({ problem }) => (problem ? english(problem) : [])));
  const games = new Set(recordsIn(autosavesIn(home)).map((path) => gameIn(path).id));
  if (stored.length !== games.size) wrong.push('The start screen leaves out a game.');
  if (!file) await app.call('continueGame', { id: stored[0].id });
  return app;
}

function lossesIn(home: string, file: string | null, seen: Seen[]): string[] {
  const wrong: string[] = [];
  const games = new Map<string, Match>();
  JSON.parse(readFileSync(join(profileIn(home), 'settings.json'), 'utf8'));
  for (const path of [...recordsIn(autosavesIn(home)), ...recordsIn(home)]) {
    try {
      games.set(path, gameIn(path));
    } catch (error) {
      wrong.push(`${path} is unreadable: ${error}`);
    }
  }
  const lost = seen.find((position) =>
    [...games].every(([path, game]) => (position.kind === 'saved' && path !== file) || !holds(game, position)),
  );
  return lost ? [...wrong, `Move ${lost.cursor} was ${lost.kind}, and is lost: ${JSON.stringify(lost.moves)}`] : wrong;
}

async function killOnce(run: Run, home: string, number: number, tally: Tally): Promise<string[]> {
  const random = new Random(run.seed, number);
  const aim = AIMS[number % AIMS.length];
  const goesOn = aim !== 'at a Save' && recordsIn(autosavesIn(home)).length > 0 && random.below(3) === 0;
  const file = goesOn ? null : join(home, `game ${number}.spieltisch`);
  if (file) newRecord(file, random);
  const wrong: string[] = [];
  const app = await restart(run, home, file, wrong);
  const { page, child } = app;
  const folders = { 'hit an autosave': autosavesIn(home), 'hit a Save': home };
  const oldLeftovers = Object.values(folders).flatMap(leftoversIn);

  const seen: Seen[] = [];
  let isArmed = false;
  page.on('console', (message) => {
    if (message.type() !== 'log') return;
    seen.push(JSON.parse(message.text()));
    if (isArmed && seen.at(-1)?.kind === 'shown') child.kill('SIGKILL');
  });
  const [gone, closed] = [once(child, 'exit'), new Promise((resolve) => page.on('close', resolve))];
  await page.evaluate(playOn, { dice: Array.from({ length: 997 }, () => random.fraction()), hasFile: file !== null });
  await sleep(100 + random.below(700));
  isArmed = aim === 'as a move is shown';
  if (isArmed) await Promise.race([gone, sleep(LONGEST_AIM_MS)]);
  else if (aim !== 'at random') awaitWrite(aim === 'at a Save' ? home : autosavesIn(home));
  child.kill('SIGKILL');
  await gone;

  const survivors = await lasting(() => processesOf(run.machine), PARTING_MS);
  endAll(survivors);
  // Not before: a survivor would hold the debugger's socket open, and so be waited for.
  await inTime('The page', closed);
  tally.add(`aimed ${aim}`);
  tally.add('positions shown', seen.filter(({ kind }) => kind === 'shown').length);
  tally.add('Saves confirmed', seen.filter(({ kind }) => kind === 'saved').length);
  tally.add('with a bot to move', Number(seen.at(-1)?.activity === 'bot'));
  for (const [hit, folder] of Object.entries(folders))
    tally.add(hit, Number(leftoversIn(folder).some((name) => !oldLeftovers.includes(name))));
  return [
    ...wrong,
    ...app.takeErrors(),
    ...survivors.map(({ command }) => `Still running: ${command}`),
    ...lossesIn(home, file, seen),
  ];
}

export const kills: Drill = {
  count: 200,
  unit: 'kills',
  async run(run) {
    const tally = new Tally();
    for (let first = 0; first < run.count; first += KILLS_A_HOME) {
      const home = newHome(run.machine);
      for (let number = first; number < Math.min(run.count, first + KILLS_A_HOME); number++)
        for (const what of await killOnce(run, home, number, tally)) run.fault(`Kill ${number + 1}: ${what}`, home);
      rmSync(home, { recursive: true });
    }
    console.log(String(tally));
    if (tally.of('positions shown') === 0) run.fault('No move was made, so nothing was tested.');
  },
};
