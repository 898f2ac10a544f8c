// What the tests that run on every game need to know about this one.
import fc from 'fast-check';
import { VARIANTS } from '@shared/games/faraway/cards';
import { range } from '../../../src-main/base/lists';

const anyCard = (view) =>
  fc.oneof(
    fc.integer({ min: -1, max: 146 }),
    fc.constantFrom(0, ...view.players.flatMap(({ hand }) => hand)),
    fc.constantFrom(0, ...view.centre, ...view.sanctuaryDeck.slice(0, 4)),
  );

export default {
  players: fc.integer({ min: 2, max: 7 }),
  options: (players) =>
    fc.record({
      advanced: fc.boolean(),
      variants: fc
        .oneof(fc.constant([]), fc.subarray([...VARIANTS]))
        .map((some) => [...new Set([...some, ...(players > 6 ? ['below'] : [])])]),
    }),
  mostMoves: 120,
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
    const view = history.state;
    const discarded = history.log().flatMap((event) => (event.type === 'discarded' ? [event.card] : []));
    const owned = view.players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]);
    return [...owned, ...view.centre, ...view.regionDeck, ...view.sanctuaryDeck, ...discarded].sort((a, b) => a - b);
  },
  allPieces: ({ options: { variants } }) => [
    ...range(113),
    ...(variants.includes('below') ? range(17, 113) : []),
    ...(variants.includes('stars') ? range(15, 130) : []),
  ],
};
