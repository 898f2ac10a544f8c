import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes, Seat } from '../../game';
import { Nullable, OneOf } from '../../schema';
import { Variants, type Varied } from '../../variants';
import {
  CellSchema,
  exactly,
  LINES,
  OPENINGS,
  PAWNS,
  SIDES,
  SIZE,
  Tile,
  Treasure,
  type Board,
  type Cell,
  type Opening,
  type Pawn,
  type Place,
} from './tiles';

export const LabyrinthOptions = Type.Object({
  /** The size of each stack; with null, all treasures are dealt. */
  cards: Nullable(Type.Integer({ minimum: 1 })),
  /** With `handicap`, a size for each seat. */
  stacks: Type.Optional(Type.Array(Type.Integer({ minimum: 1 }), { maxItems: 20 })),
  variants: Variants,
});

export const LabyrinthSetup = Type.Object({
  board: Type.Array(Type.Array(Tile, exactly(SIZE)), exactly(SIZE)),
  spare: Tile,
  pawns: Type.Array(OneOf(PAWNS), { maxItems: 20 }),
  stacks: Type.Array(Type.Array(Treasure, { maxItems: 100 }), { maxItems: 20 }),
  variants: Variants,
});
export type LabyrinthSetup = Static<typeof LabyrinthSetup>;

export const LabyrinthMove = Type.Object({
  type: Type.Literal('turn'),
  side: OneOf(SIDES),
  index: OneOf(LINES),
  open: OneOf(OPENINGS),
  to: CellSchema,
});
export type LabyrinthMove = Static<typeof LabyrinthMove>;

export type Target = number | 'home';

export interface LabyrinthView extends Varied {
  toMove: Seat | null;
  board: Board;
  spare: Tile;
  blocked: Place | null;
  players: {
    pawn: Pawn;
    at: Cell;
    home: Cell;
    found: readonly number[];
    remaining: number;
    /** With `openTargets`. */
    seeks?: readonly number[];
  }[];
  /** Those of all players so far. Another program's view may lack it. */
  turns?: number;
  target: Target | null;
  /** With `anyOrder`: all of the seat's own cards. */
  targets?: readonly number[] | null;
}

/** Where everything lies. Tiles are named by a number that stays with them, so that the screen can slide them. */
export interface Layout {
  tiles: readonly (readonly number[])[];
  spare: number;
  pawns: Cell[];
}

export interface LabyrinthDetails {
  layout: Layout;
  /** After each push that is allowed, with a way to each cell within reach for each turn of the spare. */
  previews: (Place & { layout: Layout; walks: { open: Opening; paths: Cell[][] }[] })[];
  /** For each seat, its own turns that each find took, and those since the last. */
  journeys: { finds: { treasure: number; turns: number }[]; since: number; turns: number }[];
}

export type LabyrinthEvent =
  /** `path` begins where the pawn stood after the push. */
  | ({ type: 'turn'; seat: Seat; path: Cell[] } & Place)
  | { type: 'wrapped'; seat: Seat }
  | { type: 'found'; seat: Seat; treasure: number; face: number; remaining: number; wins: boolean }
  | { type: 'won'; seat: Seat; isHome: boolean };

export interface Labyrinth extends GameTypes {
  id: 'labyrinth';
  options: Static<typeof LabyrinthOptions>;
  setup: LabyrinthSetup;
  move: LabyrinthMove;
  view: LabyrinthView;
  details: LabyrinthDetails;
  event: LabyrinthEvent;
  /** Any of them may be sought now. */
  secret: Target[];
  share: { seeks: number[] };
  /** The walk, from where the pawn stands after the push. */
  sketch: Cell[];
  plan: null;
  extra: 'puzzles';
}

declare module '../../game' {
  interface Games {
    labyrinth: Labyrinth;
  }
}
