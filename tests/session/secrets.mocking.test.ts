import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { labyrinthRace } from '../../scripts/drive/labyrinth';
import { sampleGame } from '../../scripts/drive/records';
import { push } from '../../src-main/games/labyrinth/rules/play';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { scratch } from '../support/files';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

vi.mock('../../src-main/study/analyst', () => import('../support/telling-analyst'));

const snapshotCursor = ({ stage }) => stage.open().table.screen.cursor;

/** Revisions and the ids of open games count on from one game to the next. */
const COUNTERS = ['revision', 'savedAt', 'id'];

/** Does the same things in a window, and gives all that it got. `choose` picks each blind choice by its number. */
async function allThatTheWindowGets(record, actions, choose) {
  const home = scratch();
  const { session, call, events, stored } = await instance(home);
  const replies = [];
  const ask = async (name, args) => replies.push(await call(name, args));
  async function settle() {
    await setImmediate();
    await session.stage.open().isSafe();
  }
  await session.opener.begin(fromRecord(record));
  await settle();
  for (const [action, number] of actions) {
    if (action === 'play' && session.stage.shown.table.isCovered && session.stage.shown.table.toMove === 0) {
      await ask('uncover', { revision: session.stage.shown.table.revision });
      await settle();
    }
    const { revision, timeline, legal, view, cursor } = session.stage.shown.table;
    const line = timeline.lines[number % timeline.lines.length].id;
    if (action === 'play') {
      const move = choose(snapshotCursor(session), legal, number, view);
      if (move) await ask('play', { revision, move });
    } else if (action === 'seek') await ask('seek', { line, cursor: Math.max(0, cursor + (number % 5) - 2) });
    else if (action === 'promote' || action === 'remove') await ask('changeLine', { line, action });
    else if (action === 'hint') for (let times = 0; times < 2; times++) await call('hint', { revision });
    else if (action === 'review') {
      await call('review', { action: 'start' });
      await setImmediate();
      await ask('review', { action: 'look' });
    } else if (action === 'try' || action === 'show') {
      await ask('startExercise', { index: Math.max(0, cursor - 1 - (number % 3)), way: action });
      await settle();
      await settle();
      await ask('endExercise', { keep: false });
    } else if (action === 'restart') {
      await session.closeGame();
      const games = await stored();
      replies.push(games);
      await session.opener.continueGame(games[0].id);
    } else await ask('control', { action });
    await settle();
  }
  const lineIds = events.map(({ game }) => game?.table.timeline.lines.map(({ id }) => id));
  return JSON.parse(
    JSON.stringify([events, replies, lineIds], (key, value) => (COUNTERS.includes(key) ? undefined : value)),
  );
}

const ACTIONS = [
  'play',
  'play',
  'play',
  'undo',
  'back',
  'redo',
  'seek',
  'promote',
  'remove',
  'hint',
  'review',
  'review',
  'try',
  'show',
  'restart',
];
const anyActions = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(99)), { minLength: 12, maxLength: 24 });

const forAnyActions = (check, numRuns) =>
  fc.assert(fc.asyncProperty(fc.nat(), anyActions, check), { seed: 1, numRuns, endOnFailure: true });

describe('two games that differ only in a secret look the same to everybody else', () => {
  it('when a round that was revealed is chosen again, with the old card or another', async () => {
    await forAnyActions(async (seed, actions) => {
      const game = sampleGame({ players: 3, seed, moves: 10 });
      const record = { ...toRecord(game), cursor: 6 };
      const choosing = (isAsBefore) => (present, legal, number) => {
        const chosen = present.rules.chosenSoFar(present.state);
        // The last card would reveal the others.
        if (chosen === null || chosen === 2) return chosen === null && legal[number % legal.length];
        const old = legal.find((move) => move.card === game.present.steps[present.at]?.move.card) ?? legal[0];
        return isAsBefore ? old : legal.find((move) => move !== old);
      };
      const seen = (isAsBefore) => allThatTheWindowGets(record, [['play', 0], ...actions], choosing(isAsBefore));
      expect(await seen(true)).toEqual(await seen(false));
    }, 25);
  });

  it.each([
    ['the treasure stacks', { game: 'labyrinth', moves: 5 }, ({ stacks }) => ({ stacks: stacks.toReversed() })],
    [
      'the stacks, found in any order,',
      { game: 'labyrinth', moves: 5, options: { cards: 2, variants: ['anyOrder'] } },
      ({ stacks }) => ({ stacks: stacks.toReversed() }),
    ],
    [
      'the coming reshuffle',
      { options: { advanced: true }, moves: 1 },
      ({ reshuffle }) => ({ reshuffle: reshuffle.toReversed() }),
    ],
  ])('with %s changed', async (_, sample, change) => {
    await forAnyActions(async (seed, actions) => {
      const record = toRecord(sampleGame({ ...sample, players: 3, seed }));
      const other = { ...record, setup: { ...record.setup, ...change(record.setup) } };
      // No move may let the secret out: neither a find, nor the last keep.
      const staysSecret = ({ state }, move) =>
        move.to ? push(state, move, move.open).board[move.to[0]][move.to[1]].treasure === null : state.done < 2;
      const choose = (present, legal, number) =>
        legal.slice(number % legal.length).find((move) => staysSecret(present, move));
      const hasFinds = (one) =>
        fromRecord(one)
          .present.log()
          .some(({ type }) => type === 'found');
      fc.pre(!hasFinds(record) && !hasFinds(other));
      expect(await allThatTheWindowGets(record, actions, choose)).toEqual(
        await allThatTheWindowGets(other, actions, choose),
      );
    }, 8);
  });
});

