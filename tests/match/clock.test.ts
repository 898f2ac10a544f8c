import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { factsOf } from '../../src-main/players/facts';
import { freshClock } from '../../src-main/match/clock';
import { Person } from '../../src-main/match/player';
import { snapshotOf } from '../../src-main/view/snapshot';
import { Table } from '../../src-main/view/table';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] }));
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

const seen = (table) => snapshotOf(table, table.screen);

function withClock(per, sample = { game: 'labyrinth' }) {
  const game = sampleGame(sample);
  game.clock = freshClock({ per, ms: 60_000 }, 2);
  return game;
}

function sit(game, paceMs = 0) {
  const saves = [];
  const onChange = () => saves.push(JSON.stringify(toRecord(game)));
  const table = new Table(
    game,
    { as: 'play', players: [new Person(), new Person()] },
    { onChange, paceMs: () => paceMs },
  );
  onTestFinished(() => table.close());
  table.start();
  async function play() {
    table.submit(table.screen, table.screen.revision, seen(table).legal[0]);
    await pass(0);
  }
  const left = () => seen(table).clock.leftMs.map((ms) => ms / 1000);
  return { table, play, left, lastSave: () => fromRecord(JSON.parse(saves.at(-1))) };
}

it.each([
  ['game', [40, 53]],
  ['turn', [60, 60]],
])('a clock for each %s charges only the one to move', async (per, expected) => {
  const { play, left } = sit(withClock(per));
  await pass(20);
  await play();
  await pass(7);
  await play();
  expect(left()).toEqual(expected);
});

it('stands still in a pause, in which nobody can move', async () => {
  const { table, left } = sit(withClock('game'));
  await pass(12);
  table.pause();
  await pass(600);
  expect(left()).toEqual([48, 60]);
  expect(seen(table)).toMatchObject({ activity: 'paused', legal: [] });
  table.resume();
  await pass(47);
  expect(seen(table).activity).toBe('person');
});

it('stands still while a dialog hides the table, and goes on by itself', async () => {
  const { table, left } = sit(withClock('turn'));
  await pass(12);
  table.setHidden(true);
  await pass(600);
  table.setHidden(false);
  await pass(10);
  table.pause();
  expect(left()).toEqual([38, 60]);
});

it.each([
  ['faraway', () => 0],
  ['labyrinth', (table) => seen(table).showMs / 1000],
])('in %s, spares a player only the time in which the table takes no input', async (game, sparedAt) => {
  const { table, play, left } = sit(withClock('game', { game, moves: 1 }), 500);
  table.resume();
  await play();
  const [seat, spared] = [seen(table).toMove, sparedAt(table)];
  for (const seconds of [10, 10]) {
    table.resume();
    await pass(seconds);
    table.pause();
  }
  expect(seen(table).showMs).toBeGreaterThan(0);
  expect(left()[seat]).toBeCloseTo(40 + spared);
});

it('is shown the same when the time of day changes', async () => {
  const { table } = sit(withClock('game'));
  const before = seen(table).clock;
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(seen(table).clock).toEqual(before);
});

it('survives a crash but for a few seconds, and then waits to be told to go on', async () => {
  const first = sit(withClock('turn'));
  await pass(23);
  const { table, left } = sit(first.lastSave());
  await pass(600);
  expect([seen(table).activity, left()]).toEqual(['paused', [40, 60]]);
});

it('loses the game for whoever runs out, and does not run in the study after it', async () => {
  const { table, play, lastSave } = sit(withClock('turn'));
  await play();
  await pass(60);
  expect(seen(table)).toMatchObject({ activity: 'finished', ending: { reason: 'timeout', seat: 1 }, clock: null });
  expect(factsOf(lastSave()).played).toMatchObject({ seats: [{ place: 1 }, { place: 2 }], unrated: [] });
  table.undo();
  await pass(600);
  expect(seen(table).activity).toBe('person');
});

it('does not run while a closed hand is still covered', async () => {
  const { table, left } = sit(withClock('game', { options: { variants: ['closed'] } }));
  await pass(600);
  table.uncover(table.screen, 0, false);
  await pass(10);
  expect(left()).toEqual([50, 60]);
});

it.each([7, { per: 'turn', ms: 1000, leftMs: [1] }, { per: 'day' }])(
  'a record with the clock %j opens without one',
  (clock) => {
    expect(seen(sit(fromRecord({ ...toRecord(sampleGame({})), clock })).table).clock).toBeNull();
  },
);
