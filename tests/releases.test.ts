// What earlier releases stored and printed. The fixtures come from those releases, and are never rewritten.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { programFor } from '../src-main/cli/program';
import { stepsTo } from '../src-main/match/lines';
import { toRecord } from '../src-main/record/write';
import { readRecord } from '../src-main/storage/record-file';
import { reviewsIn } from '../src-main/study/stored-review';
import { dealOf } from '../src-main/record/deal-code';
import { CLI, fixtureLines, fixturePath, scratch } from './support/files';
import { askingAbout } from './support/players';

const program = await programFor();
const jsonOf = (name) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

function copyOf(release) {
  const folder = scratch();
  cpSync(fixturePath(release), folder, { recursive: true });
  return folder;
}

function printed(cwd, ...args) {
  const env = { ...process.env, SPIELTISCH_HOME: scratch() };
  const { stdout } = spawnSync(process.execPath, [CLI, ...args, '--json'], { cwd, env, encoding: 'utf8' });
  return stdout.trim().split('\n').map(JSON.parse);
}

describe('version 0.1.0', () => {
  it.each(Object.entries(jsonOf('0.1.0/flags.json')))('has left %s all its flags', (name, flags) => {
    const { options } = program.commands.find((command) => command.name() === name);
    expect(options.map((option) => option.flags)).toEqual(expect.arrayContaining(flags));
  });

  it('printed nothing of a record that is now missing or different', () => {
    const files = ['faraway-v1.spieltisch', 'labyrinth-v1.spieltisch'].map(fixturePath);
    expect(printed(scratch(), 'replay', ...files)).toMatchObject(fixtureLines('0.1.0/replay.jsonl'));
  });

  it('has an arena folder that gives the same report, and takes more deals', () => {
    const folder = copyOf('0.1.0');
    const run = (deals) =>
      printed(folder, 'arena', 'casual', 'random', '--seed', '3', '--out', 'arena', '--deals', deals);
    expect(run('1')).toMatchObject([jsonOf('0.1.0/arena.json')]);
    expect(run('2')).toMatchObject([{ games: 4 }]);
    const first = 'arena/deal-000000-0.spieltisch';
    expect(readFileSync(join(folder, first))).toEqual(readFileSync(fixturePath(`0.1.0/${first}`)));
  });
});

describe('version 1.0.0', () => {
  const gameIn = async (name) => (await readRecord(fixturePath(`1.0.0/home/games/${name}`))).match;

  it.each(readdirSync(fixturePath('1.0.0/home/games')))('has stored %s, which loses nothing', async (name) => {
    expect(toRecord(await gameIn(name))).toMatchObject(jsonOf(`1.0.0/home/games/${name}`));
  });

  it.each([
    ['faraway-variants', [58, 54, 24, 38, 29, 20, 13]],
    ['labyrinth-variants', [1, 1]],
  ])('gave %s this result, and a code for its deal', async (name, scores) => {
    const { setup, present } = await gameIn(`${name}.spieltisch`);
    expect(present.rules.result(present.state)).toEqual({ winner: 0, scores });
    expect(dealOf(jsonOf('1.0.0/deal-codes.json')[name]).setup).toEqual(setup);
  });

  it('has stored a review of every move', async () => {
    const game = await gameIn('reviewed.spieltisch');
    expect(reviewsIn(game, game.review).size).toBe(32);
  });

  it('has left a home with its settings, players, puzzles and clock', async () => {
    const app = await askingAbout(join(copyOf('1.0.0'), 'home'));
    expect(app.session.settings.current).toMatchObject({ ...jsonOf('1.0.0/home/settings.json'), speed: 'instant' });
    expect(await app.names()).toEqual(expect.arrayContaining(['Mara', 'Jonas K.']));
    expect((await app.practice('Mara', 'labyrinth')).themes).toEqual({ route: { solved: 0, failed: 1 } });
    await app.call('continueGame', { id: 'clock' });
    await app.shows({ activity: 'paused', hasAids: false, clock: { leftMs: [212_000, 287_500] } });
    await app.call('continueGame', { id: 'daily' });
    await app.says({ kind: 'daily', date: '2026-12-24', best: 11 });
    expect(app.notices).toEqual([]);
  });

  it.each(['cup', 'league'])('has a tournament’s folder, %s, that gives the same standings', (name) => {
    expect(printed(copyOf('1.0.0'), 'tournament', '--merge', name)).toMatchObject([
      jsonOf(`1.0.0/${name}/standings.json`),
    ]);
  });

  it('has a referee’s folder that the projector shows', async () => {
    const { session } = await askingAbout();
    await session.openBoard(fixturePath('1.0.0/refereed'));
    expect(session.projector.shown.standings.map(({ wins }) => wins)).toEqual([1, 0]);
    session.projector.close();
  });
});

