import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { sameDeal } from '../../src-main/match/dealing';
import { unratedBy } from '../../src-main/players/counting';
import { Forfeit, Person } from '../../src-main/match/player';
import { Secrets } from '../../src-main/view/secrets';
import { snapshotOf } from '../../src-main/view/snapshot';
import { Table } from '../../src-main/view/table';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { scratch } from '../support/files';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

function firstMoveBot() {
  const turns = [];
  return { kind: 'bot', turns, decide: async ({ turn }) => (turns.push(turn), turn.legal[0]), close() {} };
}

const seen = (table) => snapshotOf(table, table.screen);

function sit(game, players, paceMs) {
  const shown = [];
  const table = new Table(game, players ? { as: 'play', players } : { as: 'replay' }, {
    onChange: () => shown.push(seen(table)),
    paceMs,
  });
  onTestFinished(() => table.close());
  table.start();
  const play = async (index = 0) => {
    const { revision, legal } = seen(table);
    table.submit(table.screen, revision, legal[index]);
    await setTimeout();
  };
  const reaches = (state) => eventually(() => expect(seen(table)).toMatchObject(state));
  return { table, shown, play, reaches };
}

const people = (count) => Array.from({ length: count }, () => new Person());

describe('undo and redo', () => {
  it('go back to the previous turn of the player to move, and forward one turn', () => {
    const game = sampleGame({ players: 3, moves: 10 });
    const { table } = sit(game, people(3));
    const { toMove } = seen(table);
    const previous = game.present.steps.findLastIndex(({ seat }) => seat === toMove);
    table.undo();
    expect(seen(table)).toMatchObject({ toMove, cursor: previous, canRedo: true });
    table.redo();
    expect(seen(table).cursor).toBe(previous + 1);
  });

  it('go to the start if that player has not moved yet', () => {
    const { table } = sit(sampleGame({ players: 3, moves: 2 }), people(3));
    table.undo();
    expect(seen(table)).toMatchObject({ cursor: 0, canUndo: false });
  });

  it.each([
    ['a bot is to move', { game: 'labyrinth', players: 3, moves: 8 }],
    ['the game is over', { players: 3, moves: 99 }],
  ])('go to a person’s turns when %s', (_, sample) => {
    const game = sampleGame(sample);
    const { table } = sit(game, [new Person(), firstMoveBot(), firstMoveBot()], () => Infinity);
    const { rules, steps } = game.present;
    const own = steps.filter(({ seat, previous }) => seat === 0 && !rules.idleMove(previous.after));
    for (const { depth } of own.toReversed().slice(0, 3)) {
      table.undo();
      expect(seen(table)).toMatchObject({ activity: 'person', cursor: depth - 1 });
    }
  });

  it('pass over turns with nothing to take', () => {
    const isIdle = (move) => move.type === 'collect' && move.sanctuary === null && move.region === null;
    let passed = 0;
    for (let seed = 0; seed < 10; seed++) {
      const game = sampleGame({ seed, players: 4, moves: 999 });
      const { table } = sit(game, people(4));
      const lastReal = game.present.steps.findLastIndex(({ move }) => !isIdle(move));
      passed += 63 - lastReal;
      table.undo();
      expect(seen(table).cursor).toBe(lastReal);
      table.redo();
      expect(seen(table)).toMatchObject({ cursor: 64, activity: 'finished' });
    }
    expect(passed).toBeGreaterThan(0);
  });

  it('make bots wait, so that the redo line survives', async () => {
    const { table, play, reaches } = sit(sampleGame({}), [new Person(), firstMoveBot()]);
    await play();
    await reaches({ activity: 'person' });
    table.undo();
    table.redo();
    await setTimeout(30);
    expect(seen(table)).toMatchObject({ activity: 'paused', cursor: 1, canRedo: true, legal: [] });
    table.resume();
    await reaches({ activity: 'person', canRedo: false });
  });

  it('leave bots waiting in a loaded game with a redo line', async () => {
    const game = sampleGame({ moves: 6 });
    game.present.seek(3);
    const { table, reaches } = sit(game, [firstMoveBot(), firstMoveBot()]);
    expect(seen(table).activity).toBe('paused');
    table.step();
    await reaches({ activity: 'paused', cursor: 4 });
  });
});

describe('moves from the window', () => {
  it('are refused on an outdated position', async () => {
    const { table, play } = sit(sampleGame({}), people(2));
    const { revision, legal } = seen(table);
    await play();
    table.undo();
    expect(() => table.submit(table.screen, revision, legal[0])).toThrow('The position has changed');
  });

  it('are refused for a bot, whose secret stays closed too', () => {
    const { table } = sit(sampleGame({}), [firstMoveBot(), new Person()], () => 5000);
    expect(() => table.submit(table.screen, seen(table).revision, {})).toThrow('Nobody at this screen');
    expect(() => new Secrets(table.match, table.screen).secretOf(0)).toThrow('Only people');
  });

  it('are refused in the record of a network game', () => {
    const { table } = sit(fromRecord({ ...toRecord(sampleGame({ moves: 3 })), mode: 'network' }), null);
    expect(seen(table)).toMatchObject({ activity: 'replay', legal: [], canUndo: true });
    expect(() => table.submit(table.screen, seen(table).revision, {})).toThrow('Nobody at this screen');
  });
});

