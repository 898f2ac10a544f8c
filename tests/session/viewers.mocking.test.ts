// One match, several viewers: each has its own secrets.
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { english } from '@shared/translate';
import { labyrinthRace } from '../../scripts/drive/labyrinth';
import { sampleGame } from '../../scripts/drive/records';
import { GAMES } from '../../src-main/games/lookup';
import { Match } from '../../src-main/match/match';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { scratch } from '../support/files';
import { SUBJECTS } from '../support/games';
import { askingAbout } from '../support/players';
import { instance, PLAN, snapshotIn, submitIn } from '../support/session';

vi.mock('../../src-main/study/analyst', () => import('../support/telling-analyst'));

const CLOSED = { advanced: false, variants: ['closed'] };
const handsIn = ({ view }) => view.players.map(({ hand }) => hand[0] !== null);

async function settle({ session }) {
  await setImmediate();
  await session.stage.open().isSafe();
}

/** The screen, or a guest for a seat. `got` has all that it was sent. */
function lookAt(app, seat) {
  const got = [];
  const caller = seat === undefined ? 'screen' : app.session.stage.open().admit(seat, (game) => got.push(game));
  return {
    got,
    get table() {
      return (caller === 'screen' ? app.session.stage.shown : got.at(-1)).table;
    },
    async call(name, args = null) {
      const reply = await app.call(name, args, caller);
      await settle(app);
      return reply;
    },
  };
}

async function opened(match, app) {
  app ??= await instance(scratch());
  await app.session.opener.begin(match);
  await settle(app);
  return { app, screen: lookAt(app) };
}

describe('two seats on devices of their own', () => {
  async function seated() {
    const { app, screen } = await opened(sampleGame({ options: CLOSED }));
    const [first, second] = [0, 1].map((seat) => lookAt(app, seat));
    await settle(app);
    return { app, screen, first, second };
  }
  const playAt = (viewer) => viewer.call('play', { revision: viewer.table.revision, move: viewer.table.legal[0] });

  it('play one match to its end, and each sees only its own hand until then', async () => {
    const { screen, first, second } = await seated();
    while (screen.table.status === 'unfinished') {
      const [mover, other] = screen.table.toMove === 0 ? [first, second] : [second, first];
      if (screen.table.view.round < 8)
        expect([screen, first, second].map(({ table }) => handsIn(table))).toEqual([
          [false, false],
          [true, false],
          [false, true],
        ]);
      for (const { table } of screen.table.view.phase === 'collect' ? [other, screen] : [screen])
        expect([table.activity, table.legal]).toEqual(['remote', []]);
      expect(await other.call('play', { revision: other.table.revision, move: mover.table.legal[0] })).toHaveProperty(
        'refusal',
      );
      await playAt(mover);
    }
    expect(screen.table.result).not.toBeNull();
    for (const { table } of [first, second]) expect(table.result).toEqual(screen.table.result);
  });

  it('wait while the screen looks back, and follow its undo', async () => {
    const { screen, first, second } = await seated();
    for (const viewer of [first, second]) await playAt(viewer);
    await screen.call('seek', { line: 0, cursor: 0 });
    expect([first, second].map(({ table }) => [table.cursor, table.activity])).toEqual(Array(2).fill([2, 'paused']));
    await screen.call('seek', screen.table.timeline.latest);
    await screen.call('control', { action: 'undo' });
    expect([screen, first, second].map(({ table }) => table.cursor)).toEqual([0, 0, 0]);
  });
});