describe('closed hands', () => {
  /** The second seat has other cards, but for those that it has played, and the decks have other ends. */
  function otherDeal(record) {
    const { hands, regionDeck, sanctuaryDeck } = record.setup;
    const played = record.moves.flatMap(({ type, card }) => (type === 'explore' ? card : []));
    const deck = [...regionDeck];
    const swaps = new Map(
      hands[1].filter((card) => !played.includes(card)).map((card, i) => [card, deck.splice(-1 - i, 1, card)[0]]),
    );
    const swapped = (cards) => cards.map((card) => swaps.get(card) ?? card);
    return {
      ...record,
      moves: record.moves.map((move) =>
        move.seat === 1 && move.cards ? { ...move, cards: swapped(move.cards) } : move,
      ),
      setup: {
        ...record.setup,
        hands: hands.with(1, swapped(hands[1])),
        regionDeck: deck,
        sanctuaryDeck: [...sanctuaryDeck.slice(0, 20), ...sanctuaryDeck.slice(20).reverse()],
      },
    };
  }

  it('show the first seat nothing of the second’s cards or of the decks, whatever it does', async () => {
    await forAnyActions(async (seed, actions) => {
      const options = { advanced: true, variants: ['closed', 'stars'] };
      const dealt = sampleGame({ seed, options });
      const game = fromRecord({ ...toRecord(dealt), setup: { ...dealt.setup, reshuffle: null } });
      while (game.present.at < 6) game.play(game.rules.legal(game.present.state)[0]);
      const record = toRecord(game);
      const choose = (_, legal, number) => legal[number % legal.length];
      expect(await allThatTheWindowGets(otherDeal(record), actions, choose)).toEqual(
        await allThatTheWindowGets(record, actions, choose),
      );
    }, 12);
  });

  it('stay hidden when the better move is shown in a running game', async () => {
    const { session, call, shows } = await instance(scratch());
    const game = sampleGame({ bots: ['random', null], options: { variants: ['closed'] }, moves: 6 });
    game.present.seek(1);
    await session.opener.begin(game);
    await shows({ cursor: 1 });
    await call('review', { action: 'start' });
    await eventually(async () => expect((await call('review', { action: 'look' })).answer.missing).toBe(0));
    await call('startExercise', { index: 1, way: 'show' });
    await shows({ cursor: 1, canRedo: false, exercise: { stage: { is: 'showing', canKeep: false } } });
  });

  it('are covered for the next person, and give no hint or plan until then', async () => {
    const { session, call, shows, play } = await instance(scratch());
    await session.opener.begin(sampleGame({ options: { variants: ['closed'] } }));
    const hidden = [null, null, null];
    for (const seat of [0, 1]) {
      await shows({
        toMove: seat,
        isCovered: true,
        legal: [],
        view: { players: [{ hand: hidden }, { hand: hidden }] },
      });
      const { revision } = session.stage.shown.table;
      expect(await call('hint', { revision })).toHaveProperty('refusal');
      expect(await call('pencil', { seat, revision, wishes: [] })).toHaveProperty('refusal');
      await call('uncover', { revision });
      await shows({ isCovered: false });
      expect(session.stage.shown.table.view.players.map(({ hand }) => hand[0] !== null)).toEqual([
        seat === 0,
        seat === 1,
      ]);
      await play();
    }
  });
});

describe('a new game from the deal, or its code', () => {
  const CALLS = { retry: { cursor: 1 }, playAgain: { swapped: true }, copyDealCode: {} };
  const ended = (game) => (game.stop({ reason: 'abandoned' }), game);

  it.each([
    [
      'an unfinished Labyrinth',
      () => sampleGame({ game: 'labyrinth', players: 3, moves: 4 }),
      ['retry', 'playAgain', 'copyDealCode'],
    ],
    [
      'a coming reshuffle',
      () => sampleGame({ players: 3, options: { advanced: true }, moves: 2 }),
      ['retry', 'playAgain', 'copyDealCode'],
    ],
    [
      'closed hands',
      () => sampleGame({ options: { variants: ['closed'] }, moves: 6 }),
      ['retry', 'playAgain', 'copyDealCode'],
    ],
    ['a card that is face down', () => sampleGame({ players: 3, moves: 2 }), ['retry']],
    ['cards that are revealed', () => sampleGame({ players: 3, moves: 4 }), []],
    ['a reshuffle that has happened', () => sampleGame({ options: { advanced: true }, moves: 4 }), []],
    ['a Labyrinth that was stopped', () => ended(sampleGame({ game: 'labyrinth', moves: 4 })), []],
    ['a Labyrinth that was won', () => labyrinthRace({ moves: 600, options: { cards: 1 } }), []],
  ])('asks first just where it would show a live secret: %s', async (_, game, asking) => {
    for (const [name, args] of Object.entries(CALLS)) {
      const { session, desktop, call, shows } = await instance(scratch());
      await session.opener.begin(game());
      await shows({ revision: expect.any(Number) });
      const { id } = session.stage.open();
      const isDone = () => session.stage.open().id !== id || desktop.copyText.mock.calls.length > 0;
      const { answer } = await call(name, args);
      expect([name, answer !== null, isDone()]).toEqual([name, asking.includes(name), !asking.includes(name)]);
      if (answer) await call(name, { ...args, anyway: true });
      expect(isDone()).toBe(true);
    }
  });
});