describe('bots', () => {
  it('follow a new speed at once', async () => {
    let pace = 60_000;
    const { table, reaches } = sit(sampleGame({}), [firstMoveBot(), firstMoveBot()], () => pace);
    await setTimeout(30);
    expect(seen(table).cursor).toBe(0);
    pace = 0;
    await reaches({ activity: 'finished', cursor: 32 });
  });

  it('are stopped at 600 moves if they are alone and get nowhere', async () => {
    const { table, reaches } = sit(sampleGame({ game: 'labyrinth' }), [firstMoveBot(), firstMoveBot()]);
    await reaches({ activity: 'finished', cursor: 600, result: null, ending: { reason: 'move-limit', seat: null } });
    table.undo();
    expect(seen(table)).toMatchObject({ activity: 'paused', ending: null });
  });

  it('end the game by a forfeit', async () => {
    const quitter = { kind: 'bot', decide: () => Promise.reject(new Forfeit({ reason: 'crash' })), close() {} };
    const { reaches } = sit(sampleGame({}), [firstMoveBot(), quitter]);
    await reaches({ activity: 'finished', result: null, ending: { reason: 'crash', seat: 1 } });
  });
});

describe('two games that differ only in a secret', () => {
  async function allThatOthersGet(game, choice) {
    const bot = firstMoveBot();
    const { shown, play, reaches } = sit(game, [new Person(), bot, new Person()]);
    await play(choice);
    await reaches({ cursor: 2 });
    return JSON.stringify([shown.map((snapshot) => ({ ...snapshot, revision: 0 })), bot.turns]);
  }

  it('look the same with another chosen card', async () => {
    expect(await allThatOthersGet(sampleGame({ players: 3 }), 0)).toBe(
      await allThatOthersGet(sampleGame({ players: 3 }), 2),
    );
  });

  it('look the same with other treasure stacks', async () => {
    const record = toRecord(sampleGame({ game: 'labyrinth', players: 3 }));
    const [first, [target, ...rest], last] = record.setup.stacks;
    const other = { ...record, setup: { ...record.setup, stacks: [last, [target, ...rest.toReversed()], first] } };
    expect(await allThatOthersGet(fromRecord(record), 0)).toBe(await allThatOthersGet(fromRecord(other), 0));
  });

  it('look the same with another reshuffle', async () => {
    const record = toRecord(sampleGame({ players: 3, options: { advanced: true } }));
    const other = { ...record, setup: { ...record.setup, reshuffle: record.setup.reshuffle.toReversed() } };
    expect(await allThatOthersGet(fromRecord(record), 0)).toBe(await allThatOthersGet(fromRecord(other), 0));
  });
});

describe('aids', () => {
  it('stay off in a stored game until it is over', () => {
    const without = (moves) => sit(fromRecord({ ...toRecord(sampleGame({ moves })), aids: false }), people(2)).table;
    expect(toRecord(without(3).match).aids).toBe(false);
    expect(seen(without(3)).planner).toBeNull();
    expect([3, 99].map((moves) => seen(without(moves)).hasAids)).toEqual([false, true]);
  });

  it('can be for one seat alone, which is kept, follows its player, and leaves the game unrated', () => {
    const helped = (moves) => fromRecord({ ...toRecord(sampleGame({ moves })), aids: false, helped: 1 });
    const aidsAt = (moves) => {
      const { toMove, hasAids, isHelped, planner } = seen(sit(helped(moves), people(2)).table);
      return [toMove, hasAids, isHelped, planner];
    };
    expect([0, 1].map(aidsAt)).toEqual([
      [0, false, false, null],
      [1, true, true, 1],
    ]);
    expect([toRecord(helped(0)).helped, sameDeal(helped(0), true).helped]).toEqual([1, 0]);
    expect(unratedBy(helped(99))).toEqual(['uneven']);
    expect(fromRecord({ ...toRecord(helped(0)), helped: 2 }).helped).toBeNull();
  });

  it('are needed for a review, which would advise every seat', async () => {
    const { session, call, shows } = await instance(scratch());
    await session.opener.begin(fromRecord({ ...toRecord(sampleGame({ moves: 5 })), aids: false, helped: 1 }));
    await shows({ mayBeReviewed: false });
    expect(await call('review', { action: 'start' })).toMatchObject({ refusal: { key: 'play.noAids' } });
  });

  it('give no pencil to a bot’s seat', () => {
    const { table } = sit(sampleGame({}), [new Person(), firstMoveBot()]);
    expect(seen(table).planner).toBe(0);
  });
});

it('a bot plays on behind a dialog of the big screen while a device is at the table', async () => {
  const { table } = sit(sampleGame({ bots: ['casual'] }), [firstMoveBot(), new Person()]);
  table.setHidden(true);
  table.guests.add(1);
  await eventually(() => expect(table.match.present.at).toBe(1));
});
