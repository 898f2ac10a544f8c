// Clicks that reach main before the window has shown what the last one did.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/files';
import { instance, PLAN, snapshotIn } from '../support/session';

const OUTDATED = { isOutdated: true };

async function atTable() {
  const home = scratch();
  const app = await instance(home);
  await app.session.opener.newGame(PLAN);
  await app.shows({ cursor: 0 });
  await app.play();
  return { ...app, home };
}

it('a double click on a stored game opens it once', async () => {
  const { stored, session, call, shows } = await atTable();
  await session.closeGame();
  const [{ id }] = await stored();
  const replies = await Promise.all([call('continueGame', { id }), call('continueGame', { id })]);
  expect(replies).toMatchObject([{ answer: null }, OUTDATED]);
  await shows({ cursor: 1 });
});

it('quick clicks swap the seats once, and begin one game', async () => {
  const { session, call, shows, home } = await atTable();
  const swap = () => call('playAgain', { swapped: true });
  const [first, second] = [swap(), swap()];
  expect([await first, await swap(), await second]).toMatchObject([{ answer: null }, OUTDATED, OUTDATED]);
  await shows({ cursor: 0, seats: [{ name: 'B' }, { name: 'A' }] });
  await session.closeGame();
  expect(readdirSync(join(home, 'games'))).toHaveLength(2);
});

it('input for the game before does not reach one that is not shown yet', async () => {
  const { session, call, shows } = await atTable();
  expect(await call('retry', { cursor: 0 })).toEqual({ answer: null });
  const replies = [
    call('seek', { line: 0, cursor: 0 }),
    call('control', { action: 'undo' }),
    call('peek', { seat: 0 }),
  ];
  expect(await Promise.all(replies)).toMatchObject([OUTDATED, OUTDATED, OUTDATED]);
  await shows({ cursor: 0, people: [0] });
  await session.closeGame();
  expect(await call('control', { action: 'undo' })).toMatchObject(OUTDATED);
});

it('an outdated position gives no secret and takes no move, and an illegal move is still told', async () => {
  const { session, call } = await atTable();
  const seat = 1 - snapshotIn(session).toMove;
  await call('uncover', { revision: snapshotIn(session).revision, seat, anyway: true });
  const { revision, legal } = snapshotIn(session);
  expect((await call('peek', { seat, revision })).answer).toEqual(expect.any(Number));
  expect(await call('peek', { seat, revision: revision - 1 })).toEqual({ answer: null });
  expect(await call('play', { revision: revision - 1, move: legal[0] })).toMatchObject(OUTDATED);
  expect(await call('changeLine', { line: 7, action: 'promote' })).toMatchObject(OUTDATED);
  expect(Object.keys(await call('play', { revision, move: { type: 'explore', card: 112 } }))).toEqual(['refusal']);
});

it('a variation that has just become the main line is kept without complaint', async () => {
  const { session, call, play } = await atTable();
  await call('control', { action: 'back' });
  const { revision, legal } = snapshotIn(session);
  await call('play', { revision, move: legal.at(-1) });
  await play();
  const [main, variation] = snapshotIn(session).timeline.lines.map(({ id }) => id);
  await call('changeLine', { line: variation, action: 'promote' });
  expect(await call('changeLine', { line: variation, action: 'remove' })).toMatchObject(OUTDATED);
  expect(snapshotIn(session).timeline.lines.map(({ id }) => id)).toEqual([variation, main]);
});
