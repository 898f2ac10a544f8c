import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes, Seat } from '../../game';
import { Dialect } from '../../network';
import { Nullable, OneOf } from '../../schema';
import type { Card, CardId, CardSymbol, Wonder } from './cards';

const Id = Type.Integer();
const Ids = Type.Array(Id, { maxItems: 200 });

export const FarawayOptions = Type.Object({ advanced: Type.Boolean() });

export const FarawaySetup = Type.Object({
  advanced: Type.Boolean(),
  hands: Type.Array(Ids, { maxItems: 20 }),
  regionDeck: Ids,
  sanctuaryDeck: Ids,
  reshuffle: Nullable(Ids),
  dialect: Type.Optional(Dialect),
});
export type FarawaySetup = Static<typeof FarawaySetup>;

export const FarawayMoves = {
  keep: Type.Object({ type: Type.Literal('keep'), cards: Ids }),
  explore: Type.Object({ type: Type.Literal('explore'), card: Id }),
  collect: Type.Object({ type: Type.Literal('collect'), sanctuary: Nullable(Id), region: Nullable(Id) }),
};
export type FarawayMove = Static<(typeof FarawayMoves)[keyof typeof FarawayMoves]>;

const Count = Type.Integer({ minimum: 0, maximum: 5 });
const Wonders = Type.Object({ mineral: Count, animal: Count, plant: Count });
const COUNTED = ['clue', 'night', 'wonders_mineral', 'wonders_animal', 'wonders_plant', 'biome_all'] as const;
const COLOURS = ['biome_red', 'biome_green', 'biome_blue', 'biome_yellow'] as const;

export const FarawayCard = Type.Object({
  id: Id,
  sanctuary: Type.Boolean(),
  biome: OneOf(['red', 'green', 'blue', 'yellow', 'none']),
  time: Type.Object({ night: Type.Boolean(), duration: Type.Integer() }),
  wonders: Wonders,
  clue: Type.Boolean(),
  quest: Nullable(
    Type.Object({
      fame: Type.Integer({ minimum: 1 }),
      prerequisites: Wonders,
      types: Type.Union([
        Type.Array(OneOf(COUNTED), { maxItems: 1 }),
        Type.Array(OneOf(COLOURS), { maxItems: 2, uniqueItems: true }),
      ]),
    }),
  ),
});

export type Phase = 'keep' | 'explore' | 'collect' | 'over';

export interface Tableau {
  regions: readonly CardId[];
  sanctuaries: readonly CardId[];
}

export interface FarawayView {
  round: number;
  phase: Phase;
  order: readonly Seat[];
  toMove: Seat | null;
  players: (Tableau & { hand: readonly CardId[]; hasChosen: boolean })[];
  centre: readonly CardId[];
  offer: readonly CardId[];
  regionDeck: readonly CardId[];
  sanctuaryDeck: readonly CardId[];
  willReshuffle: boolean;
  dialect?: Dialect;
}

export interface Shortfall {
  wonder: Wonder;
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
}

export interface ScoreColumn {
  /** In play order. */
  regions: CardScore[];
  sanctuaries: CardScore[];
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
}

export interface FarawayDetails {
  columns: ScoreColumn[];
  /** For each card that the player to move could play or take. */
  prospects: Prospect[];
  /** The region deck in order, by the round in whose centre the cards will lie; null for never, or not yet known. */
  upcoming: { round: number | null; cards: readonly CardId[] }[];
  /** The seats from first place to last, once the game is over. */
  ranking: Seat[] | null;
  /** The tied players with their lowest region, winner first, if that decided. */
  tieBreak: { seat: Seat; card: CardId }[] | null;
}

export type FarawayEvent =
  | { type: 'round'; round: number }
  | { type: 'kept'; seat: Seat; cards: readonly CardId[] }
  | { type: 'reshuffled' }
  | { type: 'chose'; seat: Seat }
  | { type: 'played'; seat: Seat; card: CardId }
  | { type: 'sanctuary'; seat: Seat; card: CardId; drawn: number }
  | { type: 'took'; seat: Seat; card: CardId }
  | { type: 'discarded'; card: CardId }
  | { type: 'won'; seat: Seat; fame: number };

export interface Faraway extends GameTypes {
  options: Static<typeof FarawayOptions>;
  setup: FarawaySetup;
  move: FarawayMove;
  view: FarawayView;
  details: FarawayDetails;
  event: FarawayEvent;
  /** The card chosen but not yet revealed. */
  secret: CardId;
  sketch: null;
}
