// The package in dist/, as a user who is not root.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AS_USER, giveToUser, poolMachine, startPackaged } from '../../scripts/drive/packaged';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { findOnPath } from '../../src-main/launcher/run.mjs';
import { turnByKeys } from '../games/faraway/turns';
import { cursorOf, expect, expectCursor, inMore, freshTest as base, playOn, savedGame } from './fixture';

base.skip(process.platform !== 'linux', 'These are the Linux package’s tests.');

let machine;
base.beforeAll(() => (machine = poolMachine()));
base.afterAll(() => machine.remove());

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  home: ({}, use) => use(machine.newHome()),
  start: async ({ home }, use) => {
    const started = [];
    await use(async (args = [], { command = join(machine.program, 'spieltisch'), env = {} } = {}) => {
      started.push(await startPackaged(command, home, args, env));
      await started.at(-1).page.emulateMedia({ reducedMotion: 'reduce' });
      return started.at(-1);
    });
    for (const { child } of started) child.kill('SIGKILL');
    expect(started.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

const profileIn = (home) => join(home, '.config/spieltisch');
const asUser = (home, command, args = [], more = {}) =>
  spawnSync(command, args, {
    ...AS_USER,
    cwd: home,
    env: { HOME: home, PATH: '/usr/bin:/bin' },
    encoding: 'utf8',
    ...more,
  });

function recordIn(home, sample) {
  const path = writeGame(home, sampleGame(sample));
  giveToUser(path);
  return path;
}

/** Whether a process under `pid` is in a PID namespace of its own, as the sandbox puts the page. */
function hasSandbox(pid) {
  const depthOf = (id) =>
    /^NSpid:(.*)$/m
      .exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]
      .trim()
      .split(/\s+/).length;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.some((child) => depthOf(child) > depthOf(pid));
}

test('a game against master is begun, and finished after a restart, in the sandbox', async ({ start, home }) => {
  const first = await start();
  // A system that forbids user namespaces gets the other behaviour, which must then be told.
  const isAllowed = asUser(home, 'unshare', ['-Ur', 'true']).status === 0;
  expect([hasSandbox(first.child.pid), /without the sandbox/.test(first.stderr())]).toEqual([isAllowed, !isAllowed]);
  await first.page.locator('[data-test=new-game]').click();
  await first.page.locator('select.who').last().selectOption('master');
  await first.page.getByRole('combobox', { name: 'Most time' }).selectOption({ index: 0 });
  await first.page.getByRole('button', { name: 'Start the game' }).click();
  await (await inMore(first.page, 'Speed', 'combobox')).selectOption('instant');
  await first.page.keyboard.press('Escape');
  await playOn(first.page, turnByKeys, 10);
  const cursor = await cursorOf(first.page);
  expect(await first.quit()).toBe(0);

  const { page } = await start();
  await page.locator('[data-test=stored-game]').click();
  await expectCursor(page, cursor);
  await playOn(page, turnByKeys);
  await expect(page.locator('[data-test=winner]')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(savedGame(profileIn(home)).seats[1].bot).toBe('master');

  expect(readdirSync(profileIn(home)).sort()).toEqual(['games', 'settings.json']);
  expect(parseInt(execFileSync('du', ['-sk', join(home, '.cache/spieltisch')], { encoding: 'utf8' }))).toBeLessThan(
    1000,
  );
});

test('where the sandbox is forbidden, it starts without and says so', async ({ start }) => {
  const { page, child, stderr } = await start(['--disable-namespace-sandbox']);
  await expect(page.getByRole('alert')).toContainText(/without the sandbox.*\.deb/);
  expect(stderr()).toMatch(/without the sandbox.*\.deb/);
  expect(hasSandbox(child.pid)).toBe(false);
});

test('two instances share a home in which another machine has left its locks', async ({ start, home }) => {
  for (const folder of [profileIn(home), join(home, '.cache/spieltisch')]) {
    mkdirSync(folder, { recursive: true });
    for (const lock of ['SingletonLock', 'SingletonSocket', 'SingletonCookie'])
      symlinkSync('pool17-4242', join(folder, lock));
  }
  giveToUser(home);
  const windows = [await start([recordIn(home, { seed: 1 })]), await start([recordIn(home, { seed: 2 })])];
  for (const { page } of windows) await playOn(page, turnByKeys, 3);
  await windows[0].page.keyboard.press('f');
  await windows[1].page.evaluate(() => window.spieltisch.call('setPreferences', '{"speed":"fast"}'));
  for (const { quit } of windows) expect(await quit()).toBe(0);
  expect(JSON.parse(readFileSync(join(profileIn(home), 'settings.json'), 'utf8'))).toMatchObject({
    showScores: true,
    speed: 'fast',
  });
  await expect((await start()).page.locator('[data-test=stored-game]')).toHaveCount(2);
});

test('Help hands the manual of the window’s language to the system', async ({ start, home }) => {
  writeFileSync(join(home, 'xdg-open'), '#!/bin/sh\necho "$1" >> "$HOME/opened"\n', { mode: 0o755 });
  const { page } = await start([], { env: { PATH: `${home}:/usr/bin:/bin` } });
  const opened = () => (existsSync(join(home, 'opened')) ? readFileSync(join(home, 'opened'), 'utf8') : '');
  await page.getByRole('button', { name: 'Manual' }).click();
  await expect.poll(opened).toBe(`${machine.program}/manual.pdf\n`);
  await page.evaluate(() => window.spieltisch.call('setPreferences', '{"language":"de"}'));
  await page.getByRole('button', { name: 'Handbuch' }).click();
  await expect.poll(opened).toContain(`${machine.program}/docs/handbuch.pdf\n`);
  for (const path of opened().trim().split('\n')) expect(readFileSync(path, 'latin1')).toMatch(/^%PDF/);
});

test('the commands need neither Node nor a display', ({ home }) => {
  for (const tool of ['sh', 'dirname', 'readlink', 'id', 'unshare', 'grep'])
    symlinkSync(findOnPath(tool), join(home, tool));
  const run = (args, input) =>
    asUser(home, join(machine.program, 'spieltisch'), args, { env: { HOME: home, PATH: home }, input });
  const record = recordIn(home, { moves: 99 });
  expect(run(['--help']).stdout).toContain('analyse');
  expect(run(['bot', 'casual'], '{"type":"stop","id":1}\n')).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(run(['replay', record, '--json']).stdout).view.phase).toBe('over');
  expect(JSON.parse(run(['analyse', record, '--json', '--think-ms', '20']).stdout).moves).toHaveLength(32);
  expect(run(['arena', 'random', 'master', '--deals', '1', '--think-ms', '30'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('master'),
  });
  expect(run(['new-bot', '--language', 'python', 'greta']).status).toBe(0);
  expect(run(['doctor']).stdout).toMatch(/^ok +Versions .*Electron[^]*^NOTE +Display[^]*This machine is ready/m);
  expect(run([])).toMatchObject({ status: 1, stderr: expect.stringContaining('no display') });
});

test('one script installs it for the user, and one removes all but the saves', async ({ start, home }) => {
  writeFileSync(join(home, '.profile'), 'umask 077\n');
  giveToUser(home);
  for (let times = 0; times < 2; times++)
    expect(asUser(home, join(machine.program, 'install.sh'))).toMatchObject({ status: 0, stderr: '' });
  const [command, data] = [join(home, '.local/bin/spieltisch'), join(home, '.local/share')];
  const made = [
    'applications/spieltisch.desktop',
    'icons/hicolor/scalable/apps/spieltisch.svg',
    'mime/packages/spieltisch.xml',
    'spieltisch-program',
  ].map((path) => join(data, path));
  expect(made.filter((path) => !existsSync(path))).toEqual([]);
  expect(readFileSync(made[0], 'utf8')).toContain(`Exec="${command}" %f`);
  expect(asUser(home, 'sh', ['-c', '. ./.profile; command -v spieltisch']).stdout).toBe(`${command}\n`);

  const { page, quit } = await start([recordIn(home, {})], { command });
  await playOn(page, turnByKeys, 2);
  await quit();
  writeFileSync(join(made[3], 'mine.spieltisch'), '{}');
  expect(asUser(home, join(made[3], 'uninstall.sh'))).toMatchObject({ status: 0, stderr: '' });
  expect([command, ...made].filter((path) => existsSync(path))).toEqual([]);
  expect(readFileSync(join(home, '.profile'), 'utf8')).toBe('umask 077\n');
  expect([savedGame(profileIn(home)).present.at, existsSync(join(home, 'mine.spieltisch'))]).toEqual([2, true]);
});
