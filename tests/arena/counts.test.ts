// Each game and each fault counts once, and no run costs another its results.
import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ratingsOf } from '../../src-main/arena/tournament/ratings';
import { range } from '../../src-main/base/lists';
import { GRACE_MS } from '../../src-main/bots/client';
import { fromRecord } from '../../src-main/record/read';
import { unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';
import { relay, seatBot } from '../support/network';

const runIn = (cwd, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8', env: { ...process.env, SPIELTISCH_HOME: cwd } });
const reportIn = (...args) => JSON.parse(runIn(...args, '--json').stdout);
const [FIRST, LAST, THIRD] = [unruly('none'), unruly('last'), 'random'];

it('the ratings reach their fit where each bot sweeps those below', () => {
  const table = range(6).map((a) => range(6).map((b) => ({ games: a === b ? 0 : 200, wins: a < b ? 200 : 0 })));
  const ratings = ratingsOf(table).map(({ rating }) => rating);
  expect([ratings[0], ratings[5]]).toEqual([2392, -2392]);
});

it('no process sees a deal twice, and most serve for many games', () => {
  const cwd = scratch();
  runIn(cwd, 'arena', unruly('tells', join(cwd, 'pids')), LAST, '--deals', '28');
  const seen = readFileSync(join(cwd, 'pids.seen'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  expect(new Set(seen.map(([pid, deal]) => `${pid} ${deal}`)).size).toBe(56);
  expect(new Set(seen.map(([pid]) => pid)).size).toBe(4);
});

describe('a fault', () => {
  it('just after a move counts like one before it', () => {
    const { bots } = reportIn(scratch(), 'arena', unruly('mutters'), FIRST, '--deals', '1');
    expect(bots[0]).toMatchObject({ winRate: 0, faults: { rubbish: 2 } });
  });

  it('of time shows as the slowest answer', () => {
    const { standings } = reportIn(
      scratch(),
      'tournament',
      unruly('hangs'),
      FIRST,
      '--deals',
      '1',
      '--think-ms',
      '50',
      '--out',
      'cup',
    );
    expect(standings.find(({ title }) => title === 'hangs')).toMatchObject({
      faults: { timeout: 2 },
      slowestMs: 50 + GRACE_MS,
    });
  });

  it.each([
    ['cheats', 'illegal'],
    ['mutters', 'rubbish'],
  ])('of a bot that %s in a network game is printed and recorded, and the game goes on', async (habit, kind) => {
    const { url } = await relay();
    const host = seatBot('host', url, 'A', ['--bot', unruly(habit)]);
    await host.entered;
    const [{ status, stderr, record }] = await Promise.all([
      host.done,
      seatBot('join', url, 'B', ['--bot', 'random']).done,
    ]);
    expect(status).toBe(0);
    // A turn with nothing to decide is played without the bot.
    const { present } = fromRecord(record);
    const asked = present.steps.filter(({ seat, previous }) => seat === 0 && !present.rules.idleMove(previous.after));
    expect(record.faults).toHaveLength(asked.length);
    expect(record.faults).toEqual(record.faults.map(() => expect.objectContaining({ seat: 0, kind, isMended: true })));
    expect(stderr.match(/^A \(/gm)).toHaveLength(record.faults.length);
  });
});

describe('a tournament’s folder', () => {
  it('counts a copied file once', () => {
    const cwd = scratch();
    const { standings } = reportIn(cwd, 'tournament', FIRST, LAST, '--deals', '1', '--out', 'cup');
    const pairing = join(cwd, 'cup/games', readdirSync(join(cwd, 'cup/games'))[0]);
    copyFileSync(join(pairing, 'deal-000000-0.spieltisch'), join(pairing, 'Copy of it.spieltisch'));
    expect(reportIn(cwd, 'tournament', '--merge', 'cup')).toMatchObject({ games: 2, standings });
  });

  it('is merged with another into the same standings in either order', () => {
    const cwd = scratch();
    runIn(cwd, 'tournament', FIRST, THIRD, '--deals', '1', '--out', 'a');
    runIn(cwd, 'tournament', THIRD, LAST, FIRST, '--deals', '2', '--out', 'b');
    const [one, other] = [
      ['a', 'b'],
      ['b', 'a'],
    ].map((folders) => runIn(cwd, 'tournament', '--json', '--out', 'both', '--merge', ...folders));
    expect([JSON.parse(one.stdout).games, one.stdout]).toEqual([12, other.stdout]);
    expect(one.stderr).toContain('2 games were played twice');
    runIn(cwd, 'tournament', '--merge', 'a', 'b');
    expect(runIn(cwd, 'tournament', FIRST, THIRD, '--deals', '1', '--out', 'a').stderr).toContain(
      'holds the results of',
    );
  });

  it('keeps its entrants, its deals and its rule on faults, or the run is refused', () => {
    const cwd = scratch();
    const play = (...args) => runIn(cwd, 'tournament', '--out', 'cup', ...args);
    play(FIRST, LAST, '--deals', '2', '--exclude-on-fault');
    runIn(cwd, 'tournament', FIRST, THIRD, '--deals', '1', '--out', 'other');
    const before = readFileSync(join(cwd, 'cup/standings.json'), 'utf8');
    expect(play(FIRST, THIRD, '--deals', '2')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('holds the results of'),
    });
    expect(play(FIRST, LAST, '--deals', '1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('of 2 deals'),
    });
    expect(play('--merge', 'other').status).toBe(1);
    expect(readFileSync(join(cwd, 'cup/standings.json'), 'utf8')).toBe(before);
    expect(JSON.parse(play(THIRD, LAST, FIRST, '--deals', '2', '--json').stdout)).toMatchObject({
      games: 12,
      excludeOnFault: true,
    });
  });
});
