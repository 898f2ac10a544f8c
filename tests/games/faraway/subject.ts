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
  /** Two deals that differ in a secret of the second seat, and in which the same moves can be made. */
  twinDeals(setup) {
    const plain = { ...setup, reshuffle: null };
    if (!setup.variants?.includes('closed')) return [plain, plain];
    const { hands, regionDeck, sanctuaryDeck } = setup;
    const other = {
      ...plain,
      hands: hands.with(1, hands[1].with(0, regionDeck.at(-1))),
      regionDeck: regionDeck.with(-1, hands[1][0]),
      sanctuaryDeck: [...sanctuaryDeck.slice(0, 35), ...sanctuaryDeck.slice(35).reverse()],
    };
    return [plain, other];
  },
  movesToASecret: 17,
  /** A move that lets no secret out, or none. In the last round that is played, the second seat's card differs by twin. */
  discreetMove(state, legal, number, twin) {
    const isSecond = state.order[state.done] === 1;
    // Its first card differs by twin, so it keeps that and never plays it.
    if (state.phase === 'keep') return legal[0];
    if (state.phase === 'collect') return legal[number % legal.length];
    if (state.round < 3) return isSecond ? legal[1 + (number % 2)] : legal[number % legal.length];
    if (state.done === state.players.length - 1) return undefined;
    return isSecond ? legal[1 + twin] : legal[number % legal.length];
  },
  moveKey: (move) => JSON.stringify([move.type, move.card, move.cards?.toSorted(), move.sanctuary, move.region]),
  /** Every piece of the game, wherever it is now. */
  pieces({ present }) {
    const view = present.state;
    const discarded = present.log().flatMap((event) => (event.type === 'discarded' ? [event.card] : []));
    const owned = view.players.flatMap(({ hand, regions, sanctuaries }) => [...hand, ...regions, ...sanctuaries]);
    return [...owned, ...view.centre, ...view.regionDeck, ...view.sanctuaryDeck, ...discarded].sort((a, b) => a - b);
  },
  allPieces: ({ options: { variants } }) => [
    ...range(113),
    ...(variants.includes('below') ? range(17, 113) : []),
    ...(variants.includes('stars') ? range(15, 130) : []),
  ],
};
