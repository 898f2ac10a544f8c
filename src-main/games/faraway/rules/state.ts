import type { Seat } from '@shared/game';
import { CARDS, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { Dialect } from '@shared/games/faraway/dialect';
import type { FarawayView, Phase, Tableau } from '@shared/games/faraway/types';

export const HAND_SIZE = 3;

export interface PlayerState extends Tableau {
  readonly hand: readonly CardId[];
  /** Secret until all have chosen. The card stays in the hand until then. */
  readonly chosen: CardId | null;
}

export interface State {
  readonly round: number;
  readonly phase: Phase;
  readonly order: readonly Seat[];
  /** How many of `order` have had their turn in this phase. */
  readonly done: number;
  readonly players: readonly PlayerState[];
  readonly centre: readonly CardId[];
  readonly regionDeck: readonly CardId[];
  readonly sanctuaryDeck: readonly CardId[];
  /** Secret: the order that the deck takes after the last `keep`. */
  readonly reshuffle: readonly CardId[] | null;
  /** Only for a network peer that departs from the rules. */
  readonly dialect?: Dialect;
  readonly ownDecks?: FarawayView['ownDecks'];
}

export const toMove = (state: State): Seat | null => (state.phase === 'over' ? null : state.order[state.done]);

export const mover = (state: State): PlayerState => state.players[state.order[state.done]];

export const centreSize = (players: number, round: number): number => (round < ROUNDS ? players + 1 : 0);

/** Splits a round's centre off the deck. */
export function layCentre({ players, dialect }: State, deck: readonly CardId[], round: number) {
  const size = centreSize(players.length, round);
  if (round === 1 || dialect?.refill !== 'bottom') return { centre: deck.slice(0, size), regionDeck: deck.slice(size) };
  const rest = Math.max(0, deck.length - size);
  return { centre: deck.slice(rest).reverse(), regionDeck: deck.slice(0, rest) };
}

export const isHigher = (region: CardId, other: CardId): boolean => region > other;

/** How many sanctuaries a player draws who finds one, if the deck is long enough. */
export const drawSize = ({ regions, sanctuaries }: Tableau): number =>
  1 + [...regions, ...sanctuaries].filter((card) => CARDS[card].clue).length;

/** The same for the newest region, which may find none. */
export function earned(tableau: Tableau): number {
  const [previous, newest] = tableau.regions.slice(-2);
  return newest !== undefined && isHigher(newest, previous) ? drawSize(tableau) : 0;
}

/** The sanctuaries that the player to move draws. */
export function offer(state: State): CardId[] {
  if (state.phase !== 'collect') return [];
  return (state.ownDecks?.[state.order[state.done]] ?? state.sanctuaryDeck).slice(0, earned(mover(state)));
}

/** Built field by field, so that a new secret in the state cannot slip out. */
export const view = (state: State): FarawayView => ({
  round: state.round,
  phase: state.phase,
  order: state.order,
  toMove: toMove(state),
  players: state.players.map(({ hand, regions, sanctuaries, chosen }) => ({
    hand,
    regions,
    sanctuaries,
    hasChosen: chosen !== null,
  })),
  centre: state.centre,
  offer: offer(state),
  regionDeck: state.regionDeck,
  sanctuaryDeck: state.sanctuaryDeck,
  willReshuffle: state.phase === 'keep' && state.reshuffle !== null,
  ...(state.dialect && { dialect: state.dialect }),
  ...(state.ownDecks && { ownDecks: state.ownDecks }),
});

/** The state that a view shows, with no secrets: nobody has chosen, and nothing will be reshuffled. */
export const fromView = (view: FarawayView): State => ({
  round: view.round,
  phase: view.phase,
  order: view.order,
  done: view.toMove === null ? view.order.length : view.order.indexOf(view.toMove),
  players: view.players.map(({ hand, regions, sanctuaries }) => ({ hand, regions, sanctuaries, chosen: null })),
  centre: view.centre,
  regionDeck: view.regionDeck,
  sanctuaryDeck: view.sanctuaryDeck,
  reshuffle: null,
  dialect: view.dialect,
  ownDecks: view.ownDecks,
});
