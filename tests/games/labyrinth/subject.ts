// What the tests that run on every game need to know about this one.
import fc from 'fast-check';
import { OPENINGS, SHAPES, SIDES, VARIANTS } from '@shared/games/labyrinth/tiles';
import { range } from '../../../src-main/base/lists';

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
  moveKey: (move) => JSON.stringify([move.type, move.side, move.index, move.open, move.to]),
  pieces({ history }) {
    const { board, spare, players } = history.rules.view(history.state, null);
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
