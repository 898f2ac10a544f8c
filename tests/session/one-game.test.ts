// A match has one id, one state and one result, however it is studied, copied or left.
import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '@shared/ladder';
import { english } from '@shared/translate';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { addVariations } from '../../scripts/drills/support/samples';
import { Random } from '../../src-main/base/random';
import { GAME_IDS } from '../../src-main/games/lookup';
import { absorb } from '../../src-main/match/copies';
import { stepsTo } from '../../src-main/match/lines';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { CLI, scratch } from '../support/files';
import { bareRecord } from '../support/games';
import { cable, planFor, relay, SECRET } from '../support/network';
import { askingAbout } from '../support/players';
import { instance, PLAN, snapshotIn, submitIn } from '../support/session';
import { eventually } from '../support/waiting';

async function playOut({ session, shows }, pick = (legal) => legal[0]) {
  for (let table; (table = snapshotIn(session)).toMove !== null;) {
    if (table.activity === 'person') submitIn(session, pick(table.legal));
    await shows({ revision: expect.toSatisfy((now) => now > table.revision) });
  }
}

async function begun(plan = PLAN, moves = 0) {
  const home = scratch();
  const app = await askingAbout(home);
  await app.call('newGame', plan);
  await app.shows({ cursor: 0 });
  for (let i = 0; i < moves; i++) await app.play();
  async function reopen() {
    await app.session.closeGame();
    await app.call('continueGame', { id: (await app.stored())[0].id });
    await app.shows({ revision: snapshotIn(app.session).revision });
  }
  return { ...app, home, reopen };
}

it.each(LEVELS)('a game against %s is rated', async (bot) => {
  const app = await begun({ ...PLAN, seats: [PLAN.seats[0], { name: 'Bot', bot, thinkMs: 5 }] });
  await playOut(app);
  expect((await app.profile('A')).history).toMatchObject([{ unrated: [], skill: { mu: expect.any(Number) } }]);
});

describe('what was really played', () => {
  it('keeps its result and its rating through any study, and cannot be deleted', async () => {
    const app = await begun();
    await playOut(app);
    const [before] = (await app.profile('A')).history;
    const { result } = snapshotIn(app.session);
    await app.call('seek', { line: 0, cursor: 4 });
    await playOut(app, (legal) => legal.at(-1));
    const { line } = snapshotIn(app.session).timeline;
    await app.call('changeLine', { line, action: 'promote' });
    expect(english((await app.call('changeLine', { line: 0, action: 'remove' })).refusal)).toContain('really played');
    await app.reopen();
    expect(snapshotIn(app.session)).toMatchObject({
      result,
      timeline: { lines: [{ isPlayed: false }, { isPlayed: true }] },
    });
    expect((await app.profile('A')).history).toEqual([{ ...before, id: expect.any(String) }]);
  });

  it('is finished on the list, also where its study stopped in a variation', async () => {
    const app = await begun();
    await playOut(app);
    await app.call('seek', { line: 0, cursor: 4 });
    await app.play(1);
    await app.session.closeGame();
    expect(await app.stored()).toMatchObject([{ finished: true, standing: { key: 'standing.won' } }]);
  });
});

describe('an unfinished game', () => {
  it('reopens at its last move after it was looked back through', async () => {
    const app = await begun(PLAN, 6);
    await app.call('seek', { line: 0, cursor: 1 });
    await app.call('control', { action: 'redo' });
    await app.reopen();
    expect(snapshotIn(app.session).cursor).toBe(6);
  });

  it('reopens where an undo has put it, and tells where its last move is', async () => {
    const app = await begun(PLAN, 6);
    await app.call('control', { action: 'undo' });
    const { cursor } = snapshotIn(app.session);
    await app.reopen();
    expect(snapshotIn(app.session)).toMatchObject({ cursor, canRedo: true, timeline: { latest: { cursor: 6 } } });
  });
});

