import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { english } from '@shared/translate';
import { closeToOthers } from '../../src-main/storage/privacy';
import { scratch } from '../support/files';
import { instance, PLAN } from '../support/session';

const othersRights = (path) => statSync(path).mode & 0o077;

describe.skipIf(process.platform === 'win32')('other users of the machine', () => {
  it('can read nothing that a window writes of a running game', async () => {
    const [home, caches, own] = [scratch(), scratch(), join(scratch(), 'own.spieltisch')];
    const { session, desktop, call, shows, stored } = await instance(home, caches);
    await call('newGame', { ...PLAN, game: 'labyrinth', options: { cards: null } });
    await shows({ cursor: 0 });
    desktop.askWhereToSave.mockResolvedValue(own);
    await call('save', { askWhere: true });
    await Promise.all([session.settings.flush(), stored()]);
    const written = [home, caches].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
    );
    expect(written.length).toBeGreaterThan(3);
    expect([own, ...written].filter(othersRights)).toEqual([]);
  });

  it('lose their way into the folders of an earlier release', async () => {
    const [profile, caches] = [scratch(), scratch()];
    const paths = [caches, join(profile, 'games'), join(profile, 'players')];
    for (const path of paths) chmodSync(mkdirSync(path, { recursive: true }) ?? path, 0o755);
    await closeToOthers({ profile, caches });
    expect(paths.filter(othersRights)).toEqual([]);
  });
});

it('an automatic save that is damaged while its game is open is written again', async () => {
  const home = scratch();
  const { call, shows, play } = await instance(home);
  await call('newGame', PLAN);
  await shows({ cursor: 0 });
  await play();
  const path = join(home, 'games', readdirSync(join(home, 'games'))[0]);
  writeFileSync(path, '\0\0\0');
  await call('closeGame', null);
  expect(JSON.parse(readFileSync(path, 'utf8')).moves).toHaveLength(1);
});

it('a folder of games that cannot be read is not taken for an empty one', async () => {
  const home = scratch();
  writeFileSync(join(home, 'games'), '');
  const { call } = await instance(home);
  const { refusal } = await call('storedGames', { most: { unfinished: 1, finished: 1, puzzles: 0 } });
  expect(english(refusal)).toContain('A file stands where a folder should be');
});