describe('where all choose at once', () => {
  async function seated(options = CLOSED, onDevices = [0, 1, 2], more = {}) {
    const { app, screen } = await opened(sampleGame({ options, players: 3, ...more }));
    const phones = onDevices.map((seat) => lookAt(app, seat));
    await settle(app);
    return { app, screen, phones, match: app.session.stage.open().match };
  }
  const chosenAt = ({ table }) => table.view.players.map(({ hasChosen }) => hasChosen);
  const play = (viewer, { revision, legal } = viewer.table) => viewer.call('play', { revision, move: legal.at(-1) });

  it.each([
    ['closed hands', CLOSED],
    ['open hands', { advanced: false }],
    ['the first hands', { ...CLOSED, advanced: true }],
  ])('with %s, taps in any order give the record of a game played in turn', async (_, options) => {
    const { phones, match } = await seated(options);
    const tables = phones.map(({ table }) => table);
    for (const seat of [2, 0, 1]) expect(await play(phones[seat], tables[seat])).toEqual({ answer: null });
    expect(match.present.steps.map(({ seat, move }) => [seat, move])).toEqual(
      tables.map(({ legal }, seat) => [seat, legal.at(-1)]),
    );
  });

  it('an early choice shows face down to all, face up to its owner, and cannot be made twice', async () => {
    const { screen, phones, match } = await seated();
    const { table: before } = phones[2];
    await play(phones[2]);
    for (const viewer of [screen, ...phones]) expect(chosenAt(viewer)).toEqual([false, false, true]);
    expect([screen.table.choosing, phones[2].table.own.secret]).toEqual([[0, 1], before.legal.at(-1).card]);
    for (const revision of [before.revision, phones[2].table.revision])
      expect(await play(phones[2], { ...before, revision })).toHaveProperty('refusal');
    expect(await play(phones[1], { ...phones[1].table, legal: before.legal })).toHaveProperty('refusal');
    expect(match.early.waiting).toHaveLength(1);
  });

  it('an early choice is saved, and a damaged one is dropped', async () => {
    const { phones, match } = await seated();
    await play(phones[2]);
    const record = JSON.parse(JSON.stringify(toRecord(match)));
    expect(fromRecord(record).early.state).toEqual(match.early.state);
    expect(fromRecord({ ...record, early: [{ ...record.early[0], card: 999 }] }).early.waiting).toEqual([]);
  });

  it('an undo takes all of the round’s choices back, and no more', async () => {
    const { screen, phones } = await seated({ ...CLOSED, advanced: true });
    for (const seat of [0, 1, 2, 2, 0]) await play(phones[seat]);
    await screen.call('control', { action: 'undo' });
    expect([screen.table.cursor, screen.table.choosing]).toEqual([3, [0, 1, 2]]);
    for (const seat of [1, 2, 0]) await play(phones[seat]);
    expect(screen.table.view.phase).toBe('collect');
    await screen.call('control', { action: 'undo' });
    expect([screen.table.cursor, chosenAt(screen)]).toEqual([3, [false, false, false]]);
  });

  it('a lone person at the big screen has a covered hand, which stays uncovered while others choose', async () => {
    const { screen, phones } = await seated(CLOSED, [0, 1]);
    expect(screen.table).toMatchObject({ own: null, isCovered: true, toMove: 2, legal: [] });
    expect(handsIn(screen.table)).toEqual([false, false, false]);
    await screen.call('uncover', { revision: screen.table.revision });
    const { table: uncovered } = screen;
    await play(phones[0]);
    await play(screen, uncovered);
    expect([handsIn(screen.table), chosenAt(screen)]).toEqual([
      [false, false, false],
      [true, false, true],
    ]);
    expect(await screen.call('peek', { seat: 2 })).toHaveProperty('refusal');
  });
});

