import type { Seat } from '@shared/game';
import { CARDS, cluesOn, heightOf, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { Dialect } from '@shared/games/faraway/dialect';
import type { FarawayView, Phase, Tableau } from '@shared/games/faraway/types';
import type { Varied } from '@shared/variants';
import { sum } from '../../../base/lists';

export const HAND_SIZE = 3;

export interface PlayerState extends Tableau {
  readonly hand: readonly CardId[];
  /** Secret until all have chosen. The card stays in the hand until then. */
  readonly chosen: CardId | null;
}

export interface State extends Varied {
  readonly advanced: boolean;
  readonly round: number;
  readonly phase: Phase;
  readonly order: readonly Seat[];
  /** How many of `order` have had their turn in this phase. */
  readonly done: number;
  readonly players: readonly PlayerState[];
  readonly centre: readonly CardId[];
  readonly regionDeck: readonly CardId[];
  readonly sanctuaryDeck: readonly CardId[];
  readonly discarded: readonly CardId[];
  /** The cards that players have taken from the centres, in sight of all. */
  readonly drafted: readonly CardId[];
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

export const isHigher = (region: CardId, other: CardId): boolean => heightOf(region) > heightOf(other);

/** How many sanctuaries a player draws who finds one, if the deck is long enough. */
export const drawSize = ({ regions, sanctuaries }: Tableau): number =>
  1 + sum([...regions, ...sanctuaries].map((card) => cluesOn(CARDS[card])));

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
