import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ratingsOf } from '../../src-main/arena/tournament/ratings';
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

const options = (cwd) => ({ cwd, encoding: 'utf8', env: { ...process.env, SPIELTISCH_HOME: cwd } });
const tournament = (cwd, ...args) => spawnSync(process.execPath, [CLI, 'tournament', ...args], options(cwd));
const standings = (...args) => JSON.parse(tournament(...args, '--json').stdout).standings;
const recordsIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.spieltisch'));
const results = (table) => table.map(({ name, wins, games, against }) => ({ name, wins, games, against }));

describe('ratings', () => {
  it('cover the true ones about 95% of the time', () => {
    const random = new Random(1);
    const truth = [-250, -120, -40, 0, 0, 60, 150, 200];
    const covered = range(150).flatMap(() => {
      const table = truth.map(() => truth.map(() => ({ games: 0, wins: 0 })));
      for (const [a, b] of range(truth.length).flatMap((a) => range(a).map((b) => [a, b]))) {
        const wins = range(10).filter(() => random.fraction() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))).length;
        [table[a][b], table[b][a]] = [wins, 10 - wins].map((wins) => ({ games: 10, wins }));
      }
      return ratingsOf(table).map(({ rating95: [low, high] }, i) => Number(low <= truth[i] && truth[i] <= high));
    });
    expect(sum(covered) / covered.length).toBeGreaterThan(0.93);
    expect(sum(covered) / covered.length).toBeLessThan(0.97);
  });
});

describe('a tournament', () => {
  const FIELD = ['casual', 'random', unruly('none')];

  it('gives every pairing the same deals from both seats', () => {
    const cwd = scratch();
    const table = standings(cwd, ...FIELD, '--deals', '2', '--out', 'cup', '--jobs', '2');
    expect(table.map(({ games }) => games)).toEqual([8, 8, 8]);
    expect(sum(table.map(({ wins }) => wins))).toBe(12);
    const records = recordsIn(join(cwd, 'cup')).map((name) => JSON.parse(readFileSync(join(cwd, 'cup', name), 'utf8')));
    expect(new Set(records.map(({ setup }) => JSON.stringify(setup))).size).toBe(2);
    expect(new Set(records.map(({ setup, seats }) => JSON.stringify([setup, seats]))).size).toBe(12);
  });

  it('ends the same in shards, and after a kill', async () => {
    const cwd = scratch();
    const args = [unruly('none'), unruly('last'), 'casual', '--deals', '4'];
    const whole = results(standings(cwd, ...args, '--out', 'whole'));
    for (const shard of [1, 2]) tournament(cwd, ...args, '--out', `part${shard}`, '--shard', `${shard}/2`);
    expect(results(standings(cwd, '--merge', 'part1', 'part2'))).toEqual(whole);

    const killed = spawn(process.execPath, [CLI, 'tournament', ...args, '--out', 'killed'], options(cwd));
    const gone = once(killed, 'exit');
    await eventually(() => expect(recordsIn(join(cwd, 'killed'))).not.toEqual([]));
    killed.kill('SIGKILL');
    await gone;
    expect(results(standings(cwd, ...args, '--out', 'killed'))).toEqual(whole);
    expect(tournament(cwd, ...args, '--out', 'killed', '--seed', '9').stderr).toContain('differs in “seed”');
  });

  it('excludes a bot for a fault only when asked to', () => {
    const args = [scratch(), 'casual', 'random', unruly('cheats'), '--deals', '1', '--out', 'cup'];
    expect(standings(...args).at(-1)).toMatchObject({ wins: 0, faults: { illegal: 4 }, excluded: false });
    const strict = standings(...args, '--exclude-on-fault');
    expect(strict.map(({ games, excluded }) => [games, excluded])).toEqual([
      [2, false],
      [2, false],
      [4, true],
    ]);
  });

  it('keeps names as text in the page and the spreadsheet', () => {
    const cwd = scratch();
    const bots = ['=1+1', '<img src=x>', 'a,"b"\x1b[2J'].map((name) => `BOT_NAME='${name}' ${unruly('none')}`);
    const { stdout } = tournament(cwd, ...bots, 'casual', '--deals', '2', '--out', 'cup');
    const [csv, html] = ['csv', 'html'].map((kind) => readFileSync(join(cwd, `cup/standings.${kind}`), 'utf8'));
    expect(stdout).not.toContain('\x1b');
    expect(html).toContain('&lt;img src=x&gt;');
    expect(html).not.toContain('<img');
    expect(csv).toContain(",'=1+1,");
    expect(csv).toMatch(/,-\d+,/);
  });

  it('is shown while it is played, with each game at hand', async () => {
    const cwd = scratch();
    const args = ['casual', 'random', '--out', 'cup', '--deals'];
    tournament(cwd, ...args, '1');
    const { session, call, shows } = await instance(scratch());
    await session.openBoard(join(cwd, 'cup'));
    expect(session.projector.shown).toMatchObject({ played: 2, planned: 2 });
    tournament(cwd, ...args, '2');
    await eventually(() => expect(session.projector.shown).toMatchObject({ played: 4, planned: 4 }));
    const { answer: games } = await call('gamesOnBoard', { names: ['casual'] });
    await call('openFromBoard', { id: games[0].id });
    await shows({ activity: 'finished', result: { scores: games[0].scores } });
    expect((await call('openFromBoard', { id: '../elsewhere.spieltisch' })).refusal).toBeDefined();
    session.projector.close();
  });
});