describe('copies of a game', () => {
  it.each([
    ['with an id', toRecord],
    ['without one', bareRecord],
  ])('from a file %s that is opened again and again are one game, with every line', async (_, write) => {
    const [home, path] = [scratch(), join(scratch(), 'mine.spieltisch')];
    writeFileSync(path, JSON.stringify(write(sampleGame({ moves: 4 }))));
    const app = await instance(home);
    for (const card of [0, 1, 2]) {
      await app.session.opener.openFile(path);
      await app.shows({ cursor: 4 });
      await app.play(card);
      await app.play();
    }
    expect(snapshotIn(app.session).timeline.lines).toHaveLength(3);
    await app.session.closeGame();
    expect([(await app.stored()).length, readdirSync(join(home, 'games')).length]).toEqual([1, 1]);
  });

  it('from two windows are listed once, and deleted together', async () => {
    const first = await begun(PLAN, 1);
    const second = await instance(first.home);
    await second.call('continueGame', { id: (await second.stored())[0].id });
    await second.play();
    await first.play(1);
    for (const { session } of [first, second]) await session.closeGame();
    const listed = await first.stored();
    expect([listed.length, readdirSync(join(first.home, 'games')).length]).toEqual([1, 2]);
    await first.call('discardGame', { id: listed[0].id });
    expect(readdirSync(join(first.home, 'games'))).toEqual([]);
  });

  it.each(GAME_IDS)('of %s lose no line when they are joined, and gain none from themselves', (game) => {
    const linesOf = ({ tree }) => tree.lines.map(({ last }) => JSON.stringify(stepsTo(last).map(({ move }) => move)));
    const reread = (match) => fromRecord(JSON.parse(JSON.stringify(toRecord(match))));
    const property = fc.property(fc.nat(), fc.nat(8), fc.nat(8), (seed, ...lengths) => {
      const [one, other] = lengths.map((moves, i) => {
        const copy = sampleGame({ game, seed, players: 3, moves: moves + 1 });
        addVariations(copy, 3, new Random(seed, i));
        return copy;
      });
      const [own, all] = [linesOf(one), [...linesOf(one), ...linesOf(other)]];
      absorb(one, reread(one));
      expect(linesOf(one)).toEqual(own);
      absorb(one, other);
      const joined = linesOf(reread(one));
      for (const moves of all) expect(joined.some((line) => line.startsWith(moves.slice(0, -1)))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('are not what a second game on the same deal is, or an edited file', async () => {
    const app = await begun(PLAN, 2);
    const edited = Object.assign(fromRecord(toRecord(app.session.stage.open().match)), {
      seats: PLAN.seats.toReversed(),
    });
    await app.call('playAgain', { swapped: false });
    await app.shows({ cursor: 0 });
    await app.session.opener.openFile(writeGame(scratch(), edited));
    await app.play();
    await app.session.closeGame();
    expect(await app.stored()).toHaveLength(3);
  });
});

describe('a network game with closed hands', () => {
  async function running(isByCable) {
    const { url } = await relay();
    const line = isByCable ? await cable(url) : null;
    const guestHome = scratch();
    const [host, guest] = [await instance(scratch()), await askingAbout(guestHome)];
    await host.session.network.connect(planFor(url, 'Host', { role: 'host', variants: ['closed'] }), SECRET);
    await guest.session.network.connect(planFor(line?.url ?? url, 'Guest'), SECRET);
    await eventually(() => expect(host.session.network.lobby.shown.players).toHaveLength(2));
    await host.session.network.lobby.start(['Host', 'Guest'], { advanced: false });
    await host.shows({ activity: 'person' });
    await host.play();
    await guest.shows({ activity: 'person', cursor: 1 });
    return { url, line, host, guest, guestHome };
  }
  const command = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  const onlyFileIn = (home) => join(home, 'games', readdirSync(join(home, 'games'))[0]);

  it('goes on when a spectator leaves, who is asked nothing and gets no secret from the record', async () => {
    const { url, guest } = await running();
    const home = scratch();
    const fan = await instance(home);
    await fan.session.network.connect(planFor(url, 'Fan', { role: 'spectator' }), SECRET);
    await fan.shows({ cursor: 1, openAs: 'watch' });
    await fan.session.closeGame();
    expect(fan.desktop.askToGiveUp).not.toHaveBeenCalled();
    await guest.play();

    const [stored] = await fan.stored();
    expect(english(stored.standing)).toBe('Left before its end');
    await fan.call('continueGame', { id: stored.id });
    await fan.shows({ status: 'left', ending: null, timeline: { moves: [{ move: null }] } });
    for (const cursor of [0, 1]) {
      await fan.call('seek', { line: 0, cursor });
      expect(snapshotIn(fan.session).view.players.flatMap(({ hand }) => hand)).toEqual(Array(6).fill(null));
    }
    for (const [name, args] of [
      ['copyDealCode', {}],
      ['playAgain', { swapped: false }],
      ['uncover', { revision: snapshotIn(fan.session).revision }],
      ['peek', { seat: 0 }],
    ])
      expect(await fan.call(name, { ...args, anyway: true }), name).toHaveProperty('refusal');
    const path = onlyFileIn(home);
    expect(command('replay', path).stdout).toContain('may have gone on');
    expect(JSON.parse(command('analyse', path, '--json').stdout).moves).toMatchObject([{ move: null, best: null }]);
    expect(command('ask', 'random', path, '--move', '0').stderr).toContain('never told');
  });

  it('is one game for a player who has come back to it', async () => {
    const { url, line, host, guest, guestHome } = await running(true);
    // What a kill would leave: the file as it stands, by a process that is gone.
    const left = {
      ...JSON.parse(readFileSync(onlyFileIn(guestHome), 'utf8')),
      running: { host: hostname(), pid: spawnSync('true').pid },
    };
    const home = scratch();
    copyFileSync(join(guestHome, 'seat-key'), join(home, 'seat-key'));
    const again = await askingAbout(home);
    line.close();
    await eventually(() => expect(host.session.stage.shown.network.away).toEqual([1]));
    await guest.session.closeGame();
    await again.session.network.connect(planFor(url, 'Guest'), SECRET);
    await again.shows({ activity: 'person', cursor: 1 });
    writeFileSync(join(home, 'games/killed.spieltisch'), JSON.stringify(left));
    await Promise.all([playOut(host), playOut(again)]);
    await again.session.closeGame();
    expect(await again.stored()).toMatchObject([{ standing: { key: 'standing.won' } }]);
    expect((await again.profile('Guest')).games).toBe(1);
  });

  it('is refused by every command while it runs', async () => {
    const { guestHome } = await running();
    const path = onlyFileIn(guestHome);
    const run = (...args) =>
      new Promise((resolve) => execFile(process.execPath, [CLI, ...args], (_, __, stderr) => resolve(stderr)));
    const answers = await Promise.all([
      run('replay', path),
      run('analyse', path),
      run('ask', 'random', path, '--move', '0'),
    ]);
    expect(answers).toEqual(Array(3).fill(expect.stringContaining('still being played')));
  });
});
