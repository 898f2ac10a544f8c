// What the tests that run on every game need to know about this one.
import fc from 'fast-check';
import { OPENINGS, SHAPES, SIDES, VARIANTS } from '@shared/games/labyrinth/tiles';
import { range } from '../../../src-main/base/lists';
import { push } from '../../../src-main/games/labyrinth/rules/play';

export default {
  players: fc.integer({ min: 2, max: 4 }),
  options: () =>
    fc.record({
      cards: fc.option(fc.integer({ min: 1, max: 6 })),
      variants: fc.oneof(fc.constant([]), fc.subarray([...VARIANTS])),
    }),
  mostMoves: 25,
  anyMove: (view) =>
    fc.record({
      type: fc.constant('turn'),
      side: fc.constantFrom(...SIDES),
      index: fc.constantFrom(1, 2, 3, 5),
      open: fc.constantFrom(...OPENINGS, view.spare.open, view.spare.open, 'SE'),
      to: fc.oneof(fc.constant(view.players[view.toMove ?? 0].at), fc.tuple(fc.nat(7), fc.nat(6))),
    }),
  /** Two deals that differ in a secret of the second seat, and in which the same moves can be made. */
  twinDeals(setup) {
    const { stacks, variants = [] } = setup;
    const [isOpen, isAnyOrder] = ['openTargets', 'anyOrder'].map((name) => variants.includes(name));
    const undealt = range(24, 1).find((treasure) => !stacks.flat().includes(treasure));
    const index = isOpen ? 1 : 0;
    if ((isOpen && isAnyOrder) || stacks[1].length <= index || !undealt) return [setup, setup];
    return [setup, { ...setup, stacks: stacks.with(1, stacks[1].with(index, undealt)) }];
  },
  movesToASecret: 3,
  /** A move that finds nothing, and so lets no secret out. */
  discreetMove: (state, legal, number) =>
    legal
      .slice(number % legal.length)
      .find((move) => push(state, move, move.open).board[move.to[0]][move.to[1]].treasure === null),
  moveKey: (move) => JSON.stringify([move.type, move.side, move.index, move.open, move.to]),
  pieces({ present }) {
    const { board, spare, players } = present.rules.view(present.state, null);
    const tiles = [...board.flat(), spare];
    const treasures = [...tiles.flatMap(({ treasure }) => treasure ?? []), ...players.flatMap(({ found }) => found)];
    const shapes = SHAPES.map((turns) => tiles.filter(({ open }) => turns.includes(open)).length);
    return { shapes, treasures: treasures.sort((a, b) => a - b) };
  },
  allPieces: ({ options }) => ({
    shapes: options.variants.includes('boxed') ? [20, 12, 18] : [15, 11, 24],
    treasures: range(24, 1),
  }),
};
