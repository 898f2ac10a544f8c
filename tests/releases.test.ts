// What earlier releases stored and printed. The fixtures come from those releases, and are never rewritten.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { program } from '../src-main/cli/program';
import { readRecord } from '../src-main/storage/record-file';
import { reviewsIn } from '../src-main/study/stored-review';
import { dealOf } from '../src-main/table/deal-code';
import { toRecord } from '../src-main/table/loaded-game';
import { CLI, fixtureLines, fixturePath, scratch } from './support/files';
import { askingAbout } from './support/players';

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
  const gameIn = async (name) => (await readRecord(fixturePath(`1.0.0/home/games/${name}`))).game;

  it.each(readdirSync(fixturePath('1.0.0/home/games')))('has stored %s, which loses nothing', async (name) => {
    expect(toRecord(await gameIn(name))).toMatchObject(jsonOf(`1.0.0/home/games/${name}`));
  });

  it.each([
    ['faraway-variants', [58, 54, 24, 38, 29, 20, 13]],
    ['labyrinth-variants', [1, 1]],
  ])('gave %s this result, and a code for its deal', async (name, scores) => {
    const { header, history } = await gameIn(`${name}.spieltisch`);
    expect(history.rules.result(history.state)).toEqual({ winner: 0, scores });
    expect(dealOf(jsonOf('1.0.0/deal-codes.json')[name]).setup).toEqual(header.setup);
  });

  it('has stored a review of every move', async () => {
    const game = await gameIn('reviewed.spieltisch');
    expect(reviewsIn(game, game.header.review).size).toBe(32);
  });

  it('has left a home with its settings, players, puzzles and clock', async () => {
    const app = await askingAbout(join(copyOf('1.0.0'), 'home'));
    expect(app.controller.settings.current).toMatchObject({ ...jsonOf('1.0.0/home/settings.json'), speed: 'instant' });
    expect(await app.names()).toEqual(expect.arrayContaining(['Mara', 'Jonas K.']));
    expect((await app.practice('Mara', 'labyrinth')).themes).toEqual({ route: { solved: 0, failed: 1 } });
    await app.call('continueGame', { id: 'clock' });
    await app.shows({ activity: 'paused', hasAids: false, clock: { leftMs: [212_000, 287_500] } });
    await app.call('continueGame', { id: 'daily' });
    await app.says({ kind: 'daily', date: '2026-12-24', best: 11 });
    expect(app.notices).toEqual([]);
  });

  it('has a tournament’s folder that gives the same standings', () => {
    expect(printed(copyOf('1.0.0'), 'tournament', '--merge', 'cup')).toMatchObject([
      jsonOf('1.0.0/cup/standings.json'),
    ]);
  });
});
