// The view and the moves, as Spieltisch sends them.

/** How another program in a network game departs from the rules. */
export interface Dialect {
  /** The end of the deck from which the centres of rounds 2 to 7 come. */
  refill: 'top' | 'bottom';
  /** With `any`, that program may keep any sanctuary of the deck. */
  sanctuaries: 'drawn' | 'any';
  /** The seats that draw their sanctuaries from `ownDecks`. */
  uncycled?: number[];
  /** The seat whose returned starting cards go under the deck before all others. */
  returnsFirst?: number;
}

export interface Player<Id = number> {
  /** A chosen card stays here until all are revealed. */
  hand: Id[];
  /** In the order laid. */
  regions: number[];
  sanctuaries: number[];
  hasChosen: boolean;
  /** With `closed`: the cards of this hand that everybody saw it take. */
  taken?: number[];
  /** Never sent. `guess` and `apply` note the face-down card here. */
  chosen?: number;
}

export interface View<Id = number> {
  round: number;
  phase: 'keep' | 'explore' | 'collect' | 'over';
  order: number[];
  toMove: number | null;
  players: Player<Id>[];
  centre: number[];
  /** The sanctuaries that the player to move draws. They are still in their deck. */
  offer: Id[];
  /** Top first. See `Dialect` for the end from which it is dealt. */
  regionDeck: Id[];
  sanctuaryDeck: Id[];
  /** Whether `regionDeck` is shuffled after the last `keep`. */
  willReshuffle: boolean;
  variants?: ('below' | 'stars' | 'closed')[];
  dialect?: Dialect;
  /** By seat: the sanctuary deck as an `uncycled` seat has it, or null. */
  ownDecks?: (number[] | null)[];
  /** With `closed`: the centre cards that have left the game. */
  discarded?: number[];
  /** Never sent. `guess` notes the deck's coming order here. */
  reshuffle?: number[];
}

/** With `closed`, each card of the decks and of the other hands is null, until `guess` fills it in. */
export type SentView = View<number | null>;

export type Move =
  | { type: 'keep'; cards: number[] }
  | { type: 'explore'; card: number }
  | { type: 'collect'; sanctuary: number | null; region: number | null };
