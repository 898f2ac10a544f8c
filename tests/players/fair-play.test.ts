import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { toRecord } from '../../src-main/table/loaded-game';
import { scratch } from '../support/files';
import { askingAbout } from '../support/players';
import { PLAN } from '../support/session';

async function playOut({ controller: { loop }, shows }) {
  while (loop.snapshot().toMove !== null) {
    const { revision, legal } = loop.snapshot();
    loop.submit(revision, legal[0]);
    await shows({ revision: expect.toSatisfy((now) => now > revision) });
  }
}

const hint = ({ call, controller }) => call('hint', { revision: controller.loop.revision });
async function takeBack({ call, shows, play, controller }) {
  const { cursor } = controller.shown.table;
  await call('control', { action: 'back' });
  await shows({ cursor: cursor - 1 });
  await play(controller.loop.snapshot().legal.length - 1);
}

it.each([
  ['no help', async () => {}, []],
  ['a move taken back', takeBack, ['undo']],
  ['a hint', hint, ['hint']],
])('marks a game with %s, and study after its end changes nothing', async (_, help, unrated) => {
  const app = await askingAbout();
  await app.call('newGame', PLAN);
  await app.shows({ cursor: 0 });
  for (let i = 0; i < 3; i++) await app.play();
  await help(app);
  await playOut(app);
  const [before] = (await app.profile('A')).history;
  expect(before.unrated).toEqual(unrated);
  expect(before.skill === null).toBe(unrated.length > 0);

  app.controller.loop.browse((history) => history.seek(6));
  await app.shows({ cursor: 6 });
  await hint(app);
  await app.play(1);
  await app.controller.closeGame();
  expect((await app.profile('A')).history).toEqual([before]);
});

describe('a game from a file', () => {
  const fileOf = (game) => {
    const path = join(scratch(), 'game.spieltisch');
    writeFileSync(path, JSON.stringify(toRecord(game)));
    return path;
  };

  it('is not rated in place of the game that it was saved from', async () => {
    const app = await askingAbout();
    await app.call('newGame', PLAN);
    await app.shows({ cursor: 0 });
    const path = fileOf(app.controller.loop.game);
    await playOut(app);
    const [first] = (await app.profile('A')).history;
    await app.controller.openFile(path);
    await app.shows({ cursor: 0 });
    await app.play(1);
    await playOut(app);
    const { history } = await app.profile('A');
    expect(history.filter(({ skill }) => skill)).toEqual([first]);
    expect(history.find(({ skill }) => !skill).unrated).toEqual(['deal']);
  });

  it('makes nobody a player if it was over already', async () => {
    const app = await askingAbout();
    await app.controller.openFile(fileOf(sampleGame({ moves: 99 })));
    app.controller.loop.back();
    await app.controller.closeGame();
    expect([(await app.stored()).length, await app.names()]).toEqual([1, []]);
  });
});

it('marks a running game that is tried out on another table', async () => {
  const app = await askingAbout();
  await app.call('newGame', PLAN);
  await app.shows({ cursor: 0 });
  const { header } = app.controller.loop.game;
  await app.call('playAgain', { swapped: false });
  expect(header.unrated).toEqual(['hint']);
});
