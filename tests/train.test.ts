import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { ROOT } from '../scripts/drive/places';
import { SUBJECTS } from '../scripts/train/subjects';
import { scratch } from './support/files';

/** `errorLeft` is the most that so few games may leave of the error. */
const RUNS = { faraway: { games: 3000, errorLeft: 0.9 }, labyrinth: { games: 48, errorLeft: 0.98 } };

describe.each(Object.keys(SUBJECTS))('the training of %s', (game) => {
  const argsFor = (folder, ...more) => [
    ...['--import', 'tsx', join(ROOT, 'scripts/train/index.ts'), game, '--threads', '2', '--generations', '3'],
    ...['--games', String(RUNS[game].games), '--folder', folder, '--out', join(folder, 'weights.bin'), ...more],
  ];
  const train = (folder, ...more) => promisify(execFile)(process.execPath, argsFor(folder, ...more), { cwd: ROOT });
  const curveIn = (text) =>
    [...text.matchAll(/^\d+ +([\d.]+) +● +(\S+) +(yes|no)$/gm)].map(([, error, won, isLetIn]) => ({
      error: Number(error),
      won: parseFloat(won),
      isLetIn,
    }));
  const weightsIn = (folder) => readFileSync(join(folder, 'weights.bin'));

  it('lowers its error, and makes the same weights when it is killed on the way', async () => {
    const [whole, broken] = [scratch(), scratch()];
    const { stdout } = await train(whole);
    const curve = curveIn(stdout);
    expect(curve).toHaveLength(3);
    expect(curve[2].error).toBeLessThan(RUNS[game].errorLeft * curve[0].error);

    const child = spawn(process.execPath, argsFor(broken), { cwd: ROOT, stdio: 'ignore' });
    const exited = once(child, 'exit');
    await vi.waitUntil(() => existsSync(join(broken, 'checkpoint.bin')), { timeout: 500_000, interval: 10 });
    child.kill('SIGKILL');
    await exited;
    const again = await train(broken);
    expect(again.stderr).toMatch(/Going on after generation \d of 3/);
    expect(curveIn(again.stdout).map(({ error }) => error)).toEqual(curve.map(({ error }) => error));
    expect(weightsIn(broken).equals(weightsIn(whole))).toBe(true);
    await expect(train(broken, '--seed', '2')).rejects.toMatchObject({
      stderr: expect.stringContaining('another run'),
    });
  });

  // A first guess at the Labyrinth's value plays about as well as the learnt one, so it might win its match.
  if (game === 'faraway')
    it('keeps out weights that lose their match, as early ones do to those that are shipped', async () => {
      const folder = scratch();
      const shipped = join(ROOT, SUBJECTS[game].file);
      copyFileSync(shipped, join(folder, 'weights.bin'));
      const { stdout } = await train(folder, '--games', '100', '--generations', '1');
      expect(curveIn(stdout)).toEqual([
        { error: expect.any(Number), won: expect.toSatisfy((won) => won < 50), isLetIn: 'no' },
      ]);
      expect(weightsIn(folder).equals(readFileSync(shipped))).toBe(true);
      expect(readFileSync(shipped).length).toBeLessThan(2 ** 21);
    });
});
