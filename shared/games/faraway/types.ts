import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes, Seat } from '../../game';
import { Nullable } from '../../schema';
import { Variants, type Varied } from '../../variants';
import { ROUNDS, type Card, type CardId, type CardSymbol } from './cards';
import { Dialect } from './dialect';

const Id = Type.Integer();
const Ids = Type.Array(Id, { maxItems: 200 });

export const FarawayOptions = Type.Object({ advanced: Type.Boolean(), variants: Variants });

export const FarawaySetup = Type.Object({
  advanced: Type.Boolean(),
  hands: Type.Array(Ids, { maxItems: 20 }),
  regionDeck: Ids,
  sanctuaryDeck: Ids,
  reshuffle: Nullable(Ids),
  variants: Variants,
  dialect: Type.Optional(Dialect),
});
export type FarawaySetup = Static<typeof FarawaySetup>;

export const FarawayMoves = {
  keep: Type.Object({ type: Type.Literal('keep'), cards: Ids }),
  explore: Type.Object({ type: Type.Literal('explore'), card: Id }),
  collect: Type.Object({ type: Type.Literal('collect'), sanctuary: Nullable(Id), region: Nullable(Id) }),
};
export type FarawayMove = Static<(typeof FarawayMoves)[keyof typeof FarawayMoves]>;

export type Phase = 'keep' | 'explore' | 'collect' | 'over';

export interface Tableau {
  regions: readonly CardId[];
  sanctuaries: readonly CardId[];
}

/** Null for a card that is hidden from the one who looks. */
export type Cards = readonly (CardId | null)[];

export const inSight = (cards: Cards): CardId[] => cards.filter((card) => card !== null);

export interface FarawayView extends Varied {
  round: number;
  phase: Phase;
  order: readonly Seat[];
  toMove: Seat | null;
  /** With closed hands, `taken` has the cards of a hand that everybody saw it take from the centres. */
  players: (Tableau & { hand: Cards; hasChosen: boolean; taken?: readonly CardId[] })[];
  centre: readonly CardId[];
  offer: Cards;
  regionDeck: Cards;
  sanctuaryDeck: Cards;
  /** With closed hands: the centre cards that have left the game. */
  discarded?: readonly CardId[];
  /** With closed hands: whether the first hands were chosen from five cards. */
  advanced?: boolean;
  willReshuffle: boolean;
  dialect?: Dialect;
  /** With `dialect.uncycled`: the sanctuary deck as each of those seats has it, and null for the others. */
  ownDecks?: readonly (readonly CardId[] | null)[];
}

export interface Shortfall {
  symbol: CardSymbol;
  needed: number;
  seen: number;
}

/** Why one card gives the fame that it does. */
export interface CardScore {
  card: Card['id'];
  fame: number;
  /** How often the quest's fame is given, if its needs are met. */
  times: number;
  unmet: Shortfall[];
  /** The visible symbols that the quest needs or counts. */
  counted: { card: CardId; symbol: CardSymbol }[];
  /** Of a region that asks for sanctuaries: those given up for it, and how many its owner still had. */
  sacrifice?: { given: CardId[]; held: number };
  /** Of a sanctuary: the region that it was given up for. */
  givenFor?: CardId;
}

export interface ScoreColumn {
  /** In play order. */
  regions: CardScore[];
  sanctuaries: CardScore[];
  /** The regions that a meteor keeps in sight from the start. */
  kept: CardId[];
  sanctuaryFame: number;
  total: number;
  symbols: Record<CardSymbol, number>;
}

/** What a card would do for the quests that its player has laid. */
export interface Prospect {
  card: CardId;
  /** Quests whose last needs it would fill. */
  meets: CardId[];
  /** Quests that it would bring closer, or make count once more. */
  feeds: CardId[];
  /** For a card that is chosen from the hand. */
  consequence?: Consequence;
}

/** What may follow from a card, over all that the others can choose. */
export interface Consequence {
  /** How many sanctuaries it draws. */
  drawn: number;
  /** Those that it draws in any case, and those that it may. */
  sure: CardId[];
  maybe: CardId[];
  /** In the turn order, from 1. Null if the other hands are hidden. */
  places: [first: number, last: number] | null;
}

/** A run of the sanctuary deck that a seat is about to draw, or would if it were the first to find one. */
export interface Draw {
  seat: Seat;
  from: number;
  count: number;
}

/** A card that a player wants in their row: in this slot, or else in the first that it can reach. */
export const Wishes = Type.Array(Type.Object({ card: Id, slot: Nullable(Type.Integer({ minimum: 0 })) }), {
  maxItems: 40,
});
export type Wish = Static<typeof Wishes>[number];

export interface Plan {
  /** The wishes that can come true, each region with its slot. */
  wishes: Wish[];
  /** Every card that could be wished for. */
  choices: CardId[];
  /** Of the row and the sanctuaries with the wishes among them. */
  column: ScoreColumn;
}

export interface FarawayDetails {
  columns: ScoreColumn[];
  /** For each card that the player to move could play or take. */
  prospects: Prospect[];
  draws: Draw[];
  /** The region deck in order, by the round in whose centre the cards will lie; null for never, or not yet known. */
  upcoming: { round: number | null; cards: readonly CardId[] }[];
  /** The seats from first place to last, once the game is over. */
  ranking: Seat[] | null;
  /** The tied players with their lowest region, winner first, if that decided. */
  tieBreak: { seat: Seat; card: CardId }[] | null;
}

/** Each region is as it was typed, and empty until then. */
export const EnteredRow = Type.Object({
  regions: Type.Array(Type.String({ maxLength: 20 }), { minItems: ROUNDS, maxItems: ROUNDS }),
  sanctuaries: Type.Array(Id, { maxItems: 20 }),
});
export type EnteredRow = Static<typeof EnteredRow>;

export type FarawayEvent =
  | { type: 'round'; round: number }
  /** With closed hands, it names no card. */
  | { type: 'kept'; seat: Seat; cards: readonly CardId[] }
  | { type: 'reshuffled' }
  | { type: 'chose'; seat: Seat }
  | { type: 'played'; seat: Seat; card: CardId }
  | { type: 'sanctuary'; seat: Seat; card: CardId; drawn: number }
  | { type: 'took'; seat: Seat; card: CardId }
  | { type: 'discarded'; card: CardId }
  | { type: 'won'; seat: Seat; fame: number };

export interface Faraway extends GameTypes {
  id: 'faraway';
  options: Static<typeof FarawayOptions>;
  setup: FarawaySetup;
  move: FarawayMove;
  view: FarawayView;
  details: FarawayDetails;
  event: FarawayEvent;
  /** The card chosen but not yet revealed. */
  secret: CardId;
  share: { hand: CardId[]; drawn: CardId[]; chosen: CardId | null };
  sketch: null;
  plan: Plan;
  row: EnteredRow;
  extra: 'gallery' | 'puzzles';
}

declare module '../../game' {
  interface Games {
    faraway: Faraway;
  }
}
