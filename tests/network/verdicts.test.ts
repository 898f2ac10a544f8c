// Who is blamed when a network game goes wrong, and that all who followed it say the same.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RoomClient } from '../../src-main/network/client/room-client';
import { RATE } from '../../src-main/network/frames';
import { unruly } from '../support/bots';
import { CLI, scratch } from '../support/files';
import { cable, INIT, planFor, rawClient, recordAt, relay, seatBot, SECRET } from '../support/network';
import { playOut, refereed, twoWindows } from '../support/rooms';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

const explore = (selectedCard) => ['SelectedRegionCardMessage', { selectedCard }];
const collect = (selectedRegionCard, selectedSanctuaryCard = null) => [
  'PhaseTwoMessage',
  { selectedSanctuaryCard, selectedRegionCard },
];
const blamedIn = ({ ending, faults = [] }) => [...new Set([ending, ...faults].flatMap((one) => one?.seat ?? []))];
const matchIn = ({ session }) => session.stage.open().match;
const endingIn = (window) => matchIn(window).present.line.ending;

/** Two foreign programs before the referee, with `turns` played by the host and the guest in turn. */
async function rawGame(turns, limitMs = 100_000) {
  const day = await refereed(limitMs);
  const players = [await rawClient(day.url, 'Host'), await rawClient(day.url, 'Guest')];
  await players[0].create();
  await players[1].join();
  async function send(seat, turn) {
    players[seat].act(...turn);
    await players[1 - seat].next('GameActionMessage');
  }
  await send(0, ['InitMessage', INIT]);
  for (const [at, turn] of turns.entries()) await send(at % 2, turn);
  const stopped = () => eventually(() => (expect(day.record()).not.toHaveProperty('running'), day.record()));
  return { ...day, players, send, stopped };
}

/** After it, the host collects first. The top of the deck then has 9 to 11 and its bottom 65 to 67; nobody draws a sanctuary. */
const ROUND_ONE = [explore(2), explore(5), collect(6), collect(7), explore(0), explore(1)];

describe('programs that disagree about the deck', () => {
  it.each([
    ['the one that refills from the bottom', 67, 9],
    ['the one that follows the rules', 9, 67],
  ])('are not blamed if the first to collect is %s', async (_, first, second) => {
    const { stopped, said } = await rawGame([...ROUND_ONE, collect(first), collect(second)]);
    expect(blamedIn(await stopped())).toEqual([]);
    expect(said.filter((line) => line.includes('disagree'))).toHaveLength(1);
  });

  it('are not blamed if the one that follows the rules leaves at the other’s move', async () => {
    const { stopped, players } = await rawGame([...ROUND_ONE, collect(67)]);
    players[1].socket.close();
    expect(await stopped()).toMatchObject({ ending: { reason: 'disconnect', seat: null } });
  });

  it.each([30, 9])('do not excuse the card %i, which no deck offers', async (card) => {
    const { stopped } = await rawGame([...ROUND_ONE, collect(9), collect(card)]);
    expect(blamedIn(await stopped())).toEqual([1]);
  });
});

