import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { english } from '@shared/translate';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { range } from '../../src-main/base/lists';
import { toRecord } from '../../src-main/record/write';
import { scratch } from '../support/files';
import { instance } from '../support/session';

const MOST = { unfinished: 5, finished: 5, puzzles: 5 };

function homeWithGames(finished, unfinished = 0) {
  const home = scratch();
  const folder = join(home, 'games');
  mkdirSync(folder);
  const [over, open] = [sampleGame({ moves: 99 }), sampleGame({ moves: 3 })];
  const paths = range(finished + unfinished).map((i) =>
    writeGame(folder, Object.assign(i < finished ? over : open, { id: `game-${i}` })),
  );
  return { home, folder, paths };
}

it('deletes no game, whatever their number and their times, and names a damaged one', async () => {
  const { home, folder, paths } = homeWithGames(45, 2);
  paths.forEach((path, i) => utimesSync(path, i, i));
  writeFileSync(join(folder, 'broken.spieltisch'), '');
  const listed = await (await instance(home)).stored();
  expect([listed.length, readdirSync(folder).length, listed.filter(({ finished }) => finished).length]).toEqual([
    48, 48, 45,
  ]);
  expect(english(listed[0].problem)).toContain('is empty');
});

it('offers only the latest puzzle to continue, and shelves the others apart from the games', async () => {
  const { home, folder } = homeWithGames(1, 1);
  [undefined, 'solved', undefined].forEach((outcome, i) => {
    const game = sampleGame({});
    game.learning = { kind: 'puzzle', level: 'easy', opening: [], outcome };
    utimesSync(writeGame(folder, game), i, i);
  });
  const storedGames = (await instance(home)).session.library.list;
  expect((await storedGames.list(MOST)).shelves).toMatchObject({
    unfinished: { games: [{ learning: null }, { learning: 'puzzle', savedAt: 2000 }] },
    finished: { count: 1 },
    puzzles: { count: 2 },
  });
  await storedGames.settled();
});

it('answers before it has read all, and next time from its summary', async () => {
  const [{ home }, caches] = [homeWithGames(100, 7), scratch()];
  const first = await instance(home, caches);
  expect((await first.session.library.list.list(MOST)).unread).toBe(77);
  await first.session.library.list.settled();
  expect(first.events).toContainEqual({ type: 'stored' });
  const storedGames = (await instance(home, caches)).session.library.list;
  expect(await storedGames.list(MOST)).toMatchObject({
    unread: 0,
    shelves: { finished: { count: 100, games: { length: 5 } }, unfinished: { count: 7 } },
  });
  await storedGames.settled();
});

it.each([
  ['ruined', () => '\0\0\0\0'],
  ['cut', (text) => text.slice(0, 300)],
  ['of another shape', (text) => text.replace('"names":[', '"names":[7,')],
  ['of another version', (text) => text.replace('"version":"', '"version":"9').replaceAll('Mara', 'Nobody')],
])('is right with a summary that is %s', async (_, spoil) => {
  const [{ home }, caches] = [homeWithGames(3, 2), scratch()];
  const before = await (await instance(home, caches)).stored();
  const path = join(caches, 'games-summary.json');
  writeFileSync(path, spoil(readFileSync(path, 'utf8')));
  expect(await (await instance(home, caches)).stored()).toEqual(before);
});

it('follows what another machine adds, plays on and deletes, while both write the summary', async () => {
  const [{ home, folder, paths }, caches] = [homeWithGames(0, 3), scratch()];
  const machines = [await instance(home, caches), await instance(home, caches)];
  await Promise.all(machines.map(({ stored }) => stored()));
  rmSync(paths[0]);
  writeFileSync(paths[1], JSON.stringify(toRecord(sampleGame({ moves: 99 }))));
  writeGame(folder, sampleGame({ game: 'labyrinth' }));
  for (const { stored } of [...machines, await instance(home, caches)]) {
    expect((await stored()).map(({ game, finished }) => `${game} ${finished}`).sort()).toEqual([
      'faraway false',
      'faraway true',
      'labyrinth false',
    ]);
  }
});
