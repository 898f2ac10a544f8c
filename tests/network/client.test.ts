import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { english } from '@shared/translate';
import { range } from '../../src-main/base/lists';
import { codec } from '../../src-main/games/faraway/network';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { SWAP_MS } from '../../src-main/network/following/follower';
import { scratch } from '../support/files';
import { INIT, planFor, rawClient, relay, SECRET } from '../support/network';
import { instance, snapshotIn, submitIn } from '../support/session';
import { eventually } from '../support/waiting';

/** Our app as the guest of a raw host, who is to move. */
async function guestOfRawHost(init = INIT) {
  const running = await relay();
  const host = await rawClient(running.url, 'Host');
  await host.create();
  const home = scratch();
  const app = await instance(home);
  await app.session.network.connect(planFor(running.url, 'Guest'), SECRET);
  host.act('InitMessage', init);
  return { ...app, host, home, running };
}

function messageOf(move) {
  const { clazz, payload } = codec.encode(move);
  return [clazz.split('.').at(-1), payload];
}

const storedRecord = (home) =>
  JSON.parse(readFileSync(join(home, 'games', readdirSync(join(home, 'games'))[0]), 'utf8'));

describe('entering a room', () => {
  it.each([
    ['The secret is wrong', {}, 'guess'],
    ['A secret is needed', {}, ''],
    ['no such room', { room: 'Room1' }],
    ['already taken', { name: 'Host' }],
    ['would be garbled', { name: 'Jörg' }],
    ['already exists', { role: 'host' }],
    ['must look like host:port', { server: 'ftp://x' }],
  ])('is refused: %s', async (cause, change, secret = SECRET) => {
    const { url } = await relay();
    await (await rawClient(url, 'Host')).create();
    const { session } = await instance(scratch());
    await expect(session.network.connect(planFor(url, 'Guest', change), secret)).rejects.toThrow(cause);
    expect(session.network.lobby.shown).toBeNull();
  });

  it('names a server that cannot be reached', async () => {
    const stopped = await relay();
    await stopped.close();
    await expect(
      (await instance(scratch())).session.network.connect(planFor(stopped.url, 'Guest'), SECRET),
    ).rejects.toThrow('cannot be reached (ECONNREFUSED)');
  });

  it('is not disturbed by a room that was left just before', async () => {
    const { url } = await relay();
    const [begun, waiting] = [await rawClient(url, 'Host'), await rawClient((await relay()).url, 'Host')];
    for (const host of [begun, waiting]) await host.create();
    const { session, notices } = await instance(scratch());
    await session.network.connect(planFor(url, 'Guest'), SECRET);
    begun.act('SelectedRegionCardMessage', { selectedCard: 4 });
    await begun.next('GameActionResponse');
    await sleep(100);
    await session.network.connect(planFor(waiting.socket.url, 'Guest'), SECRET);
    await sleep(SWAP_MS + 100);
    expect(notices).toEqual([]);
    expect(session.network.lobby.shown.players).toEqual(['Host', 'Guest']);
  });

  it('refuses an impossible deal', async () => {
    const { notices } = await guestOfRawHost({ ...INIT, drawStack: range(61, 6) });
    await eventually(() => expect(notices[0]).toContain('Id 67 is missing'));
  });
});

