import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { verdictShares } from '../../scripts/bench/sprt';
import { elo, sequentialTest, winRate } from '../../src-main/arena/statistics';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { isRunning, pidsIn, unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';
import { eventually } from '../support/waiting';

const options = (cwd) => ({ cwd, encoding: 'utf8', env: { ...process.env, SPIELTISCH_HOME: cwd } });
const arena = (cwd, ...args) => spawnSync(process.execPath, [CLI, 'arena', ...args], options(cwd));
const report = (...args) => JSON.parse(arena(...args, '--json').stdout);
const gamesIn = (folder) => (existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith('deal-')) : []);
const recordIn = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

describe('statistics', () => {
  it.each([[[]], [[1]], [[0, 0, 0]], [[0.5, 0.5]]])('are finite and leave doubt for %j', (shares) => {
    const { rate, interval } = winRate(shares);
    expect(interval[1] - interval[0]).toBeGreaterThan(0.3);
    for (const value of [rate, ...interval]) expect(Number.isFinite(elo(value, 2, shares.length * 2))).toBe(true);
  });

  it('give the usual Elo, and 0 for a fair share', () => {
    expect([elo(0.76, 2, 100), elo(0.25, 4, 100)]).toEqual([expect.closeTo(200, 0), 0]);
  });

  const deals = (random, count, rate) =>
    range(count).map(() => ((random.fraction() < rate) + (random.fraction() < rate)) / 2);

  it('cover the true rate about 95% of the time', () => {
    const random = new Random(1);
    const covered = range(1000)
      .map(() => winRate(deals(random, 40, 0.7)).interval)
      .filter(([low, high]) => low <= 0.7 && 0.7 <= high);
    expect(covered.length).toBeGreaterThan(930);
    expect(covered.length).toBeLessThan(985);
  });

  it.each([2, 4])('keep the stated error rates of the sequential test among %i', (players) => {
    const random = new Random(3);
    const [level, lead, deficit] = [0, 60, -60].map((lead) =>
      verdictShares({ players, margin: 60, lead, decided: 0.2 }, 1500, random),
    );
    for (const errors of [level.stronger, level.weaker, 1 - lead.stronger, 1 - deficit.weaker])
      expect(errors).toBeLessThan(0.06);
  });

  it('settle a clear difference, or its absence, and nothing from two deals', () => {
    const verdict = (count, rate) => sequentialTest(deals(new Random(2), count, rate), 2, 30);
    expect([verdict(100, 0.8), verdict(100, 0.2), verdict(3000, 0.5), verdict(2, 1)]).toEqual([
      'stronger',
      'weaker',
      'level',
      null,
    ]);
  });
});

