import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { toRecord } from '../../src-main/record/write';
import { scratch } from '../support/files';
import { askingAbout } from '../support/players';
import { PLAN, snapshotIn, submitIn } from '../support/session';

async function playOut({ session, shows }) {
  while (snapshotIn(session).toMove !== null) {
    const { revision, legal } = snapshotIn(session);
    submitIn(session, legal[0]);
    await shows({ revision: expect.toSatisfy((now) => now > revision) });
  }
}

const hint = ({ call, session }) => call('hint', { revision: snapshotIn(session).revision });
async function takeBack({ call, shows, play, session }) {
  const { cursor } = session.stage.shown.table;
  await call('control', { action: 'back' });
  await shows({ cursor: cursor - 1 });
  await play(snapshotIn(session).legal.length - 1);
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

  await app.call('seek', { line: snapshotIn(app.session).timeline.line, cursor: 6 });
  await app.shows({ cursor: 6 });
  await hint(app);
  await app.play(1);
  await app.session.closeGame();
  expect((await app.profile('A')).history).toEqual([before]);
});

describe('a game from a file', () => {
  const fileOf = (game) => {
    const path = join(scratch(), 'game.spieltisch');
    writeFileSync(path, JSON.stringify(toRecord(game)));
    return path;
  };

  it('is study of the game that it was saved from, and no second game', async () => {
    const app = await askingAbout();
    await app.call('newGame', PLAN);
    await app.shows({ cursor: 0 });
    const path = fileOf(app.session.stage.open().match);
    await playOut(app);
    const [first] = (await app.profile('A')).history;
    await app.session.opener.openFile(path);
    await app.shows({ cursor: 0 });
    await app.play(1);
    await playOut(app);
    expect((await app.profile('A')).history).toEqual([{ ...first, id: expect.any(String) }]);
    expect(await app.stored()).toHaveLength(1);
  });

  it('makes nobody a player if it was over already', async () => {
    const app = await askingAbout();
    await app.session.opener.openFile(fileOf(sampleGame({ moves: 99 })));
    await app.shows({ cursor: 32 });
    await app.call('seek', { line: 0, cursor: 0 });
    await app.play(1);
    await app.session.closeGame();
    expect([(await app.stored()).length, await app.names()]).toEqual([1, []]);
  });
});

it('marks a running game that is tried out on another table', async () => {
  const app = await askingAbout();
  await app.call('newGame', PLAN);
  await app.shows({ cursor: 0 });
  const { helps } = app.session.stage.open().match;
  await app.call('playAgain', { swapped: false });
  expect([...helps]).toEqual(['hint']);
});