describe('a running game', () => {
  it('cannot be saved or undone, and never stores the relay’s secret', async () => {
    const { host, home, shows, call, session } = await guestOfRawHost();
    host.act('SelectedRegionCardMessage', { selectedCard: 4 });
    await shows({ cursor: 1, canUndo: false, openAs: 'live', people: [1] });
    for (const [name, args] of [
      ['save', { askWhere: true }],
      ['control', { action: 'undo' }],
      ['control', { action: 'redo' }],
    ]) {
      expect(english((await call(name, args)).refusal)).toContain('cannot be saved, undone');
    }
    expect((await call('peek', { seat: 0 })).refusal).toBeDefined();
    await session.closeGame();
    expect(storedRecord(home)).toMatchObject({ mode: 'network', ending: { reason: 'abandoned' } });
    expect(readFileSync(join(home, 'settings.json'), 'utf8') + JSON.stringify(storedRecord(home))).not.toContain(
      SECRET,
    );
  });

  it('is on the disk after each move, and opens only once its player is gone', async () => {
    const { host, home, shows } = await guestOfRawHost();
    host.act('SelectedRegionCardMessage', { selectedCard: 4 });
    await shows({ cursor: 1 });
    const record = storedRecord(home);
    expect(record).toMatchObject({ cursor: 1, ending: { reason: 'crash' } });
    const other = await instance(home);
    expect((await other.session.library.list.list({ unfinished: 9, finished: 9, puzzles: 9 })).shelves).toMatchObject({
      unfinished: { count: 0 },
      finished: { count: 0 },
    });
    await expect(
      other.session.opener.openFile(join(home, 'games', readdirSync(join(home, 'games'))[0])),
    ).rejects.toThrow('still being played');

    // As a power cut would leave it: of this machine, and of another.
    for (const running of [
      { ...record.running, pid: spawnSync('true').pid },
      { host: 'pool17', pid: 1 },
    ]) {
      const later = scratch();
      mkdirSync(join(later, 'games'));
      writeFileSync(join(later, 'games/left.spieltisch'), JSON.stringify({ ...record, running }));
      const app = await instance(later);
      expect(await app.stored()).toMatchObject([{ id: 'left', finished: true }]);
      await app.session.opener.continueGame('left');
      await app.shows({ cursor: 1, activity: 'replay', status: 'left', left: 'crash', ending: null });
      expect(storedRecord(later)).not.toHaveProperty('running');
    }
  });

  it('looks the same whichever card the other chose', async () => {
    const seen = [];
    for (const selectedCard of [0, 4]) {
      const { host, shows, session } = await guestOfRawHost();
      host.act('SelectedRegionCardMessage', { selectedCard });
      await shows({ cursor: 1 });
      seen.push({ ...session.stage.shown.table, revision: 0, match: null });
    }
    expect(seen[0]).toEqual(seen[1]);
  });

  it.each([
    ['Host has left', { reason: 'disconnect', seat: 0 }, ({ host }) => host.socket.terminate()],
    ['connection was lost', { reason: 'disconnect', seat: null }, ({ running }) => running.close()],
    [
      'Host made an illegal move. Id 9',
      { reason: 'illegal-move', seat: 0, move: { card: 9 } },
      ({ host }) => host.act('SelectedRegionCardMessage', { selectedCard: 9 }),
    ],
    [
      'out of turn',
      { reason: 'illegal-move', seat: 0 },
      ({ host }) => host.act('PhaseTwoMessage', { selectedSanctuaryCard: null, selectedRegionCard: 6 }),
    ],
    ['makes no sense', { reason: 'illegal-move', seat: 0 }, ({ host }) => host.act('InitMessage', INIT)],
  ])('stops with “%s”, and is kept', async (cause, ending, upset) => {
    const game = await guestOfRawHost();
    await game.shows({ activity: 'remote' });
    await upset(game);
    await game.shows({ activity: 'finished', openAs: 'replay' });
    expect(game.notices).toEqual([expect.stringContaining(cause)]);
    expect(storedRecord(game.home).ending).toMatchObject(ending);
  });

  it('goes on when a latecomer comes, talks and goes', async () => {
    const { host, shows, running } = await guestOfRawHost();
    await shows({ activity: 'remote' });
    const latecomer = await rawClient(running.url, 'Late');
    await latecomer.join();
    latecomer.act('SelectedRegionCardMessage', { selectedCard: 9 });
    latecomer.socket.close();
    await host.next('LeftNotification');
    host.act('SelectedRegionCardMessage', { selectedCard: 4 });
    await shows({ activity: 'person', cursor: 1 });
  });
});

it('a finished game keeps its result when a player leaves while it is studied', async () => {
  const { host, home, shows, call, session, notices } = await guestOfRawHost();
  await shows({ activity: 'remote' });
  const { present } = session.stage.open().match;
  while (present.toMove !== null) {
    const { at: cursor, toMove, state } = present;
    const [move] = faraway.legal(state);
    await eventually(() => expect(snapshotIn(session).cursor).toBeGreaterThanOrEqual(cursor));
    if (toMove === 0) host.act(...messageOf(move));
    else if (snapshotIn(session).activity === 'person') submitIn(session, move);
    await eventually(() => expect(present.at).toBeGreaterThan(cursor));
  }
  await shows({ activity: 'finished' });
  await call('seek', { line: 0, cursor: 5 });
  host.socket.terminate();
  await eventually(() => expect(session.stage.shown.network.rematch).toBeNull());
  await session.closeGame();
  expect(notices).toEqual([expect.stringContaining('from the top'), expect.stringContaining('the same deck')]);
  expect(storedRecord(home)).not.toHaveProperty('ending');
});
