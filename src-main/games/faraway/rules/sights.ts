// From what a seat is told over the network to a state that looks the same to it.
import { Type } from '@sinclair/typebox';
import { CARDS, ROUNDS, VARIANTS, type CardId } from '@shared/games/faraway/cards';
import type { Cards, Faraway, FarawayMove, FarawayView } from '@shared/games/faraway/types';
import { OneOf } from '@shared/schema';
import { range } from '../../../base/lists';
import { Refusal } from '../../../base/refusal';
import type { Sights } from '../../../contract/rules';
import { checkLegal } from './moves';
import { cardsDealt } from './setup';
import { HAND_SIZE, mover, offer, toMove, type State } from './state';
import { fromView, hidesHands } from './view';

const idsOf = (areSanctuaries: boolean) => [...CARDS.keys()].filter((id) => CARDS[id].sanctuary === areSanctuaries);
const [REGIONS, SANCTUARIES] = [idsOf(false), idsOf(true)];
/** For any hidden card. It is a sanctuary, so that it is never taken for a region that everybody has seen. */
const STAND_IN = SANCTUARIES[0];

const pile = (ids: (CardId | null)[], maxItems = CARDS.length) => Type.Array(OneOf(ids), { maxItems });
const Seat = Type.Integer({ minimum: 0 });
const MOST_IN_HAND = cardsDealt(true);

const View = Type.Object({
  round: Type.Integer({ minimum: 1, maximum: ROUNDS }),
  phase: OneOf(['keep', 'explore', 'collect']),
  order: Type.Array(Seat),
  toMove: Seat,
  players: Type.Array(
    Type.Object({
      hand: pile([...REGIONS, null], MOST_IN_HAND),
      regions: pile(REGIONS, ROUNDS),
      sanctuaries: pile(SANCTUARIES, ROUNDS),
      hasChosen: Type.Boolean(),
      taken: Type.Optional(pile(REGIONS, HAND_SIZE)),
    }),
  ),
  centre: pile(REGIONS),
  offer: pile([...SANCTUARIES, null]),
  regionDeck: pile([...REGIONS, null]),
  sanctuaryDeck: pile([...SANCTUARIES, null]),
  willReshuffle: Type.Boolean(),
  variants: Type.Optional(Type.Array(OneOf(VARIANTS), { maxItems: VARIANTS.length })),
  discarded: Type.Optional(pile(REGIONS)),
  advanced: Type.Optional(Type.Boolean()),
});
const Share = Type.Object({
  hand: pile(REGIONS, MOST_IN_HAND),
  drawn: pile(SANCTUARIES),
  chosen: OneOf([...REGIONS, null]),
});

const filled = (cards: Cards, known: readonly CardId[] = []) => cards.map((card, i) => card ?? known[i] ?? STAND_IN);

function isDrawable({ order, toMove: seat, players, round, phase }: FarawayView): boolean {
  const played = phase === 'collect' ? round : round - 1;
  return (
    String(order.toSorted()) === String(range(players.length)) &&
    order.includes(seat ?? -1) &&
    players.every(({ regions, hand }) => regions.length === played && (phase === 'collect' || hand.length >= HAND_SIZE))
  );
}

/** As far as the log needs it. Whether the host has kept to the rules shows at the end. */
function follows(before: State, move: FarawayMove, after: State): boolean {
  const nextPhase = before.phase === 'explore' ? 'collect' : 'explore';
  if (move.type !== before.phase || ![before.phase, nextPhase].includes(after.phase)) return false;
  if (move.type === 'keep' && !hidesHands(before)) checkLegal(before, move);
  if (move.type !== 'collect') return true;
  const { sanctuaries } = after.players[before.order[before.done]];
  return [null, ...before.centre].includes(move.region) && [null, ...sanctuaries].includes(move.sanctuary);
}

export const sights: Sights<Faraway, State> = {
  schemas: { view: View, share: Share },

  shareOf: (state, seat) => ({
    hand: [...state.players[seat].hand],
    drawn: toMove(state) === seat ? offer(state) : [],
    chosen: state.players[seat].chosen,
  }),

  stateOf(view, own, last) {
    if (!isDrawable(view)) throw new Refusal('record.badSight');
    const state: State = {
      ...fromView({ ...view, dialect: undefined, ownDecks: undefined }),
      players: view.players.map(({ hand, regions, sanctuaries, hasChosen, taken }, seat) => {
        const share = seat === own?.seat ? own.share : null;
        const chosen = hasChosen ? (share?.chosen ?? STAND_IN) : null;
        return { hand: filled(hand, share?.hand ?? taken), regions, sanctuaries, chosen };
      }),
      regionDeck: filled(view.regionDeck),
      sanctuaryDeck: filled(view.sanctuaryDeck, own?.share.drawn),
      reshuffle: view.willReshuffle ? [] : null,
    };
    const lacksOwnHand = own?.seat === view.toMove && mover(state).hand.includes(STAND_IN);
    if (lacksOwnHand || (last && !follows(last.before, last.move, state))) throw new Refusal('record.badSight');
    return state;
  },
};