describe('several people at one screen', () => {
  const uncover = (screen, more) => screen.call('uncover', { revision: screen.table.revision, ...more });

  it('see no hand at the reveal, also where the last to choose is the first to collect', async () => {
    const { screen } = await opened(sampleGame({ options: CLOSED, seed: 2 }));
    for (const pick of [Math.max, Math.min]) {
      await uncover(screen);
      const card = pick(...screen.table.legal.map((move) => move.card));
      await screen.call('play', { revision: screen.table.revision, move: { type: 'explore', card } });
    }
    expect([screen.table.toMove, screen.table.isCovered, handsIn(screen.table)]).toEqual([1, true, [false, false]]);
  });

  it('can hide a hand again, and none of that is noted', async () => {
    const { screen } = await opened(sampleGame({ options: CLOSED }));
    expect(await uncover(screen)).toEqual({ answer: null });
    expect(screen.table).toMatchObject({ canCover: true, planner: 0 });
    await screen.call('cover');
    expect(screen.table).toMatchObject({ isCovered: true, legal: [], planner: null, disclosures: [] });
    expect(handsIn(screen.table)).toEqual([false, false]);
  });

  it('get a rival’s face-down card only after a question, which the table tells and which unrates the game', async () => {
    const app = await askingAbout();
    await app.call('newGame', PLAN);
    await app.play();
    const screen = lookAt(app);
    expect(await screen.call('peek', { seat: 0 })).toHaveProperty('refusal');
    expect(english((await uncover(screen, { seat: 0 })).answer)).toContain('belongs to A');
    expect(await screen.call('peek', { seat: 0 })).toHaveProperty('refusal');
    await uncover(screen, { seat: 0, anyway: true });
    expect((await screen.call('peek', { seat: 0 })).answer).toEqual(expect.any(Number));
    while (screen.table.toMove !== null) await screen.call('play', { ...screen.table, move: screen.table.legal[0] });
    await app.session.closeGame();
    await app.call('continueGame', { id: (await app.stored())[0].id });
    await app.shows({ disclosures: [{ seat: 0, logLines: 2 }] });
    expect((await app.profile('B')).history).toMatchObject([{ unrated: ['secret'] }]);
  });

  it.each([
    ['the timeline', (screen) => screen.call('seek', { line: 0, cursor: 5 })],
    ['an undo', (screen) => screen.call('control', { action: 'undo' })],
  ])('get a hand after %s only after a question', async (_, goBack) => {
    const { screen } = await opened(sampleGame({ options: CLOSED, moves: 6 }));
    await goBack(screen);
    const owner = screen.table.toMove;
    expect(english((await uncover(screen)).answer)).toContain(screen.table.seats[owner].name);
    expect(handsIn(screen.table)).toEqual([false, false]);
    await uncover(screen, { anyway: true });
    expect([handsIn(screen.table)[owner], screen.table.disclosures]).toMatchObject([true, [{ seat: owner }]]);
  });

  it('get neither a target nor a hint in the past while that target is still sought', async () => {
    const { screen } = await opened(sampleGame({ game: 'labyrinth', moves: 2 }));
    expect((await screen.call('peek', { seat: 0 })).answer).toHaveLength(1);
    await screen.call('seek', { line: 0, cursor: 1 });
    expect(await screen.call('peek', { seat: 1 })).toHaveProperty('refusal');
    expect(await screen.call('hint', { revision: screen.table.revision })).toHaveProperty('refusal');
  });

  it('see no hand of an unfinished game through a variation that has an end, until they agree', async () => {
    const match = sampleGame({ options: CLOSED, moves: 8 });
    match.present.seek(6);
    const played = match.present.steps[6].move;
    match.play(match.rules.legal(match.present.state).find(({ region }) => region !== played.region));
    while (!match.isOver) match.play(match.rules.legal(match.present.state)[0]);
    const { screen } = await opened(match);
    const { line } = screen.table.timeline;
    await screen.call('seek', { line, cursor: 4 });
    expect([handsIn(screen.table), screen.table.timeline.awaitsMain]).toEqual([[false, false], true]);
    expect((await screen.call('review', { action: 'start' })).answer.sealed).toBe(32);
    expect((await screen.call('changeLine', { line, action: 'promote' })).answer.key).toBe('secret.lapse');
    await screen.call('changeLine', { line, action: 'promote', anyway: true });
    expect([handsIn(screen.table).includes(true), screen.table.disclosures.length]).toEqual([true, 1]);
  });
});

it('a lone person sees their own target at any time, and is never asked', async () => {
  const { app, screen } = await opened(labyrinthRace({ moves: 2, bots: [null, 'random'] }));
  await screen.call('seek', { line: 0, cursor: 1 });
  expect(snapshotIn(app.session)).toMatchObject({ guarded: [], own: { seat: 0 } });
  expect(await screen.call('peek', { seat: 1 })).toHaveProperty('refusal');
  expect(() => submitIn(app.session, {})).toThrow('Nobody at this screen');
});

