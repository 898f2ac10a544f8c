import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fromRecord } from '../../src-main/record/read';
import { CLI, scratch } from '../support/files';

const [, EXAMPLE] = /```python\n(.*?)```/s.exec(readFileSync(join(import.meta.dirname, '../../docs/bots.md'), 'utf8'));

function gamesOfExample(...flags) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'bot.py'), EXAMPLE);
  const args = [CLI, 'arena', 'python3 bot.py', 'casual', '--deals', '1', '--out', 'run', ...flags];
  execFileSync(process.execPath, args, { cwd, env: { ...process.env, SPIELTISCH_HOME: cwd }, stdio: 'pipe' });
  return readdirSync(join(cwd, 'run'))
    .filter((name) => name.endsWith('.spieltisch'))
    .map((name) => fromRecord(JSON.parse(readFileSync(join(cwd, 'run', name), 'utf8'))));
}

it.each([[[]], [['--game', 'labyrinth', '--cards', '1']]])('the bot in the docs plays to the end: %j', (flags) => {
  expect(gamesOfExample(...flags).map(({ present }) => present.toMove)).toEqual([null, null]);
});

it('the bot in the docs lays its lowest card', () => {
  const [{ seats, present, setup }] = gamesOfExample();
  const seat = seats.findIndex(({ bot }) => bot !== 'casual');
  expect(present.steps[seat].move.card).toBe(Math.min(...setup.hands[seat]));
});
