// The pieces in the box. The engine checks the file before it deals or loads a game.
import { Type, type Static } from '@sinclair/typebox';
import boxedFile from '@data/labyrinth/boxed-tiles.json' with { type: 'json' };
import tileFile from '@data/labyrinth/tiles.json' with { type: 'json' };
import { Nullable, OneOf } from '../../schema';
import type { Varied } from '../../variants';

export const SIZE = 7;
export const TREASURE_COUNT = 24;

export const VARIANTS = ['boxed', 'anyOrder', 'noWayHome', 'openTargets', 'handicap'] as const;
export type Variant = (typeof VARIANTS)[number];
export const has = ({ variants }: Varied, variant: Variant): boolean => variants?.includes(variant) ?? false;

export const PAWNS = ['red', 'yellow', 'green', 'blue'] as const;
export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export const LINES = [1, 3, 5] as const;

/** The open sides of the three shapes, each turned clockwise step by step. */
export const SHAPES = [
  ['NE', 'ES', 'SW', 'NW'],
  ['NS', 'EW'],
  ['ESW', 'NSW', 'NEW', 'NES'],
] as const;
export const OPENINGS = SHAPES.flat();

export type Pawn = (typeof PAWNS)[number];
export type Opening = (typeof OPENINGS)[number];
export type Cell = readonly [row: number, column: number];

/** Where the spare can enter. */
export interface Place {
  side: (typeof SIDES)[number];
  index: (typeof LINES)[number];
}

export const PLACES: Place[] = SIDES.flatMap((side) => LINES.map((index) => ({ side, index })));

export const turnsOf = (open: Opening): readonly Opening[] =>
  SHAPES.find((turns) => turns.some((turn) => turn === open)) ?? [];

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export const samePlace = (a: Place, b: Place | null): boolean => a.side === b?.side && a.index === b.index;

export const Treasure = Type.Integer({ minimum: 1, maximum: TREASURE_COUNT });
export const exactly = (length: number) => ({ minItems: length, maxItems: length });
export const CellSchema = Type.Unsafe<Cell>(Type.Array(Type.Integer({ minimum: 0, maximum: SIZE - 1 }), exactly(2)));

export const Tile = Type.Object({ open: OneOf(OPENINGS), treasure: Nullable(Treasure) });
export type Tile = Static<typeof Tile>;
export type Board = readonly (readonly Tile[])[];

export const LabyrinthTiles = Type.Object({
  homes: Type.Array(Type.Object({ colour: OneOf(PAWNS), at: CellSchema }), exactly(4)),
  fixed: Type.Array(Type.Object({ at: CellSchema, ...Tile.properties }), exactly(16)),
  movable: Type.Array(Type.Object({ count: Type.Integer({ minimum: 1 }), ...Tile.properties })),
});

export const TILES = tileFile as unknown as Static<typeof LabyrinthTiles>;
const BOXED_TILES = boxedFile as unknown as typeof TILES;

/** Both sets have the same homes. */
export const tilesOf = (game: Varied): typeof TILES => (has(game, 'boxed') ? BOXED_TILES : TILES);

/** The box has other pictures for these treasures. They follow the first 24 in the lists of names and pictures. */
export const BOXED_TREASURES = [5, 14, 19];

export const faceOf = (game: Varied, treasure: number): number =>
  has(game, 'boxed') && BOXED_TREASURES.includes(treasure)
    ? TREASURE_COUNT + 1 + BOXED_TREASURES.indexOf(treasure)
    : treasure;

/** With a handicap and no numbers given, the first seat gets half of what the others do. */
export function stackSizes(players: number, options: Varied & { cards: number | null; stacks?: number[] }): number[] {
  const even = Array<number>(players).fill(options.cards ?? Math.floor(TREASURE_COUNT / players));
  return has(options, 'handicap') ? (options.stacks ?? even.with(0, Math.ceil(even[0] / 2))) : even;
}
