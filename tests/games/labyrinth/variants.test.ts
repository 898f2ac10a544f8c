import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { labyrinthRace } from '../../../scripts/drive/labyrinth';
import { sampleGame } from '../../../scripts/drive/records';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { casualBot } from '../../../src-main/games/labyrinth/bots/casual';
import { masterBot } from '../../../src-main/games/labyrinth/bots/master';
import { Maze } from '../../../src-main/games/labyrinth/bots/maze';
import { rules as labyrinth } from '../../../src-main/games/labyrinth/rules';
import { dealMatch } from '../../../src-main/match/dealing';
import { fromRecord } from '../../../src-main/record/read';
import { toRecord } from '../../../src-main/record/write';
import { Secrets } from '../../../src-main/view/secrets';
import { timelineOf } from '../../../src-main/view/timeline';
import { Viewer } from '../../../src-main/view/viewer';
import { CLI } from '../../support/files';

const gameWith = (variants, more = {}, seed = 1) =>
  sampleGame({ game: 'labyrinth', seed, options: { variants, ...more } });
const findsOf = (state) =>
  labyrinth.legal(state).flatMap((move) => {
    const after = labyrinth.play(state, move);
    return after.players[0].finds.map(({ treasure }) => ({ treasure, after }));
  });

describe('the children’s rules', () => {
  it('let any own treasure be found, and no other', () => {
    const found = range(6).flatMap((seed) => {
      const { state } = gameWith(['anyOrder'], {}, seed).present;
      return findsOf(state).map(({ treasure }) => state.players[0].stack.indexOf(treasure));
    });
    expect([Math.min(...found) >= 0, Math.max(...found) > 0]).toEqual([true, true]);
  });

  it('keep no find off the timeline', () => {
    const game = labyrinthRace({ moves: 6, options: { variants: ['anyOrder'] } });
    expect(game.present.log().map(({ type }) => type)).toContain('found');
    expect(
      timelineOf(game, game.present, new Secrets(game, new Viewer('screen', [0, 1], game.present))).moves.map(
        ({ move }) => move,
      ),
    ).not.toContain(null);
  });

  it('end the game with the last treasure', () => {
    const ends = range(30).flatMap((seed) => findsOf(gameWith(['noWayHome'], { cards: 1 }, seed).present.state));
    expect(new Set(ends.map(({ after }) => labyrinth.result(after)?.winner))).toEqual(new Set([0]));
  });

  it('show the table no card unless the targets are open', () => {
    const seen = (...variants) => labyrinth.view(gameWith(variants).present.state, null);
    const [stack] = gameWith([]).setup.stacks;
    expect(seen('anyOrder')).toMatchObject({ target: null, targets: null });
    expect(seen('anyOrder').players[0]).not.toHaveProperty('seeks');
    expect(seen('openTargets').players[0].seeks).toEqual([stack[0]]);
    expect(seen('openTargets', 'anyOrder').players[0].seeks).toEqual(stack);
  });

  it.each([
    ['casual', casualBot],
    ['master', masterBot],
  ])('are won at once by %s where they can be', async (_, make) => {
    const bot = make({ random: new Random(1), threads: 1 }, new Maze(dirname(CLI)));
    let wins = 0;
    for (const seed of range(25)) {
      const { state } = gameWith(['boxed', 'anyOrder', 'noWayHome', 'openTargets'], { cards: 1 }, seed).present;
      if (findsOf(state).length === 0) continue;
      const turn = { game: 'labyrinth', seat: 0, view: labyrinth.view(state, 0), legal: labyrinth.legal(state) };
      const { move } = await bot.think(turn, { deadline: 0, signal: new AbortController().signal, suggest() {} });
      expect(labyrinth.play(state, move).winner).toBe(0);
      wins++;
    }
    expect(wins).toBeGreaterThan(0);
  });
});

describe('a handicap', () => {
  it('stays with its player when the order is drawn', () => {
    const seats = ['3', '9', '12'].map((name) => ({ name, bot: null }));
    const options = { cards: null, variants: ['handicap'], stacks: [3, 9, 12] };
    for (const seed of range(8)) {
      const { setup, seats: seated } = dealMatch(
        { game: 'labyrinth', seats, randomOrder: true, options },
        new Random(seed),
      );
      expect(setup.stacks.map(({ length }) => String(length))).toEqual(seated.map(({ name }) => name));
    }
  });

  it.each([
    [['handicap'], [20, 5], 'only 24'],
    [['handicap'], [2, 2, 2], 'each of the 2 seats'],
    [[], [2, 3], 'need the variant handicap'],
  ])('is refused with %j and %j', (variants, stacks, cause) => {
    expect(() => gameWith(variants, { stacks })).toThrow(cause);
  });
});

it('boxed tiles pass only under their name', () => {
  const record = toRecord(gameWith(['boxed']));
  expect(() => fromRecord({ ...record, setup: { ...record.setup, variants: undefined } })).toThrow(/tile/);
});