describe('the referee', () => {
  it('blames a second deal on its dealer, and nothing on the player who then leaves', async () => {
    const { send, players, records } = await rawGame([explore(2)]);
    await send(0, ['InitMessage', INIT]);
    players[1].socket.close();
    await eventually(() =>
      expect(records().map(({ ending }) => ending)).toEqual(
        expect.arrayContaining([
          { reason: 'illegal-move', seat: 0 },
          { reason: 'abandoned', seat: null },
        ]),
      ),
    );
  });

  it('holds nothing against the victim of further deals, whose old move may still be on its way', async () => {
    const { send, records } = await rawGame([explore(2)]);
    for (let deal = 0; deal < 2; deal++) {
      await send(0, ['InitMessage', { ...INIT, players: INIT.players.toReversed() }]);
      await send(1, explore(60));
    }
    await eventually(() => expect(records().filter(({ running }) => !running)).toHaveLength(3));
    expect(records().flatMap((record) => blamedIn(record).map((seat) => record.seats[seat].name))).toEqual(['Host']);
  });

  it('does not hold a refused message against a player who has sent it again', async () => {
    const { players, send, stopped } = await rawGame([]);
    players[1].act('SelectedRegionCardMessage', {});
    await send(1, explore(5));
    players[1].socket.close();
    expect((await stopped()).ending).toEqual({ reason: 'disconnect', seat: 1 });
  });

  it('does not blame our program for leaving at a move that the plain rules forbid', async () => {
    const { url, record } = await refereed(100_000);
    const host = await rawClient(url, 'Host');
    await host.create();
    const guest = seatBot('join', url, 'Guest', ['--refill', 'top', '--bot', unruly('last')]);
    await host.next('PlayerJoinedNotification');
    host.act('InitMessage', INIT);
    for (const turn of [explore(2), collect(6), explore(0)]) {
      host.act(...turn);
      await host.next('GameActionMessage');
    }
    host.act(...collect(67));
    await guest.done;
    await eventually(() => expect(record().ending).toEqual({ reason: 'disconnect', seat: null }));
  });

  it('does not blame a player whom a deal names, and who is not in the room', async () => {
    const { url, record, referee } = await refereed(1);
    const host = await rawClient(url, 'Guest');
    await host.create();
    host.act('InitMessage', INIT);
    await eventually(() => expect(record()).toBeDefined());
    host.socket.close();
    await eventually(() => expect(record().ending.reason).toBe('timeout'));
    await referee.close();
    expect(blamedIn(record())).toEqual([]);
  });

  it('calls a message that the relay refused illegal, and says so once, as `replay` does', async () => {
    const { players, stopped, said, paths } = await rawGame([]);
    players[0].act('SelectedRegionCardMessage', { selectedCard: 'two' });
    await eventually(() => expect(said.at(-1)).toContain('INVALID_JSON'));
    players[0].socket.close();
    expect(await stopped()).toMatchObject({ ending: { reason: 'illegal-move', seat: 0 } });
    const { stdout } = spawnSync(process.execPath, [CLI, 'replay', ...paths()], { encoding: 'utf8' });
    for (const text of [said.join('\n'), stdout]) {
      expect(text.match(/INVALID_JSON.*selectedCard/g)).toHaveLength(1);
      expect(text).toContain('sent no legal move');
      expect(text).not.toContain('did not move');
    }
  });

  it('names a sanctuary that was never drawn, and those that were', async () => {
    const { said, record } = await rawGame([
      explore(0),
      explore(1),
      collect(6),
      collect(7),
      explore(2),
      explore(3),
      collect(9, 112),
    ]);
    await eventually(() => expect(record().faults).toMatchObject([{ at: 6, seat: 0, kind: 'illegal' }]));
    expect(said.at(-1)).toMatch(/sanctuary S68 = id 68.*sanctuary S112/);
  });

  it('writes a finished game once the disk takes it again, and tells if it never does', async () => {
    const [mended, lost] = [await rawGame([]), await rawGame([])];
    for (const { folder, record, send, rescued } of [mended, lost]) {
      await eventually(() => expect(record()).toBeDefined());
      rmSync(folder, { recursive: true });
      writeFileSync(folder, '');
      await send(0, explore(60));
      await eventually(() => expect(rescued).toHaveLength(1));
    }
    rmSync(mended.folder);
    mkdirSync(mended.folder);
    await eventually(() => expect(mended.record().ending.reason).toBe('illegal-move'));
    expect([await mended.referee.close(), await lost.referee.close()]).toEqual([true, false]);
  });

  it.skipIf(process.platform === 'win32')('lets others read a record only once its game is over', async () => {
    const { paths, record, send, stopped } = await rawGame([]);
    const usual = join(scratch(), 'usual');
    writeFileSync(usual, '');
    await eventually(() => expect(record()).toBeDefined());
    expect(statSync(paths()[0]).mode & 0o777).toBe(0o600);
    await send(0, explore(60));
    await stopped();
    expect(statSync(paths()[0]).mode).toBe(statSync(usual).mode);
  });
});

describe('all screens and records give one account', () => {
  it('of a player who is given up on, among three', async () => {
    const { url, record } = await refereed(1);
    const line = await cable(url);
    const [host, second, third] = await Promise.all([0, 1, 2].map(() => instance(scratch())));
    await host.session.network.connect(planFor(url, 'A', { role: 'host' }), SECRET);
    await second.session.network.connect(planFor(url, 'B'), SECRET);
    await third.session.network.connect(planFor(line.url, 'C'), SECRET);
    await eventually(() => expect(host.session.network.lobby.shown.players).toHaveLength(3));
    await host.session.network.lobby.start(['C', 'A', 'B'], { advanced: false });
    await Promise.all([host, second, third].map(({ shows }) => shows({ cursor: 0 })));
    line.close();
    await eventually(() => expect(second.session.stage.shown.network.away).toEqual([0]));
    second.session.network.lobby.seated.giveUp();
    const ending = { reason: 'timeout', seat: 0 };
    await eventually(() =>
      expect([endingIn(host), endingIn(second), record().ending]).toEqual([ending, ending, ending]),
    );
    await third.session.closeGame();
  });

  it('of a player who simply leaves while the other is overdue', async () => {
    const { url, record, said } = await refereed(1);
    const { host, guest } = await twoWindows(url);
    await eventually(() => expect(said.join()).toContain('Guest did not make move 2 in time'));
    const left = matchIn(host);
    await host.session.closeGame();
    const ending = { reason: 'abandoned', seat: 0 };
    await eventually(() =>
      expect([left.present.line.ending, endingIn(guest), record().ending]).toEqual([ending, ending, ending]),
    );
  });

  it.each(['closeGame', 'shutDown'])('of a host whose relay goes with its %s', async (going) => {
    const [host, guest] = [await instance(scratch()), await instance(scratch())];
    await host.session.network.connect(planFor('', 'Host', { role: 'local', address: '127.0.0.1' }), SECRET);
    await guest.session.network.connect(planFor(host.session.network.lobby.shown.invitation.server, 'Guest'), SECRET);
    await eventually(() => expect(host.session.network.lobby.shown.players).toHaveLength(2));
    await host.session.network.lobby.start(null, { advanced: false });
    await Promise.all([host, guest].map(({ shows }) => shows({ cursor: 0 })));
    await host.session[going]();
    await eventually(() => expect(guest.notices).toEqual(['Host has left the game.']));
  });
});

