// From a state to what a seat may know of it, and back.
import type { Seat } from '@shared/game';
import { has, type CardId } from '@shared/games/faraway/cards';
import { inSight, type FarawayView } from '@shared/games/faraway/types';
import { offer, toMove, type State } from './state';

export const hidesHands = (state: State): boolean => has(state, 'closed') && state.phase !== 'over';

/** Built field by field, so that a new secret in the state cannot slip out. */
export function view(state: State, seat: Seat | null = null): FarawayView {
  const shown = (cards: readonly CardId[], owner?: Seat | null) =>
    hidesHands(state) && (seat === null || owner !== seat) ? cards.map(() => null) : cards;
  return {
    round: state.round,
    phase: state.phase,
    order: state.order,
    toMove: toMove(state),
    players: state.players.map(({ hand, regions, sanctuaries, chosen }, owner) => ({
      hand: shown(hand, owner),
      regions,
      sanctuaries,
      hasChosen: chosen !== null,
      ...(has(state, 'closed') && { taken: state.drafted.filter((card) => hand.includes(card)) }),
    })),
    centre: state.centre,
    offer: shown(offer(state), toMove(state)),
    regionDeck: shown(state.regionDeck),
    sanctuaryDeck: shown(state.sanctuaryDeck),
    willReshuffle: state.phase === 'keep' && state.reshuffle !== null,
    ...(state.variants && { variants: state.variants }),
    ...(has(state, 'closed') && { discarded: state.discarded, advanced: state.advanced }),
    ...(state.dialect && { dialect: state.dialect }),
    ...(state.ownDecks && { ownDecks: state.ownDecks }),
  };
}

/** The state that a view shows, with no secrets: nobody has chosen, nothing will be reshuffled, and hidden cards are gone. */
export const fromView = (view: FarawayView): State => ({
  advanced: view.advanced ?? view.phase === 'keep',
  round: view.round,
  phase: view.phase,
  order: view.order,
  done: view.toMove === null ? view.order.length : view.order.indexOf(view.toMove),
  players: view.players.map(({ hand, regions, sanctuaries }) => ({
    hand: inSight(hand),
    regions,
    sanctuaries,
    chosen: null,
  })),
  centre: view.centre,
  regionDeck: inSight(view.regionDeck),
  sanctuaryDeck: inSight(view.sanctuaryDeck.includes(null) ? view.offer : view.sanctuaryDeck),
  discarded: view.discarded ?? [],
  drafted: view.players.flatMap(({ taken }) => taken ?? []),
  reshuffle: null,
  variants: view.variants,
  dialect: view.dialect,
  ownDecks: view.ownDecks,
});
