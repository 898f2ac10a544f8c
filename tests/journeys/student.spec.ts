// A student goes from `new-bot` to a game under the referee, and finds it on the projector.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { spieltisch } from '../../scripts/drive/command';
import { shellLine } from '../../src-main/base/shell-line';
import { expect, freshTest } from '../e2e/fixture';

function run(home, ...args) {
  const child = spieltisch(home, ...args);
  const running = { child, printed: '', stdout: '', status: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.printed += text));
  child.stdout.on('data', (text) => (running.stdout += text));
  return running;
}

freshTest('a bot from the template plays both seats under the referee, with no fault', async ({ start, home }) => {
  const [bot, folder] = ['my bot', 'day'].map((name) => join(home, name));
  expect(await run(home, 'new-bot', '--language', 'python', bot).status).toBe(0);

  const flags = ['--port', '0', '--secret', 'course', '--limit-ms', '60000', '--exclude-on-fault'];
  const relay = run(home, 'relay', '--referee', folder, ...flags);
  try {
    await expect.poll(() => relay.printed).toMatch(/127\.0\.0\.1:\d+/);
    const room = ['--server', /127\.0\.0\.1:\d+/.exec(relay.printed)[0], '--secret', 'course', '--room', 'One'];
    const play = (role, name, command) =>
      run(join(home, name), role, ...room, '--name', name, '--bot', command, '--games', '2', '--pause-ms', '0');
    const host = play('host', 'Group7', shellLine(['python3', join(bot, 'bot.py'), '3']));
    await expect.poll(() => host.printed).toContain('In the room');
    const guest = play('join', 'Group8', 'casual');
    expect(await Promise.all([host.status, guest.status]), host.printed + guest.printed).toEqual([0, 0]);
    await expect.poll(() => readdirSync(folder).filter((name) => name.endsWith('.spieltisch'))).toHaveLength(2);

    const { page } = await start({ file: folder });
    await expect(page.locator('[data-test=standing]')).toHaveCount(2);
    await expect(page.locator('[data-test=standing].excluded')).toHaveCount(0);
  } finally {
    relay.child.kill();
    await relay.status;
  }
  const merged = run(home, 'tournament', '--merge', folder, '--json');
  expect(await merged.status).toBe(0);
  const { standings } = JSON.parse(merged.stdout);
  expect(standings.map(({ name, games }) => [name, games]).sort()).toEqual([
    ['Group7', 2],
    ['Group8', 2],
  ]);
});
