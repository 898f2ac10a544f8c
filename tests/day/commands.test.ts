import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '../../src-main/base/deferred';
import { CLI, scratch } from '../support/files';
import { SECRET } from '../support/network';
import { boardWhere, fileIn, programsAt, settled, TIMES } from './support';

function start(folder, ...args) {
  const done = deferred();
  const env = { ...process.env, SPIELTISCH_SECRET: SECRET, SPIELTISCH_HOME: scratch() };
  const child = execFile(process.execPath, [CLI, ...args], { env, cwd: folder }, (error, stdout, stderr) =>
    done.resolve({ status: error?.code ?? 0, stdout, stderr }),
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  return Object.assign(done.promise, { child });
}

const PLAN = ['day', 'plan', 'list.csv', '--out', 'day', '--address', '127.0.0.1', '--port', '0'];

test('a day goes from a list through a kill to its standings, and `--merge` reads its folder', async () => {
  const home = scratch();
  const folder = join(home, 'day');
  writeFileSync(join(home, 'list.csv'), '\ufeffNr;Gruppe\r\n1;=Die <Würfel>\r\n2;Zoé\r\n');
  const planned = await start(home, ...PLAN, '--language', 'de', '--limit-ms', String(TIMES.limitMs));
  expect(planned.stdout).toContain('=Die <Würfel> connects as DieWuerfel.');
  expect((await start(home, ...PLAN)).stderr).toContain('day is not empty');

  const first = start(home, 'day', 'run', 'day');
  const { day } = await boardWhere(folder, ({ games }) => games[0].state === 'due');
  const { play } = programsAt(`ws://${day.server}`);
  const kept = await play(day.games[0]);
  await settled(folder, 'R1T1G1');
  const stalls = {
    move: () =>
      boardWhere(folder, ({ games }) => games[1].state === 'running')
        .then(() => (first.child.kill('SIGKILL'), first))
        .then(() => 'crash'),
  };
  await play(day.games[1], { Zoe: stalls });

  const second = start(home, 'day', 'run', 'day', '--json');
  await once(second.child.stderr, 'data');
  const replayed = await play(day.games[1]);
  const { status, stdout } = await second;
  const report = JSON.parse(stdout);
  expect([status, report.isOver, report.games]).toEqual([0, true, 2]);
  for (const { name, wins, excluded } of report.standings)
    expect([wins, excluded]).toEqual([[kept, replayed].filter(({ winner }) => winner === name).length, false]);
  expect(JSON.parse((await start(home, 'tournament', '--merge', 'day', '--json')).stdout)).toEqual(report);
  expect(fileIn(folder, 'standings.csv')).toContain("'=Die <Würfel>");
  expect(fileIn(folder, 'sheets.html')).toMatch(/=Die &lt;Würfel&gt;.*Euer Spielername.*DieWuerfel.*R1T1G1/s);
  expect(readdirSync(folder).filter((name) => /\./.test(name) && fileIn(folder, name).includes(SECRET))).toEqual([]);

  const ruled = await start(home, 'day', 'rule', 'day', 'Zoé', '--exclude', '--reason', 'It is not their own program.');
  expect(ruled.stdout).toBe('The tutor excludes Zoé. The reason: It is not their own program.\n');
  expect(JSON.parse(fileIn(folder, 'standings.json')).standings[1]).toMatchObject({ name: 'Zoe', rank: null });
});

test('a command in a day’s folder is run only when it is typed again', async () => {
  const home = scratch();
  writeFileSync(join(home, 'list.csv'), 'A\nB');
  await start(home, ...PLAN, '--bot', 'a=touch ran', '--bot', 'B=random');
  expect(await start(home, 'day', 'run', 'day')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--bot A=COMMAND'),
  });
  expect(readdirSync(home)).not.toContain('ran');
  const { stdout } = await start(home, 'day', 'run', 'day', '--bot', 'A=random', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, standings: [{ rank: 1 }, { excluded: false }] });
});

test('`--merge` gives the standings of a referee’s folder, which keeps `--exclude-on-fault`', async () => {
  const home = scratch();
  const relay = start(
    home,
    'relay',
    '--port',
    '0',
    '--referee',
    'games',
    '--exclude-on-fault',
    '--limit-ms',
    '1000000',
  );
  let printed = '';
  relay.child.stdout.on('data', (text) => (printed += text));
  const { play } = programsAt(await vi.waitUntil(() => /ws:\S+/.exec(printed)?.[0], 600_000));
  const { winner } = await play({ room: 'one', names: ['A', 'B'] });
  await play({ room: 'two', names: ['A', 'C'] }, { C: { move: async () => 'crash' } });
  relay.child.kill();
  await relay;
  const { standings } = JSON.parse((await start(home, 'tournament', '--merge', 'games', '--json')).stdout);
  expect(standings.map(({ wins, games, excluded }) => [wins, games, excluded])).toEqual([
    [1, 1, false],
    [0, 1, false],
    [0, 1, true],
  ]);
  expect([standings[0].name, standings[2].name]).toEqual([winner, 'C']);
});
