import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { masterBot } from '../../../src-main/games/labyrinth/bots/master';
import { byPush, Maze } from '../../../src-main/games/labyrinth/bots/maze';
import { rules as labyrinth } from '../../../src-main/games/labyrinth/rules';
import { requestFor } from '../../../src-main/match/player';
import { review, sharedAnalyst, signal, stateOf } from '../../support/analyst';
import { CLI } from '../../support/files';

const analyst = sharedAnalyst();

describe('a hint', () => {
  it('shows different pushes, whatever the bot was asked before', async () => {
    const { present } = sampleGame({ game: 'labyrinth', moves: 6 });
    const thinking = { deadline: performance.now() + 1e6, signal, suggest() {} };
    async function hintAfter(earlier) {
      const random = new Random(1);
      const bot = masterBot({ random, threads: 1 }, new Maze(dirname(CLI)));
      const turnAt = (state) => requestFor(labyrinth, state, signal).turn;
      for (const at of earlier) await bot.think(turnAt(present.stateAt(at)), thinking);
      Object.assign(random, new Random(2));
      let hint;
      await bot.think({ ...turnAt(present.state), analyse: {} }, { ...thinking, suggest: (latest) => (hint = latest) });
      return hint;
    }
    const hint = await hintAfter([]);
    expect(new Set(hint.map(({ move }) => move.side + move.index)).size).toBe(5);
    expect(await hintAfter([4, 5])).toEqual(hint);
  });

  async function ratingsIn(state, analyse = {}) {
    const bot = masterBot({ random: new Random(1), threads: 1 }, new Maze(dirname(CLI)));
    let ratings;
    const thinking = { deadline: Infinity, signal, suggest: (latest) => (ratings = latest) };
    await bot.think({ ...requestFor(labyrinth, state, signal).turn, analyse }, thinking);
    return ratings;
  }

  it.each([2, 3, 4])('among %i, gives a better chance and lead for each card less', async (players) => {
    const start = stateOf({ game: 'labyrinth', players, options: { cards: 6 } });
    const best = [];
    for (const cards of [6, 4, 2]) {
      const own = { ...start.players[0], stack: start.players[0].stack.slice(0, cards) };
      best.push((await ratingsIn({ ...start, players: start.players.with(0, own) }))[0]);
    }
    expect(Math.abs(best[0].winChance - 1 / players)).toBeLessThan(0.2);
    for (const key of ['winChance', 'lead'])
      for (const i of [1, 2]) expect(best[i][key]).toBeGreaterThan(best[i - 1][key]);
  });

  it('rates a walk past the treasure below the walk to it', async () => {
    const findsIn = (state) =>
      labyrinth.legal(state).filter((move) => labyrinth.play(state, move).players[0].finds.length > 0);
    const state = [1, 2, 3, 4, 5]
      .map((seed) => stateOf({ game: 'labyrinth', seed }))
      .find((one) => findsIn(one).length > 0);
    const [find] = findsIn(state);
    const past = labyrinth
      .legal(state)
      .find((move) => byPush([move, find]).length === 1 && String(move.to) !== String(find.to));
    const rated = [];
    for (const move of [past, find])
      rated.push((await ratingsIn(state, { move })).find((one) => isDeepStrictEqual(one.move, move)));
    expect(rated[1].lead - rated[0].lead).toBeGreaterThan(0.4);
    expect(rated[1].winChance).toBeGreaterThan(rated[0].winChance);
  });

  it('proves a move that wins at once, but a review claims no forced win', async () => {
    const start = stateOf({ game: 'labyrinth' });
    const before = { ...start, players: start.players.with(0, { ...start.players[0], stack: [] }) };
    const move = labyrinth.legal(before).find((one) => !labyrinth.result(labyrinth.play(before, one)));
    const [{ best, played, gaveUpWin }] = await review(analyst, labyrinth, [{ before, move }], 200);
    expect(labyrinth.result(labyrinth.play(before, best.move)).winner).toBe(0);
    expect([best.proven, played.proven, gaveUpWin]).toEqual(['win', null, null]);
  });
});
