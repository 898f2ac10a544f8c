// What the tests that run on every game need to know about each.
import fc from 'fast-check';
import { sampleGame } from '../../scripts/drive/records';
import { range } from '../../src-main/engine/lists';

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
};

export const anyGame = (game) =>
  fc
    .record({ seed: fc.nat(), players: SUBJECTS[game].players, options: SUBJECTS[game].options, moves: fc.nat(110) })
    .map((sample) => ({ game, ...sample }));

export const forAnyGame = (game, check, numRuns = 60) =>
  fc.assert(
    fc.property(anyGame(game), (sample) => void check(sampleGame(sample), sample)),
    { seed: 1, numRuns },
  );
