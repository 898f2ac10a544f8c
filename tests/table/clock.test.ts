import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { factsOf } from '../../src-main/players/facts';
import { freshClock } from '../../src-main/table/clock';
import { fromRecord, toRecord } from '../../src-main/table/loaded-game';
import { Person } from '../../src-main/table/player';
import { TurnLoop } from '../../src-main/table/turn-loop';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] }));
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

function withClock(per, sample = { game: 'labyrinth' }) {
  const game = sampleGame(sample);
  game.header.clock = freshClock({ per, ms: 60_000 }, 2);
  return game;
}

function sit(game) {
  const saves = [];
  const onChange = () => saves.push(JSON.stringify(toRecord(game)));
  const loop = new TurnLoop(game, [new Person(), new Person()], { onChange });
  onTestFinished(() => loop.close());
  loop.start();
  async function play() {
    loop.submit(loop.revision, loop.snapshot().legal[0]);
    await pass(0);
  }
  const left = () => loop.snapshot().clock.leftMs.map((ms) => ms / 1000);
  return { loop, play, left, lastSave: () => fromRecord(JSON.parse(saves.at(-1))) };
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
  const { loop, left } = sit(withClock('game'));
  await pass(12);
  loop.pause();
  await pass(600);
  expect(left()).toEqual([48, 60]);
  expect(loop.snapshot()).toMatchObject({ activity: 'paused', legal: [] });
  loop.resume();
  await pass(47);
  expect(loop.snapshot().activity).toBe('person');
});

it('survives a crash but for a few seconds, and then waits to be told to go on', async () => {
  const first = sit(withClock('turn'));
  await pass(23);
  const { loop, left } = sit(first.lastSave());
  await pass(600);
  expect([loop.snapshot().activity, left()]).toEqual(['paused', [40, 60]]);
});

it('loses the game for whoever runs out, and does not run in the study after it', async () => {
  const { loop, play, lastSave } = sit(withClock('turn'));
  await play();
  await pass(60);
  expect(loop.snapshot()).toMatchObject({ activity: 'finished', ending: { reason: 'timeout', seat: 1 }, clock: null });
  expect(factsOf(lastSave()).played).toMatchObject({ seats: [{ place: 1 }, { place: 2 }], unrated: [] });
  loop.undo();
  await pass(600);
  expect(loop.snapshot().activity).toBe('person');
});

it('does not run while a closed hand is still covered', async () => {
  const { loop, left } = sit(withClock('game', { options: { variants: ['closed'] } }));
  await pass(600);
  loop.uncover(loop.revision);
  await pass(10);
  expect(left()).toEqual([50, 60]);
});

it.each([7, { per: 'turn', ms: 1000, leftMs: [1] }, { per: 'day' }])(
  'a record with the clock %j opens without one',
  (clock) => {
    expect(sit(fromRecord({ ...toRecord(sampleGame({})), clock })).loop.snapshot().clock).toBeNull();
  },
);