describe('a family’s home of version 1.0.0', () => {
  const home = () => join(copyOf('1.0.0'), 'family');
  const unratedOf = async ({ profile }) =>
    Object.fromEntries((await profile('Ada')).history.map(({ opponents, unrated }) => [opponents[0].bot, unrated]));
  const RATED = { beginner: [], novice: [], regular: [], expert: [], greta: ['stranger'] };

  it('gets the ratings that were earned against the levels, and keeps its changes to players', async () => {
    const app = await askingAbout(home());
    expect(await unratedOf(app)).toEqual(RATED);
    expect((await app.names()).sort()).toEqual(['Ada', 'Ben', 'Cleo M.', 'Emil']);
  });

  it('rates no game against an own bot with a level’s name, also once that is removed', async () => {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: new Date(2027, 5, 1) });
    onTestFinished(() => vi.useRealTimers());
    const app = await askingAbout(home());
    app.session.changeSettings(() => ({ bots: [{ name: 'expert', command: 'mine' }] }));
    expect(await unratedOf(app)).toEqual({ ...RATED, expert: ['stranger'] });
    await app.call('removeBot', { name: 'expert' });
    expect(await unratedOf(app)).toEqual({ ...RATED, expert: ['stranger'] });
  });

  it('lists each game once, on the right shelf', async () => {
    const app = await askingAbout(home());
    const others = (await app.stored()).filter(({ id }) => !id.startsWith('against-'));
    expect(Object.fromEntries(others.map(({ id, finished }) => [id, finished]))).toEqual({
      'copy-2': true,
      'left-in-variation': true,
      'looked-back': false,
      'network-finished': true,
    });
    expect([(await app.profile('Emil')).games, (await app.profile('Ben')).games]).toEqual([1, 2]);
  });

  it('loses no line when the copies of a game are joined', async () => {
    const folder = home();
    const movesOf = ({ tree }) => tree.lines.map(({ last }) => JSON.stringify(stepsTo(last).map(({ move }) => move)));
    const copies = await Promise.all([1, 2, 3].map((n) => readRecord(join(folder, `games/copy-${n}.spieltisch`))));
    const app = await askingAbout(folder);
    const { history } = await app.profile('Cleo M.');
    await app.call('continueGame', { id: 'copy-2' });
    await app.shows({ cursor: 32, status: 'over' });
    expect(movesOf(app.session.stage.open().match).sort()).toEqual(
      copies.flatMap(({ match }) => movesOf(match)).sort(),
    );
    await app.session.closeGame();
    expect(readdirSync(join(folder, 'games'))).toHaveLength(10);
    expect((await app.profile('Cleo M.')).history).toEqual([{ ...history[0], id: expect.any(String) }]);
  });

  it('opens a game that was left in the past with the way to its last move', async () => {
    const app = await askingAbout(home());
    await app.call('continueGame', { id: 'looked-back' });
    await app.shows({ cursor: 3, guarded: [0, 1], timeline: { latest: { cursor: 9 } } });
  });
});