describe('a seat whose connection broke', () => {
  it('is kept from everybody but its owner, whatever their capitals or requests', async () => {
    const { url } = await relay();
    const lines = [await cable(url), await cable(url)];
    const { host, guest } = await twoWindows(lines[0].url, lines[1].url);
    lines[1].close();
    await eventually(() => expect(host.session.stage.shown.network.away).toEqual([1]));
    const stranger = await instance(scratch());
    for (const name of ['Guest', 'GUEST']) {
      await expect(stranger.session.network.connect(planFor(url, name), SECRET)).rejects.toThrow('already taken');
      expect((await (await rawClient(url, name)).join()).status).toBe('PLAYER_NAME_ALREADY_TAKEN');
    }
    lines[0].close();
    expect((await (await rawClient(url, 'Other')).create()).status).toBe('SESSION_WITH_ID_ALREADY_EXISTS');
    await guest.session.network.connect(planFor(url, 'Guest'), SECRET);
    await guest.shows({ activity: 'person', cursor: 1, status: 'running' });
  });
});

describe('a series', () => {
  it('has its tally for whoever starts watching after the first game', async () => {
    const { url } = await relay();
    const { host, guest } = await twoWindows(url);
    const [{ result }] = await playOut(host, guest);
    await Promise.all([host, guest].map(({ call }) => call('rematch', null)));
    await guest.shows({ activity: 'person', cursor: 0 });
    const fan = await instance(scratch());
    await fan.session.network.connect(planFor(url, 'Fan', { role: 'spectator' }), SECRET);
    await fan.shows({ cursor: 0 });
    const wins = ['Host', 'Guest'].map((name, seat) => [name, Number(seat === result.winner)]);
    expect(fan.session.stage.shown.network.tally).toEqual({ games: 1, wins, unseen: 0 });
  });

  it('that another program deals takes a person from the score only when it is their turn', async () => {
    const { url } = await relay();
    const host = await rawClient(url, 'Host');
    await host.create();
    const guest = await instance(scratch());
    await guest.session.network.connect(planFor(url, 'Guest'), SECRET);
    host.act('InitMessage', INIT);
    await guest.shows({ cursor: 0 });
    const first = matchIn(guest);
    for (let turn; !first.isOver; await new Promise((resolve) => setTimeout(resolve, 5))) {
      const { at, toMove, state, rules } = first.present;
      if (turn === at) continue;
      const [move] = rules.legal(state);
      const { activity, revision, cursor } = guest.session.stage.shown.table;
      if (toMove === 0)
        host.act(...(move.type === 'explore' ? explore(move.card) : collect(move.region, move.sanctuary)));
      else if (activity === 'person' && cursor === at) await guest.call('play', { revision, move });
      else continue;
      turn = at;
    }
    host.act('InitMessage', INIT);
    await eventually(() => expect(guest.session.stage.shown.network.rematch).toBe('dealt'));
    expect(guest.notices.at(-1)).toContain('next game has been dealt');
    host.act(...explore(2));
    await guest.shows({ activity: 'person', cursor: 1 });
  });
});

it('our client keeps below our relay’s rate, however much it has to send', async () => {
  const { url } = await relay();
  const failures = [];
  const listener = { changed() {}, started() {}, notify() {}, failed: (cause) => failures.push(cause) };
  const room = new RoomClient(planFor(url, 'Host', { role: 'host' }), null, listener);
  await room.enter(url, SECRET);
  const payload = JSON.stringify({ selectedCard: 1 });
  for (let sent = 0; sent < 1.15 * RATE.burst; sent++)
    await room.link.act({ kind: 'message.GameActionMessage', clazz: '', payload, prettyPrint: '', sender: '' });
  await room.close();
  expect(failures).toEqual([]);
});

describe('`host` and `join`', () => {
  it('keep another game that stands at --out, and say where the new one goes', async () => {
    const { url } = await relay();
    const out = join(scratch(), 'round.json');
    const texts = [];
    for (const name of ['round.json', 'round.2.json']) {
      const host = seatBot('host', url, 'A', ['--bot', 'random', '--room', name]);
      await once(host.child.stdout, 'data');
      const { stderr } = await seatBot('join', url, 'B', ['--bot', 'random', '--room', name, '--out', out]).done;
      texts.push(readFileSync(out, 'utf8'));
      expect(recordAt(join(out, '..', name)).setup).toEqual((await host.done).record.setup);
      expect(stderr.includes('round.2.json')).toBe(name !== 'round.json');
    }
    expect(texts[1]).toBe(texts[0]);
  });
});
