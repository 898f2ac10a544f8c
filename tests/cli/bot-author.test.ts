import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { scoreTableau } from '../../src-main/games/faraway/rules/scoring';
import { unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';

const MODULES = join(import.meta.dirname, '../../node_modules');
const options = (cwd) => ({ cwd, encoding: 'utf8', env: { ...process.env, SPIELTISCH_HOME: cwd } });
const spieltisch = (cwd, ...args) => spawnSync(process.execPath, [CLI, ...args], options(cwd));
const inShell = (cwd, line) =>
  spawnSync(line.replace(/^spieltisch/, `"${process.execPath}" "${CLI}"`), { ...options(cwd), shell: true });

it('a crash names its error, keeps the ends of standard error, and gives a command that repeats it', () => {
  const cwd = scratch();
  const { stdout } = spieltisch(cwd, 'arena', unruly('throws'), 'random', '--deals', '1', '--out', 'it’s here');
  expect(stdout).toContain('TypeError');
  const folder = join(cwd, 'it’s here');
  const kept = readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.stderr.txt')),
    ),
    'utf8',
  );
  expect(kept).toMatch(/xxx\n\[… \d+ …\]\nxxx.*TypeError.*unruly-bot/s);
  expect(kept.length).toBeLessThan(65_000);

  const [command] = /spieltisch ask .*/.exec(stdout);
  expect(inShell(cwd, command)).toMatchObject({ status: 1, stderr: expect.stringContaining("reading 'cheese'") });
});

it('`ask` gives a bot’s move in a position, and refuses one that is not there', () => {
  const cwd = scratch();
  spieltisch(cwd, 'arena', unruly('none'), unruly('none'), '--deals', '1', '--out', '.');
  const file = readdirSync(cwd).find((name) => name.endsWith('.spieltisch'));
  const ask = (move) => spieltisch(cwd, 'ask', unruly('none'), file, '--move', move, '--json');
  expect(JSON.parse(readFileSync(join(cwd, file), 'utf8')).moves[6]).toMatchObject(JSON.parse(ask('6').stdout).move);
  expect(ask('33').stderr).toContain('only 32 moves');
  expect(ask('32').stderr).toContain('over');
});

describe.each([
  [
    'python',
    null,
    `python3 -c "import json, faraway; print([faraway.score(*row) for row in json.load(open('rows.json'))])"`,
  ],
  [
    'typescript',
    `"${process.execPath}" node_modules/typescript/bin/tsc`,
    `node -e "import('./out/faraway.js').then(({ score }) => console.log(JSON.stringify(require('./rows.json').map((row) => score(...row)))))"`,
  ],
])('the starter bot in %s', (language, build, scoreRows) => {
  it('scores as the engine does, beats `random`, and overwrites nothing', () => {
    const cwd = scratch();
    const folder = join(cwd, 'my bot');
    const { stdout } = spieltisch(cwd, 'new-bot', '--language', language, 'my bot');
    symlinkSync(MODULES, join(folder, 'node_modules'));
    if (build) expect(inShell(folder, build)).toMatchObject({ status: 0, stdout: '' });

    const random = new Random(1);
    const rows = range(300).map((i) => [
      random.shuffled(range(68)).slice(0, 8),
      random.shuffled(range(45, 68)).slice(0, i % 8),
    ]);
    writeFileSync(join(folder, 'rows.json'), JSON.stringify(rows));
    expect(JSON.parse(inShell(folder, scoreRows).stdout)).toEqual(
      rows.map(([regions, sanctuaries]) => scoreTableau({ regions, sanctuaries }).total),
    );

    const [command] = /spieltisch arena .*/.exec(stdout);
    for (const flags of ['--advanced', '--game labyrinth --cards 1 --deals 1']) {
      const [own] = JSON.parse(inShell(cwd, `${command} ${flags} --json`).stdout).bots;
      expect(own.faults).toEqual({});
      if (flags === '--advanced') expect(own.winRate).toBeGreaterThan(0.6);
    }
    expect(spieltisch(cwd, 'new-bot', '--language', language, 'my bot').stderr).toContain('already exists');
  });
});