describe('spieltisch arena', () => {
  it('plays each deal from every seat', () => {
    const home = scratch();
    const { games, bots, folder } = report(
      home,
      'casual',
      'random',
      '--deals',
      '2',
      '--players',
      '3',
      '--advanced',
      '--jobs',
      '2',
    );
    const records = gamesIn(join(home, folder)).map((name) => recordIn(join(home, folder), name));
    expect(games).toBe(6);
    expect(bots[0].winRate + 2 * bots[1].winRate).toBeCloseTo(1);
    expect(records.map(({ seats }) => seats.findIndex(({ bot }) => bot === 'casual'))).toEqual([0, 1, 2, 0, 1, 2]);
    expect(new Set(records.map(({ setup }) => JSON.stringify(setup))).size).toBe(2);
  });

  it.each([
    [unruly('cheats'), 'illegal', 'illegal-move'],
    [unruly('bloats'), 'illegal', 'illegal-move'],
    [unruly('hangs'), 'timeout', 'timeout'],
    [unruly('exits'), 'exit', 'crash'],
  ])('makes a bot at fault lose: %s', (bot, kind, reason) => {
    const home = scratch();
    const thinkMs = kind === 'timeout' ? '1000' : '9000';
    const { bots } = report(home, bot, 'random', '--deals', '1', '--think-ms', thinkMs, '--out', 'run');
    expect(bots).toMatchObject([{ winRate: 0, faults: { [kind]: 2 } }, { winRate: 1 }]);
    expect(recordIn(join(home, 'run'), 'deal-000000-1.spieltisch').ending).toMatchObject({ reason, seat: 1 });
    expect(report(home, '--merge', 'run').games).toBe(2);
  });

  it('scores no bot that cannot start, and plays the games once it can', () => {
    const home = scratch();
    const args = ['./mybot', 'random', '--deals', '1', '--out', 'run'];
    expect(arena(home, ...args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/mybot: The bot could not be started/),
    });
    expect(gamesIn(join(home, 'run'))).toEqual([]);
    writeFileSync(join(home, 'mybot'), `#!/bin/sh\nexec ${unruly('none')}`, { mode: 0o755 });
    expect(report(home, ...args)).toMatchObject({ games: 2, bots: [{ firstFault: null }, {}] });

    // As a power cut leaves a game, and as the first release scored a missing bot.
    const [first, second] = gamesIn(join(home, 'run')).map((name) => join(home, 'run', name));
    const record = JSON.parse(readFileSync(first, 'utf8'));
    writeFileSync(
      first,
      JSON.stringify({
        ...record,
        arena: { ...record.arena, winner: null, fault: { seat: 0, kind: 'missing', text: 'Gone.' } },
      }),
    );
    writeFileSync(second, Buffer.alloc(99));
    const { stdout, stderr } = arena(home, ...args, '--json');
    expect(stderr).toMatch(/zero bytes.*counts as not played/);
    expect(JSON.parse(stdout)).toMatchObject({ games: 2, bots: [{ firstFault: null }, {}] });
  });

  it('blames no bot when a game cannot be written, and goes on afterwards', () => {
    const home = scratch();
    const args = ['random', 'random', '--deals', '8', '--jobs', '3', '--out', 'run'];
    const blocked = join(home, 'run', 'deal-000002-0.spieltisch');
    const blocker = `mkdir -p "${blocked}"; ${unruly('none')}`;
    const { status, stderr } = arena(home, ...args.with(0, `test -e mended || ${blocker}`));
    expect([status, stderr.trim().split('\n').at(-1)]).toEqual([
      1,
      expect.stringMatching(/deal-000002-0.spieltisch: It is a folder.$/),
    ]);
    rmSync(blocked, { recursive: true });
    writeFileSync(join(home, 'mended'), '');
    expect(report(home, ...args.with(0, `test -e mended || ${blocker}`))).toMatchObject({
      games: 16,
      bots: [{ firstFault: null }, { firstFault: null }],
    });
  });

  it('goes on after kill -9, which leaves no bot behind', async () => {
    const home = scratch();
    const args = [unruly('none', join(home, 'pids')), 'random', '--deals', '60', '--out', 'run'];
    const child = spawn(process.execPath, [CLI, 'arena', ...args], options(home));
    await eventually(() => expect(gamesIn(join(home, 'run')).length).toBeGreaterThan(2));
    child.kill('SIGKILL');
    await once(child, 'exit');
    await eventually(() => expect(pidsIn(join(home, 'pids')).filter(isRunning)).toEqual([]));
    const first = join(home, 'run', 'deal-000000-0.spieltisch');
    const written = statSync(first).mtimeMs;
    expect(report(home, ...args).games).toBe(120);
    expect(statSync(first).mtimeMs).toBe(written);
  });

  it('merges shards into the report of the whole run', () => {
    const home = scratch();
    const args = [unruly('none'), unruly('repeats'), '--deals', '5', '--game', 'faraway'];
    for (const i of [1, 2]) arena(home, ...args, '--shard', `${i}/2`, '--out', `part-${i}`);
    const rates = ({ deals, bots }) => [deals, bots.map(({ winRate95 }) => winRate95)];
    expect(rates(report(home, '--merge', 'part-1', 'part-2'))).toEqual(rates(report(home, ...args)));
    expect(arena(home, ...args, '--seed', '7', '--out', 'part-1').stderr).toContain(
      'another run: it differs in “seed”',
    );
  });

  it('stops early once the test is settled', () => {
    const home = scratch();
    const { deals, sprt } = report(home, 'casual', 'random', '--deals', '500', '--sprt', '--out', 'run');
    expect(sprt.verdict).toBe('stronger');
    expect(arena(home, '--merge', 'run', '--sprt').stdout).toMatch(
      /casual: \+30 was accepted against 0\..*does not show that the difference is as large as 30/,
    );
    expect(deals).toBeLessThan(100);
  });

  it.each([
    [['random', '--deals', '1'], 'at least two bots'],
    [['random', 'random'], '--deals N'],
    [['random', 'random', '--deals', 'many'], 'whole number'],
    [['random', 'random', '--deals', '1', '--shard', '3/2'], 'i from 1 to n'],
    [['--merge', 'nowhere'], 'no arena games in nowhere'],
  ])('refuses %j', (args, cause) => {
    expect(arena(scratch(), ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});
