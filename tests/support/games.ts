// What the tests that run on every game need to know about each.
import fc from 'fast-check';
import { OPENINGS, SHAPES, SIDES } from '@shared/games/labyrinth/tiles';
import { sampleGame } from '../../scripts/drive/records';
import { range } from '../../src-main/base/lists';

const anyCard = (view) =>
  fc.oneof(
    fc.integer({ min: -1, max: 114 }),
    fc.constantFrom(0, ...view.players.flatMap(({ hand }) => hand)),
    fc.constantFrom(0, ...view.centre, ...view.sanctuaryDeck.slice(0, 4)),
  );

export const SUBJECTS = {
  faraway: {
    players: fc.integer({ min: 2, max: 6 }),
    options: fc.record({ advanced: fc.boolean() }),
    mostMoves: 110,
    anyMove: (view) =>
      fc.oneof(
        fc.record({ type: fc.constant('explore'), card: anyCard(view) }),
        fc.record({ type: fc.constant('keep'), cards: fc.array(anyCard(view), { maxLength: 4 }) }),
        fc.record({
          type: fc.constant('collect'),
          sanctuary: fc.option(anyCard(view)),
          region: fc.option(anyCard(view)),
        }),
      ),
    moveKey: (move) => JSON.stringify([move.type, move.card, move.cards?.toSorted(), move.sanctuary, move.region]),
    /** Every piece of the game, wherever it is now. */
    pieces({ history }) {
      const view = history.rules.view(history.state, null);
      const discarded = history.log().flatMap((event) => (event.type === 'discarded' ? [event.card] : []));
      const owned = view.players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]);
      return [...owned, ...view.centre, ...view.regionDeck, ...view.sanctuaryDeck, ...discarded].sort((a, b) => a - b);
    },
    allPieces: () => range(113),
  },
  labyrinth: {
    players: fc.integer({ min: 2, max: 4 }),
    options: fc.record({ cards: fc.option(fc.integer({ min: 1, max: 6 })) }),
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
    allPieces: () => ({ shapes: [15, 11, 24], treasures: range(24, 1) }),
  },
};

export const anyGame = (game) =>
  fc
    .record({
      seed: fc.nat(),
      players: SUBJECTS[game].players,
      options: SUBJECTS[game].options,
      moves: fc.nat(SUBJECTS[game].mostMoves),
    })
    .map((sample) => ({ game, ...sample }));

export const forAnyGame = (game, check, numRuns = 60) =>
  fc.assert(
    fc.property(anyGame(game), (sample) => void check(sampleGame(sample), sample)),
    { seed: 1, numRuns },
  );
