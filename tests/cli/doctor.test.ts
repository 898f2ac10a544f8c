import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { english } from '@shared/translate';
import { causeOf, Refusal, setFaultLog } from '../../src-main/base/refusal';
import { ownBot, ownBots } from '../../src-main/doctor/bots';
import { folderChecks } from '../../src-main/doctor/machine';
import { relay as relayCheck } from '../../src-main/doctor/relay';
import { errorLogIn, logErrorsIn, MOST_LOG_BYTES } from '../../src-main/storage/error-file';
import { SettingsFile } from '../../src-main/storage/settings-file';
import { unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';
import { relay, SECRET } from '../support/network';

describe('the doctor', () => {
  it('names each failure with what to do, and no secret, in a screenful', async () => {
    const [home, { url }] = [scratch(), await relay()];
    const bots = [
      { name: 'Good', command: unruly('none') },
      { name: 'Leaky', command: 'echo hunter2 >&2; exit 3' },
    ];
    writeFileSync(join(home, 'defaults.json'), JSON.stringify({ relay: url, bots, langauge: 'de' }));
    const env = { ...process.env, SPIELTISCH_HOME: home, SPIELTISCH_DEFAULTS: join(home, 'defaults.json') };
    const { code, stdout } = await new Promise((resolve) =>
      execFile(process.execPath, [CLI, 'doctor', '--secret', SECRET], { env }, (error, stdout) =>
        resolve({ code: error?.code, stdout }),
      ),
    );
    expect(code).toBe(1);
    for (const line of [
      /^ok +Versions +Spieltisch \d/m,
      /^ok +Games .*can be written/m,
      /^FAIL +Defaults .*defaults\.json.*langauge.*\n +→ /m,
      /^\w+ +master +\d+ cores?; a test proof takes/m,
      /^ok +Bot Good +Plays faraway and labyrinth/m,
      /^FAIL +Bot Leaky +It exits\.\n +→ /m,
      /^ok +Relay .*lets us in/m,
      /^Not ready: 2 to put right/m,
    ])
      expect(stdout).toMatch(line);
    expect(stdout).not.toMatch(new RegExp(`hunter2|${SECRET}`));
    expect(stdout.split('\n').length).toBeLessThan(25);
  });

  it('tells a wrong secret from a relay that is not there', async () => {
    const running = await relay();
    expect(await relayCheck(running.url, undefined)).toMatchObject({ verdict: 'ok' });
    expect((await relayCheck(running.url, 'wrong')).advice).toContain('for the secret');
    await running.close();
    expect((await relayCheck(running.url, SECRET)).advice).toContain('firewall');
  });

  it('finds a folder that cannot be written', async () => {
    const home = scratch();
    writeFileSync(join(home, 'games'), 'A file is in the way.');
    const checks = await folderChecks({ profile: home, caches: scratch() });
    expect(checks.filter(({ verdict }) => verdict === 'failed').map(({ subject }) => subject)).toEqual(['Games']);
  });

  it('finds a bot that is not there', async () => {
    expect(await ownBot({ name: 'Gone', command: '/no/such/bot' })).toMatchObject({ finding: 'It cannot be started.' });
  });
});

describe('the log of errors', () => {
  function logIn(folder) {
    logErrorsIn(folder);
    onTestFinished(() => setFaultLog(() => null));
    return errorLogIn(folder);
  }

  it('gets each unexpected error, whose message says where, but no refusal and no attached position', () => {
    const path = logIn(scratch());
    expect(english(causeOf(new Refusal('players.unnamed')))).not.toContain(path);
    expect(english(causeOf(Object.assign(new Error('Oops'), { state: 'the owl' })))).toContain(path);
    expect(readFileSync(path, 'utf8')).toMatch(/^\S+ Spieltisch \S+\nError: Oops\n +at /);
    expect(readFileSync(path, 'utf8')).not.toMatch(/owl|needs a name/);
  });

  it('stays bounded, and keeps the latest', () => {
    const path = logIn(scratch());
    for (let i = 0; i < 200; i++) causeOf(new Error(`Number ${i} ${'ü'.repeat(20_000)}`));
    for (const file of [path, `${path}.1`]) expect(statSync(file).size).toBeLessThanOrEqual(MOST_LOG_BYTES);
    expect(readFileSync(path, 'utf8')).toContain('Number 199 ');
  });
});

it('the doctor names damaged settings, and leaves them as they are', async () => {
  const profile = scratch();
  writeFileSync(join(profile, 'settings.json'), '{"language":');
  expect(await new SettingsFile({ profile }, () => {}).examine()).toMatchObject({
    is: 'damaged',
    cause: { key: 'json.cut' },
  });
  expect(readFileSync(join(profile, 'settings.json'), 'utf8')).toBe('{"language":');
});

it.skipIf(process.platform !== 'linux')(
  'the doctor finds a named defaults file that is missing, and a limit on addresses',
  async () => {
    const home = scratch();
    const env = { ...process.env, SPIELTISCH_HOME: home, SPIELTISCH_DEFAULTS: join(home, 'mistyped.json') };
    const { stdout } = spawnSync('sh', ['-c', 'ulimit -v 4000000 && exec "$0" "$1" doctor', process.execPath, CLI], {
      env,
      encoding: 'utf8',
    });
    expect(stdout).toMatch(/FAIL +Defaults .*mistyped.json.*does not exist/);
    expect(stdout).toMatch(/FAIL +Window .*limit on address space/);
  },
);

it('many bots that work share a line', async () => {
  const bots = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name, command: unruly('none') }));
  expect(await ownBots([...bots, { name: 'F', command: 'exit 3' }])).toMatchObject([
    { finding: '5 of 6 play.' },
    { subject: 'Bot F', verdict: 'failed' },
  ]);
});
