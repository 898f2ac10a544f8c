// Games whose host holds the deal: what the others get, and what they can prove.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { english } from '@shared/translate';
import { sampleGame } from '../../scripts/drive/records';
import { GAMES, rulesOf } from '../../src-main/games/lookup';
import { encodeFrame, OWN_HEADER } from '../../src-main/network/frames';
import { commitmentTo } from '../../src-main/network/held/deal-text';
import { Holder } from '../../src-main/network/held/holder';
import { heldMessage } from '../../src-main/network/held/messages';
import { Witness } from '../../src-main/network/held/witness';
import { scratch } from '../support/files';
import { SUBJECTS } from '../support/games';
import { cable, INIT, planFor, rawClient, recordAt, relay, seatBot, SECRET } from '../support/network';
import { playOut, refereed } from '../support/rooms';
import { instance, snapshotIn, submitIn } from '../support/session';
import { eventually } from '../support/waiting';

afterEach(() => vi.restoreAllMocks());

const matchIn = ({ session }) => session.stage.open().match;
const savesIn = (home) => readdirSync(join(home, 'games')).map((name) => join(home, 'games', name));

/** Windows in one room: the first hosts, and those whose name begins with "Fan" watch. `urls` may differ by name. */
async function table(url, names, { game = 'faraway', variants = ['closed'], options, order, urls = {} } = {}) {
  const windows = {};
  for (const [i, name] of names.entries()) {
    const home = scratch();
    windows[name] = { ...(await instance(home)), home };
    const role = i === 0 ? 'host' : name.startsWith('Fan') ? 'spectator' : 'guest';
    await windows[name].session.network.connect(planFor(urls[name] ?? url, name, { role, game, variants }), SECRET);
  }
  const { lobby } = windows[names[0]].session.network;
  await eventually(() => expect([...lobby.shown.players, ...lobby.shown.spectators]).toHaveLength(names.length));
  await lobby.start(order ?? lobby.shown.players, options ?? rulesOf(game).defaultOptions);
  await Promise.all(Object.values(windows).map(({ shows }) => shows({ cursor: 0 })));
  return windows;
}

/** The windows whose turn it is play their first legal move, until they all show so many. */
async function playUntil(windows, cursor) {
  for (let at = snapshotIn(windows[0].session).cursor; at < cursor; at++) {
    const mover = await eventually(() => windows.find(({ session }) => snapshotIn(session).activity === 'person').play);
    await mover();
    await Promise.all(windows.map(({ shows }) => shows({ cursor: at + 1 })));
  }
}

