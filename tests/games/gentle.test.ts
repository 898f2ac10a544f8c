import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { Maze } from '../../src-main/games/labyrinth/bots/maze';
import * as labyrinthLevels from '../../src-main/games/labyrinth/bots/levels';
import * as farawayLevels from '../../src-main/games/faraway/bots/learners';
import { rulesOf } from '../../src-main/games/lookup';
import { requestFor } from '../../src-main/match/player';
import { CLI } from '../support/files';

const maze = new Maze(dirname(CLI));
const BOTS = {
  faraway: (name, random) => farawayLevels[`${name}Bot`]({ random }),
  labyrinth: (name, random) => labyrinthLevels[`${name}Bot`]({ random }, maze),
};

/** The positions of a game between `gentle` and `beginner`, who stands in for a child. */
function play(game, options, seed, gentleSeat) {
  const [rules, random] = [rulesOf(game), new Random(seed)];
  const bots = [0, 1].map((seat) => BOTS[game](seat === gentleSeat ? 'gentle' : 'beginner', random));
  const states = [rules.start(rules.deal(2, { ...rules.defaultOptions, ...options }, random), 2)];
  while (!rules.result(states.at(-1))) {
    const { turn } = requestFor(rules, states.at(-1), new AbortController().signal);
    states.push(rules.play(states.at(-1), bots[turn.seat].think(turn).move));
  }
  return states;
}

describe('gentle', () => {
  it.each([
    ['faraway', {}],
    ['labyrinth', { cards: 3 }],
    ['labyrinth', { cards: 4, variants: ['boxed', 'anyOrder', 'noWayHome', 'openTargets'] }],
  ])('mostly loses to `beginner` in %s with %j, but not always', (game, options) => {
    const wins = range(60).filter(
      (seed) => rulesOf(game).result(play(game, options, seed, seed % 2).at(-1)).winner === seed % 2,
    );
    expect(wins.length).toBeGreaterThan(0);
    expect(wins.length).toBeLessThan(20);
  });

  it('is never more than one treasure ahead in the Labyrinth', () => {
    const leads = range(20).flatMap((seed) =>
      play('labyrinth', { cards: 5 }, seed, 0).map(({ players }) => players[0].finds.length - players[1].finds.length),
    );
    expect(Math.max(...leads)).toBe(1);
  });
});
