import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { fromRecord } from '../../src-main/record/read';
import { playAsCoursePeer } from '../games/faraway/course-peer';
import { scratch } from '../support/files';
import { cable, INIT, planFor, rawClient, recordAt, relay, seatBot, SECRET } from '../support/network';
import { playOut, refereed, twoWindows } from '../support/rooms';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

const namesIn = ({ seats }) => seats.map(({ name }) => name);
const resultOf = (record) => {
  const { rules, state } = fromRecord(record).present;
  return rules.result(state);
};

describe('a series', () => {
  it('swaps the seats, and keeps a tally and a record of each game', async () => {
    const { url } = await relay();
    const host = seatBot('host', url, 'A', ['--games', '3']);
    await host.entered;
    const ends = await Promise.all([host.done, seatBot('join', url, 'B', ['--games', '3']).done]);
    const records = [1, 2, 3].map((n) => recordAt(host.out.replace('game.json', `game-${n}.json`)));
    expect(records.map(namesIn).join(' ')).toBe('A,B B,A A,B');
    const wins = records.filter((record) => namesIn(record)[resultOf(record).winner] === 'A').length;
    for (const { status, stdout } of ends) {
      expect(status).toBe(0);
      expect(stdout).toMatch(new RegExp(`After 3 games:.*A ${wins}`));
    }
  });

  it('goes on in the window with a rematch, which is dealt once every person has asked for it', async () => {
    const { host, guest } = await twoWindows((await relay()).url);
    await playOut(host, guest);
    await host.call('rematch', null);
    await eventually(() => {
      expect(host.session.stage.shown.network).toMatchObject({ rematch: 'asked', lingering: ['Guest'] });
      expect(guest.session.stage.shown.network).toMatchObject({ rematch: 'possible', eager: ['Host'] });
    });
    await guest.call('rematch', null);
    await guest.shows({ activity: 'person', cursor: 0, people: [0] });
    expect(guest.session.stage.shown.network.tally.games).toBe(1);
    expect([...host.notices, ...guest.notices]).toEqual([]);
  });
});

describe('entering', () => {
  it('a room whose host has gone, or whose game is running, is refused at once', async () => {
    const { url } = await relay();
    const [host, guest] = [await rawClient(url, 'Host'), await rawClient(url, 'Guest')];
    await host.create();
    await guest.join();
    const late = await instance(scratch());
    const enter = () => late.session.network.connect(planFor(url, 'Late'), SECRET);
    host.act('InitMessage', INIT);
    await guest.next('GameActionMessage');
    await expect(enter()).rejects.toThrow('already begun');
    host.socket.close();
    expect((await guest.next('Notification')).sender).toBe('Host');
    await expect(enter()).rejects.toThrow('host of this room has gone');
  });

  it('is not kept from a room or a name by a dead connection', async () => {
    const { url } = await relay({ probeMs: 50 });
    const line = await cable(url);
    await (await rawClient(line.url, 'Host')).create();
    line.goDead();
    expect((await (await rawClient(url, 'Host')).create()).status).toBe('SUCCESS');
  });
});

describe('on our own relay', () => {
  it('a broken connection is made again, and the game goes on', async () => {
    const { url } = await relay();
    const line = await cable(url);
    const { host, guest } = await twoWindows(url, line.url);
    line.cut();
    const [theirs, ours] = await playOut(host, guest);
    expect([ours.cursor, ours.result]).toEqual([32, theirs.result]);
  });

  it.each(['host', 'join'])('a killed `%s` comes back, and the course’s client notices nothing', async (command) => {
    const { url } = await relay();
    const peer = await rawClient(url, 'Peer');
    const kinds = new Set();
    const flags = ['--refill', 'bottom', '--pause-ms', '40'];
    if (command === 'join') await peer.create();
    const home = scratch();
    const first = seatBot(command, url, 'We', flags, home);
    await first.entered;
    if (command === 'host') await peer.join();
    const playing = playAsCoursePeer(peer, 'Peer', { hosts: command === 'join' });
    await eventually(() => expect(recordAt(first.out).cursor).toBeGreaterThan(2));
    peer.socket.on('message', (text) => kinds.add(JSON.parse(text)['@class'].split('.').at(-1)));
    first.child.kill('SIGKILL');
    await first.done;
    const [theirs, ours] = await Promise.all([playing, seatBot(command, url, 'We', flags, home).done]);
    expect([ours.status, resultOf(ours.record).scores]).toEqual([0, theirs.scores]);
    kinds.delete('PlayerLeftNotification'); // after the game
    expect(kinds).toEqual(new Set(['GameActionMessage', 'GameActionResponse']));
  });

  it('a spectator may come late, and learns no chosen card', async () => {
    const { url } = await relay();
    const { host, guest } = await twoWindows(url);
    const watcher = await instance(scratch());
    await watcher.session.network.connect(planFor(url, 'Fan', { role: 'spectator' }), SECRET);
    await watcher.shows({ cursor: 1, people: [] });
    expect((await watcher.call('peek', { seat: 0 })).refusal).toBeDefined();
    const [played, , watched] = await playOut(host, guest, watcher);
    expect(watched.result).toEqual(played.result);
  });
});