describe.each(GAMES.map(({ rules }) => rules))(
  'twin games of $id, which differ only in the second seat’s secrets',
  (rules) => {
    const subject = SUBJECTS[rules.id];
    const OWNER = 1;
    const ACTIONS = [
      'undo',
      'back',
      'redo',
      'seek',
      'promote',
      'remove',
      'uncover',
      'peek',
      'pencil',
      'hint',
      'review',
      'reopen',
      'file',
    ];
    const anyActions = fc.array(
      fc.tuple(fc.constantFrom(...ACTIONS, ...Array(6).fill('play')), fc.nat(99), fc.nat(9)),
      {
        minLength: 20,
        maxLength: 30,
      },
    );
    const everyMixOf = ([first, ...rest]) => (first ? everyMixOf(rest).flatMap((mix) => [mix, [first, ...mix]]) : [[]]);

    /** All that the others get. With `isShared`, all sit at one screen; else one does, and the rest have devices. */
    async function allThatOthersGet(match, twin, isShared, actions) {
      const { app, screen } = await opened(match);
      const heard = [];
      let [owner, others] = [];
      async function sitDown() {
        owner = isShared ? screen : lookAt(app, OWNER);
        others = isShared ? [screen] : [screen, lookAt(app, 2)];
        heard.push(others.map(({ got }) => got));
        await settle(app);
      }
      await sitDown();

      async function play(number) {
        const { cursor } = app.session.stage.open().table.screen;
        const mover =
          cursor.toMove === OWNER ? owner : others.find(({ table }) => table.people.includes(cursor.toMove));
        const move = subject.discreetMove(cursor.state, rules.legal(cursor.state), number, twin);
        const before = app.events.length;
        if (move && mover.table.isCovered) await mover.call('uncover', { revision: mover.table.revision });
        // On the owner's own turn, the others look away.
        if (cursor.toMove === OWNER) app.events.splice(before);
        if (move) heard.push(await mover.call('play', { revision: mover.table.revision, move }));
      }

      async function reopen(isFromFile) {
        const path = join(scratch(), 'game.spieltisch');
        app.desktop.askWhereToSave.mockResolvedValueOnce(path);
        await app.session.save(true);
        await app.session.closeGame();
        const games = await app.stored();
        heard.push(games);
        await (isFromFile ? app.session.opener.openFile(path) : app.session.opener.continueGame(games[0].id));
        await sitDown();
      }

      for (const [action, number, who] of [...Array(subject.movesToASecret).fill(['play', 0, 0]), ...actions]) {
        const viewer = others[who % others.length];
        const { revision, timeline, cursor, toMove } = viewer.table;
        const line = timeline.lines[number % timeline.lines.length].id;
        const ask = async (name, args) => heard.push(await viewer.call(name, args));
        const isLatest = timeline.latest.line === timeline.line && timeline.latest.cursor === cursor;
        const isOwnersTurn = isShared && toMove === OWNER && isLatest;
        const seat = number % 4 === 0 ? 0 : OWNER;
        if (action === 'play') await play(number);
        else if (action === 'reopen' || action === 'file') await reopen(action === 'file');
        else if (action === 'seek') await ask('seek', { line, cursor: Math.max(0, cursor + (number % 5) - 2) });
        else if (action === 'promote' || action === 'remove') await ask('changeLine', { line, action });
        else if (action === 'review') for (const way of ['start', 'look']) await ask('review', { action: way });
        else if (['undo', 'back', 'redo'].includes(action)) await ask('control', { action });
        else if (!isOwnersTurn)
          for (let times = 0; times < 2; times++) await ask(action, { revision, seat, wishes: [] });
      }
      const all = JSON.stringify([app.events.filter(({ type }) => type !== 'stored'), heard]);
      // Revisions and the ids of open games count on from one game to the next.
      return all.replace(/"(revision|savedAt|id)":("[^"]*"|[\d.]+)/g, '"$1":0');
    }

    it.each([
      ['one screen', true],
      ['a person at the big screen and a seat on a device', false],
    ])('look the same to %s, in every variant and whatever they do', async (_, isShared) => {
      for (const [seed, variants] of everyMixOf(rules.variants).entries()) {
        const [[options, actions]] = fc.sample(fc.tuple(subject.options(3), anyActions), { seed, numRuns: 1 });
        const { seats, setup } = sampleGame({ game: rules.id, players: 3, seed, options: { ...options, variants } });
        const seen = [];
        for (const [twin, deal] of subject.twinDeals(setup).entries())
          seen.push(await allThatOthersGet(new Match(rules.id, seats, deal), twin, isShared, actions));
        if (seen[0] !== seen[1]) expect(JSON.parse(seen[1]), variants.join()).toEqual(JSON.parse(seen[0]));
        expect(seen[0]).toBe(seen[1]);
      }
    });
  },
);
