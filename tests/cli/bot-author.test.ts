import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';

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
