import { Type, type Static } from '@sinclair/typebox';
import type { GameTypes, Seat } from '../../game';
import { Nullable, OneOf } from '../../schema';
import { LINES, OPENINGS, PAWNS, SIDES, SIZE, TREASURE_COUNT, type Cell, type Pawn, type Place } from './tiles';

const Treasure = Type.Integer({ minimum: 1, maximum: TREASURE_COUNT });
const exactly = (length: number) => ({ minItems: length, maxItems: length });
const CellSchema = Type.Unsafe<Cell>(Type.Array(Type.Integer({ minimum: 0, maximum: SIZE - 1 }), exactly(2)));

const Tile = Type.Object({ open: OneOf(OPENINGS), treasure: Nullable(Treasure) });
export type Tile = Static<typeof Tile>;
export type Board = readonly (readonly Tile[])[];

export const LabyrinthTiles = Type.Object({
  homes: Type.Array(Type.Object({ colour: OneOf(PAWNS), at: CellSchema }), exactly(4)),
  fixed: Type.Array(Type.Object({ at: CellSchema, ...Tile.properties }), exactly(16)),
  movable: Type.Array(Type.Object({ count: Type.Integer({ minimum: 1 }), ...Tile.properties })),
  treasures: Type.Array(Type.Object({ id: Treasure, de: Type.String(), en: Type.String() }), exactly(TREASURE_COUNT)),
});

/** `cards` is the size of each stack; with null, all treasures are dealt. */
export const LabyrinthOptions = Type.Object({ cards: Nullable(Type.Integer({ minimum: 1 })) });

export const LabyrinthSetup = Type.Object({
  board: Type.Array(Type.Array(Tile, exactly(SIZE)), exactly(SIZE)),
  spare: Tile,
  pawns: Type.Array(OneOf(PAWNS), { maxItems: 20 }),
  stacks: Type.Array(Type.Array(Treasure, { maxItems: 100 }), { maxItems: 20 }),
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

export interface LabyrinthView {
  toMove: Seat | null;
  board: Board;
  spare: Tile;
  blocked: Place | null;
  players: { pawn: Pawn; at: Cell; home: Cell; found: readonly number[]; remaining: number }[];
  target: Target | null;
}

/** Where everything lies. Tiles are named by a number that stays with them, so that the screen can slide them. */
export interface Layout {
  tiles: readonly (readonly number[])[];
  spare: number;
  pawns: Cell[];
}

export interface LabyrinthDetails {
  layout: Layout;
  /** After each push that is allowed. */
  previews: (Place & { layout: Layout })[];
  /** For each seat, its own turns that each find took, and those since the last. */
  journeys: { finds: { treasure: number; turns: number }[]; since: number; turns: number }[];
}

export type LabyrinthEvent =
  /** `path` begins where the pawn stood after the push. */
  | ({ type: 'turn'; seat: Seat; path: Cell[] } & Place)
  | { type: 'wrapped'; seat: Seat }
  | { type: 'found'; seat: Seat; treasure: number; remaining: number }
  | { type: 'won'; seat: Seat };

export interface Labyrinth extends GameTypes {
  options: Static<typeof LabyrinthOptions>;
  setup: LabyrinthSetup;
  move: LabyrinthMove;
  view: LabyrinthView;
  details: LabyrinthDetails;
  event: LabyrinthEvent;
  secret: Target;
  /** The walk, from where the pawn stands after the push. */
  sketch: Cell[];
}
