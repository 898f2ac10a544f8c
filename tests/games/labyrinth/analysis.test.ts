import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../../scripts/drive/records';
import { Random } from '../../../src-main/base/random';
import { masterBot } from '../../../src-main/games/labyrinth/bots/master';
import { Maze } from '../../../src-main/games/labyrinth/bots/maze';
import { rules as labyrinth } from '../../../src-main/games/labyrinth/rules';
import { requestFor } from '../../../src-main/match/player';
import { review, signal, stateOf } from '../../support/analyst';
import { CLI } from '../../support/files';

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

  it('proves a move that wins at once, but a review claims no forced win', async () => {
    const start = stateOf({ game: 'labyrinth' });
    const before = { ...start, players: start.players.with(0, { ...start.players[0], stack: [] }) };
    const move = labyrinth.legal(before).find((one) => !labyrinth.result(labyrinth.play(before, one)));
    const [{ best, played, gaveUpWin }] = await review(labyrinth, [{ before, move }], 200);
    expect(labyrinth.result(labyrinth.play(before, best.move)).winner).toBe(0);
    expect([best.proven, played.proven, gaveUpWin]).toEqual(['win', null, null]);
  });
});