describe('the referee', () => {
  async function rawGame(url) {
    const [host, guest] = [await rawClient(url, 'Host'), await rawClient(url, 'Guest')];
    await host.create();
    await guest.join();
    const fan = await instance(scratch());
    await fan.session.network.connect(planFor(url, 'Fan', { role: 'spectator', limitMs: 100 }), SECRET);
    host.act('InitMessage', INIT);
    await guest.next('GameActionMessage');
    return { host, guest, fan };
  }

  it('finds the dialect, times each move and names the winner', async () => {
    const { url, said, record, folder } = await refereed(100_000);
    const peer = await rawClient(url, 'Peer');
    await peer.create();
    const [{ scores }] = await Promise.all([
      playAsCoursePeer(peer, 'Peer', { hosts: true, advanced: true }),
      seatBot('join', url, 'We').done,
    ]);
    await eventually(() => expect(resultOf(record())?.scores).toEqual(scores));
    expect(record().faults ?? []).toEqual([]);
    expect(record().moves.every(({ ms }) => Number.isInteger(ms))).toBe(true);
    expect(said).toContainEqual(expect.stringContaining(`has won (${scores.toSorted((a, b) => b - a).join(' : ')})`));

    const { session } = await instance(scratch());
    await session.openBoard(folder);
    expect(session.projector.shown.standings.map(({ wins }) => wins)).toEqual([1, 0]);
    session.projector.close();
  });

  it('notes a late and an illegal move as a spectator does, and passes both on', async () => {
    const { url, said, record } = await refereed(100);
    const { host, guest, fan } = await rawGame(url);
    await eventually(() => expect([said.at(-1), fan.notices[0]].join()).toMatch(/in time.*in time/));
    host.act('SelectedRegionCardMessage', { selectedCard: 9 });
    expect(JSON.parse((await guest.next('GameActionMessage')).payload)).toEqual({ selectedCard: 9 });
    const faults = [
      { at: 0, seat: 0, kind: 'timeout' },
      { at: 0, seat: 0, kind: 'illegal' },
    ];
    await eventually(() => expect(record()).toMatchObject({ faults, ending: { reason: 'illegal-move', seat: 0 } }));
    await fan.shows({ activity: 'finished' });
    expect(fan.session.stage.open().match.faults).toEqual(faults);
  });

  it('blames the silent player, not the one who gave up waiting', async () => {
    const { url, said, record } = await refereed(100);
    const { guest } = await rawGame(url);
    await eventually(() => expect(said.at(-1)).toContain('in time'));
    guest.socket.close();
    await once(guest.socket, 'close');
    await eventually(() => expect(record().ending).toEqual({ reason: 'timeout', seat: 0 }));
  });
});

it('a silent player is given up on', async () => {
  const { url } = await relay();
  const peer = await rawClient(url, 'Host');
  await peer.create();
  const guest = seatBot('join', url, 'Guest', ['--give-up-ms', '50']);
  await peer.next('PlayerJoinedNotification');
  peer.act('InitMessage', INIT);
  expect(await guest.done).toMatchObject({ status: 1, record: { ending: { reason: 'timeout', seat: 0 } } });
});