describe.each(GAMES.map(({ rules }) => rules))(
  'twin games of $id, which differ only in the host’s secrets',
  (rules) => {
    const subject = SUBJECTS[rules.id];

    /** The bytes that a guest and a spectator are sent, what they keep in memory and on the disk, and the referee's record. */
    async function allThatOthersGet(setup, twin) {
      vi.spyOn(rules, 'deal').mockReturnValue(setup);
      const { url, paths } = await refereed(100_000);
      const lines = { Guest: await cable(url), Fan: await cable(url) };
      const { Host, Guest, Fan } = await table(url, ['Host', 'Guest', 'Fan'], {
        game: rules.id,
        variants: setup.variants ?? [],
        order: ['Guest', 'Host'],
        urls: { Guest: lines.Guest.url, Fan: lines.Fan.url },
      });
      const { present } = matchIn(Host);
      for (let number = 0; number < 12; number++) {
        const move = subject.discreetMove(present.state, rules.legal(present.state), number, twin);
        if (!move) break;
        const [mover, cursor] = [[Guest, Host][present.toMove], present.at + 1];
        await mover.shows({ activity: 'person' });
        submitIn(mover.session, move);
        await Promise.all([Host, Guest, Fan].map(({ shows }) => shows({ cursor })));
      }
      await eventually(() => expect(recordAt(paths()[0]).cursor).toBe(present.at));
      const sent = Object.values(lines).map((line) =>
        line.heard().match(/\{"@class":"spieltisch.own.SplitAction".*?"sender":"\w+"\}/g),
      );
      const kept = [Guest, Fan]
        .map(matchIn)
        .map((match) => [match.setup, match.seen, match.present.steps.map(({ move, after }) => [move, after])]);
      const files = [...savesIn(Guest.home), ...savesIn(Fan.home), ...paths()].map((path) =>
        readFileSync(path, 'utf8'),
      );
      expect(sent.map(({ length }) => length > present.at)).toEqual([true, true]);
      // The hash has a fresh salt each time, and the game's id follows from it.
      return JSON.stringify([sent, kept, files], null, 1)
        .replaceAll(matchIn(Guest).commitment, 'HASH')
        .replaceAll(matchIn(Guest).id, 'ID')
        .replace(/(ms|startedAt)\\": ?[^,}]*/g, '');
    }

    it.each(
      [[[]], [rules.variants], ...rules.variants.map((variant) => [[variant]])].filter(
        ([variants]) => variants.length > 0 || !GAMES.find((game) => game.rules === rules).codec,
      ),
    )('give the others the same bytes with %j', async (variants) => {
      const { setup } = sampleGame({ game: rules.id, seed: 3, options: { variants, cards: 4 } });
      const [one, other] = subject.twinDeals(setup);
      expect(await allThatOthersGet(other, 1)).toBe(await allThatOthersGet(one, 0));
    });
  },
);

it('gives everybody the whole record at the end, also a late spectator, the referee and its projector', async () => {
  const { url, record, folder } = await refereed(100_000);
  const { Host, Guest } = await table(url, ['Host', 'Guest'], { options: { advanced: true } });
  await playUntil([Host, Guest], 5);
  const [fan, tutor] = [await instance(scratch()), await instance(scratch())];
  await fan.session.network.connect(planFor(url, 'Fan', { role: 'spectator' }), SECRET);
  await eventually(() => expect(record().cursor).toBe(5));
  await tutor.session.openBoard(folder);
  await tutor.call('openFromBoard', { id: tutor.session.projector.shown.running[0].id });
  await Promise.all([fan, tutor].map(({ shows }) => shows({ cursor: 5, openAs: 'watch' })));
  await playOut(Host, Guest, fan, tutor);
  tutor.session.projector.close();
  const movesOf = ({ present }) => present.steps.map(({ move }) => move);
  for (const match of [Guest, fan, tutor].map(matchIn))
    expect([match.seen, match.setup, movesOf(match)]).toEqual([null, matchIn(Host).setup, movesOf(matchIn(Host))]);
  expect(record()).toMatchObject({ version: 2, setup: matchIn(Host).setup, moves: movesOf(matchIn(Host)) });
  expect(record().moves.every(({ ms }) => Number.isInteger(ms))).toBe(true);
  expect([Host, Guest, fan].flatMap(({ notices }) => notices)).toEqual([]);
});

describe('a host that cheats', () => {
  /** Changes each message of the host's on its way out. */
  function tamper(change) {
    const { messageFor } = Holder.prototype;
    vi.spyOn(Holder.prototype, 'messageFor').mockImplementation(function (move) {
      const sent = structuredClone(messageFor.call(this, move));
      return change(sent, this) ?? sent;
    });
  }
  const swapped = (deck) => deck.with(-1, deck.at(-2)).with(-2, deck.at(-1));

  it.each([
    [
      'tells another deal at the end',
      'not the deal that was announced',
      ({ payload }) => {
        if (!payload.deal) return;
        const { salt, setup } = JSON.parse(payload.deal);
        payload.deal = JSON.stringify({ salt, setup: { ...setup, regionDeck: swapped(setup.regionDeck) } });
      },
    ],
    [
      'shows the table other cards than the deal has',
      'Move 2: The position was shown otherwise',
      ({ payload }) => void (payload.at === 1 && payload.view.regionDeck.pop()),
    ],
    [
      'shows a guest other cards than the deal has',
      'Move 3: The position was shown otherwise',
      ({ payload, shares }) => {
        if (payload.at === 2) shares[0].text = JSON.stringify({ ...JSON.parse(shares[0].text), chosen: 0 });
      },
    ],
    [
      'plays another card for a guest',
      'not the move that the player has made|Id \\d+',
      ({ payload }, holder) => {
        const { rules, state, at } = holder.match.present;
        if (payload.at !== 1 || at !== 1) return;
        const other = rules.legal(state)[1];
        vi.mocked(Holder.prototype.messageFor).mockRestore();
        return holder.messageFor(other);
      },
    ],
    [
      'calls a legal move illegal',
      'refuses a move that is legal',
      ({ payload }, holder) =>
        payload.at === 1 ? holder.endMessage({ refused: '{"type":"explore","card":999}' }) : undefined,
    ],
    [
      'sends a position that cannot be',
      'not one that this game can have',
      ({ payload }) => void (payload.view.order = [0, 0]),
    ],
  ])('and %s is blamed by the guest and by the referee', async (_, cause, change) => {
    const { url, record, said } = await refereed(100_000);
    const { Host, Guest } = await table(url, ['Host', 'Guest']);
    tamper(change);
    await playOut(Host, Guest);
    const ending = { reason: 'illegal-move', seat: 0 };
    await eventually(() =>
      expect([matchIn(Guest).present.line.ending, record().ending]).toMatchObject([ending, ending]),
    );
    expect([Guest.notices.join(), said.join()]).toEqual(Array(2).fill(expect.stringMatching(cause)));
  });

  it('cannot bring in a dialect, even under its own hash', async () => {
    const { setup } = sampleGame({ options: { variants: ['below'] } });
    const deal = JSON.stringify({ salt: '', setup: { ...setup, dialect: { refill: 'bottom', sanctuaries: 'any' } } });
    const view = JSON.parse(JSON.stringify(rulesOf('faraway').view(rulesOf('faraway').start(setup, 2), null)));
    const names = ['Host', 'Guest'];
    const witness = new Witness(
      { names, dealer: 'Host', at: 0, held: { game: 'faraway', view, commitment: commitmentTo(deal) } },
      { own: null, limitMs: null, seats: names.map((name) => ({ name, bot: null })), changed() {} },
    );
    witness.receive({
      sender: 'Host',
      clazz: 'spieltisch.held.end',
      payload: JSON.stringify({ deal, secretMoves: [] }),
    });
    expect(english(await witness.stopped)).toContain('not the deal that was announced');
  });
});

describe('all who follow give one account, and get the deal,', () => {
  async function expectAccount({ record }, windows, ending) {
    await eventually(() => {
      for (const match of windows.map(matchIn))
        expect([match.seen, match.present.line.ending]).toMatchObject([null, ending]);
      expect(record()).toMatchObject({ ending, setup: matchIn(windows[0]).setup });
    });
  }

  it.each([
    ['an illegal move', (at) => [at, '{"type":"explore","card":999}'], { move: { card: 999 } }],
    ['a move that is no JSON', (at) => [at, '{'], {}],
    ['a move out of turn', (at) => [at + 1, '{}'], {}],
  ])('of a guest who sends %s', async (_, wrong, more) => {
    const day = await refereed(100_000);
    const { Host, Guest, Third, Fan } = await table(day.url, ['Host', 'Guest', 'Third', 'Fan']);
    await playUntil([Host, Guest, Third], 1);
    vi.spyOn(Witness.prototype, 'messageFor').mockImplementation(function () {
      const [at, text] = wrong(this.match.present.at);
      return heldMessage('intention', { commitment: this.match.commitment, at }, [{ to: 'Host', text }]);
    });
    submitIn(Guest.session, snapshotIn(Guest.session).legal[0]);
    await expectAccount(day, [Host, Guest, Third, Fan], { reason: 'illegal-move', seat: 1, ...more });
  });

  it.each([
    ['Host', 0],
    ['Guest', 1],
  ])('of %s, who leaves', async (name, seat) => {
    const day = await refereed(100_000);
    const { [name]: leaver, ...others } = await table(day.url, ['Host', 'Guest', 'Third']);
    await playUntil([leaver, ...Object.values(others)], 2);
    await leaver.session.closeGame();
    await expectAccount(day, Object.values(others), { reason: 'abandoned', seat });
    expect(await leaver.stored()).toMatchObject([{ standing: { key: 'standing.stoppedBy' } }]);
  });

  it('of a silent guest whom another gives up on', async () => {
    const day = await refereed(1);
    const { Host, Guest, Third } = await table(day.url, ['Host', 'Guest', 'Third'], {
      order: ['Guest', 'Host', 'Third'],
    });
    Third.session.network.lobby.seated.giveUp();
    await expectAccount(day, [Host, Guest, Third], { reason: 'timeout', seat: 0 });
  });
});

describe('a host that is gone for good', () => {
  it('is blamed for a guest’s move that it never passed on, and the guest keeps what it saw', async () => {
    const { url, record } = await refereed(1);
    const line = await cable(url);
    const { Host, Guest } = await table(url, ['Host', 'Guest'], { order: ['Guest', 'Host'], urls: { Host: line.url } });
    await playUntil([Guest, Host], 4);
    const { view } = snapshotIn(Guest.session);
    if (view.toMove === 1) await playUntil([Guest, Host], 5);
    const seen = snapshotIn(Guest.session);
    line.close();
    submitIn(Guest.session, seen.legal[0]);
    await eventually(() => expect(Guest.session.stage.shown.network).toMatchObject({ awaited: 1, away: [1] }));
    Guest.session.network.lobby.seated.giveUp();
    await Host.session.closeGame();
    await eventually(() => expect(record()).toMatchObject({ version: 3, ending: { reason: 'timeout', seat: 1 } }));
    await Guest.session.closeGame();

    await Guest.call('continueGame', { id: (await Guest.stored())[0].id });
    await Guest.shows({ ending: { reason: 'timeout', seat: 1 }, view: seen.view, log: seen.log, status: 'over' });
    for (let cursor = 0; cursor < seen.cursor; cursor++) {
      await Guest.call('seek', { line: 0, cursor });
      const { players } = snapshotIn(Guest.session).view;
      expect(players.map(({ hand }) => hand.includes(null))).toEqual([false, true]);
    }
    expect((await Guest.call('review', { action: 'start' })).answer).toMatchObject({ sealed: seen.cursor, missing: 0 });
    for (const name of ['copyDealCode', 'playAgain', 'retry'])
      expect(english((await Guest.call(name, { swapped: false, cursor: 0, anyway: true })).refusal)).toContain(
        'never told',
      );
  });
});

it.each(['host', 'join'])('a killed `%s` comes back to a held game, whose end all agree on', async (command) => {
  const { url, record } = await refereed(100_000);
  const [home, other] = [scratch(), await instance(scratch())];
  const flags = command === 'host' ? ['--with', 'closed', '--advanced'] : [];
  const role = command === 'host' ? 'guest' : 'host';
  const enter = () => other.session.network.connect(planFor(url, 'Other', { role, variants: ['closed'] }), SECRET);
  if (role === 'host') await enter();
  const first = seatBot(command, url, 'We', flags, home);
  await first.entered;
  if (role === 'guest') await enter();
  else {
    await eventually(() => expect(other.session.network.lobby.shown.players).toHaveLength(2));
    await other.session.network.lobby.start(['We', 'Other'], { advanced: true });
  }
  await other.shows({ activity: 'person', cursor: 1 });
  submitIn(other.session, snapshotIn(other.session).legal[0]);
  await other.shows({ activity: 'person', cursor: 3 });
  first.child.kill('SIGKILL');
  await first.done;
  const [again, [{ result }]] = await Promise.all([seatBot(command, url, 'We', flags, home).done, playOut(other)]);
  expect([again.status, again.record.setup, result]).toEqual([0, matchIn(other).setup, expect.any(Object)]);
  await eventually(() =>
    expect(record().moves).toMatchObject(again.record.moves.map((move) => ({ ...move, ms: expect.any(Number) }))),
  );
});

it('broken connections of the host and of a guest are made again, in the middle of a move', async () => {
  const { url } = await relay();
  const lines = { Host: await cable(url), Guest: await cable(url) };
  const { Host, Guest } = await table(url, ['Host', 'Guest'], {
    urls: { Host: lines.Host.url, Guest: lines.Guest.url },
  });
  for (const [cursor, line] of [
    [1, lines.Host],
    [2, lines.Guest],
  ]) {
    const mover = [Host, Guest][cursor - 1];
    await mover.shows({ activity: 'person' });
    submitIn(mover.session, snapshotIn(mover.session).legal[0]);
    line.cut();
  }
  await Promise.all([Host, Guest].map(({ shows }) => shows({ cursor: 2 })));
  const [theirs, ours] = await playOut(Host, Guest);
  expect([ours.cursor, ours.result]).toEqual([32, theirs.result]);
});

describe('a program of version 1.0', () => {
  const asOld = (url, name) => rawClient(url, name, { PlayerName: name, NetworkSecret: SECRET, [OWN_HEADER]: '1' });

  it('is told to update when it hosts or joins such a game', async () => {
    const { url } = await relay();
    const old = await asOld(url, 'Old');
    for (const gameID of ['SpieltischLabyrinth', 'SpieltischFarawayVariants']) {
      old.send('request.CreateGameMessage', { gameID, sessionID: 'room1', greetingMessage: '' });
      expect((await old.next('Response')).status).toContain('update your program');
    }
    await (
      await instance(scratch())
    ).session.network.connect(planFor(url, 'Host', { role: 'host', game: 'labyrinth' }), SECRET);
    expect((await old.join()).status).toContain('update your program');
  });

  it.each([
    ['relay', 'host', 'must be updated'],
    ['host', 'guest', 'older Spieltisch'],
  ])('as the %s is named as the cause', async (_, role, cause) => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    server.on('headers', (headers) => headers.push(`${OWN_HEADER}: 1`));
    const frames = {
      host: [{ kind: 'response.CreateGameResponse', status: 'GAME_ID_DOES_NOT_EXIST', sessionID: null }],
      guest: [
        { kind: 'response.JoinGameResponse', status: 'SUCCESS', sessionID: 'room1', opponents: ['Host'], message: '' },
        {
          kind: 'own.PastAction',
          clazz: 'spieltisch.faraway.variants.InitMessage',
          payload: JSON.stringify(INIT),
          sender: 'Host',
          agoMs: 0,
        },
        { kind: 'own.RoomState', host: 'Host', players: ['Host', 'Guest'], away: [], deals: 1, isRunning: true },
      ],
    };
    server.on('connection', (socket) =>
      socket.once('message', () => frames[role].forEach((frame) => socket.send(encodeFrame(frame)))),
    );
    await new Promise((resolve) => server.on('listening', resolve));
    const plan = planFor(`127.0.0.1:${server.address().port}`, 'Guest', { role, game: 'labyrinth' });
    await expect((await instance(scratch())).session.network.connect(plan, SECRET)).rejects.toThrow(cause);
    server.close();
  });
});
