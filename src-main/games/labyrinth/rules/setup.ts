import {
  has,
  LabyrinthTiles,
  PAWNS,
  sameCell,
  SIZE,
  stackSizes,
  tilesOf,
  TREASURE_COUNT,
  turnsOf,
  VARIANTS,
  type Cell,
  type Pawn,
  type Tile,
} from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthSetup } from '@shared/games/labyrinth/types';
import { listed, type Varied } from '@shared/variants';
import { range, sum } from '../../../base/lists';
import type { Random } from '../../../base/random';
import { Refusal, within } from '../../../base/refusal';
import { validate } from '../../../base/validate';
import { checkVariants } from '../../../contract/variants';
import { FIRST_TILE_IDS, homeOf, type State } from './state';

const FILE = 'data/labyrinth';
const CELLS = range(SIZE * SIZE).map((i): Cell => [Math.floor(i / SIZE), i % SIZE]);

const fixedAt = (game: Varied, cell: Cell) => tilesOf(game).fixed.find(({ at }) => sameCell(at, cell));
const movableTiles = (game: Varied): Tile[] =>
  tilesOf(game).movable.flatMap(({ count, open, treasure }) => range(count).map(() => ({ open, treasure })));
const mostCards = (players: number) => Math.floor(TREASURE_COUNT / players);

export function checkTiles(data: unknown): void {
  within(FILE, () => {
    const { fixed, movable } = validate(LabyrinthTiles, data);
    const tiles = [...fixed, ...movable.flatMap((tile) => range(tile.count).map(() => tile))];
    const isThereOnce = (id: number) => tiles.filter(({ treasure }) => treasure === id).length === 1;
    if (tiles.length === SIZE * SIZE + 1 && range(TREASURE_COUNT, 1).every(isThereOnce)) return;
    throw new Refusal('labyrinth.refusal.tileFile');
  });
}

function checkStackSizes(game: Varied, sizes: number[], players: number): void {
  const [cards] = sizes;
  if (has(game, 'handicap')) {
    if (sizes.length !== players || sizes.includes(0))
      throw new Refusal('labyrinth.refusal.handicapSeats', { players });
    if (sum(sizes) > TREASURE_COUNT)
      throw new Refusal('labyrinth.refusal.handicapSum', { cards: sum(sizes), most: TREASURE_COUNT });
  } else if (sizes.length !== players || sizes.some((size) => size !== cards)) {
    throw new Refusal('labyrinth.refusal.stacks', { players });
  } else if (cards < 1 || cards > mostCards(players)) {
    throw new Refusal('labyrinth.refusal.stackSize', { players, most: mostCards(players), cards });
  }
}

export function deal(
  players: number,
  options: Labyrinth['options'],
  random: Random,
  pieces?: string[],
): LabyrinthSetup {
  checkVariants(options.variants, VARIANTS);
  if (options.stacks && !has(options, 'handicap')) throw new Refusal('labyrinth.refusal.noHandicap');
  const sizes = stackSizes(players, options);
  checkStackSizes(options, sizes, players);
  const [spare, ...pile] = random
    .shuffled(movableTiles(options))
    .map((tile) => ({ ...tile, open: random.pick(turnsOf(tile.open)) }));
  const tiles = CELLS.map((cell) => fixedAt(options, cell) ?? (pile.pop() as Tile)).map(({ open, treasure }) => ({
    open,
    treasure,
  }));
  const treasures = random.shuffled(range(TREASURE_COUNT, 1));
  return {
    board: range(SIZE).map((row) => tiles.slice(row * SIZE, (row + 1) * SIZE)),
    spare,
    pawns: (pieces as Pawn[] | undefined) ?? random.shuffled(PAWNS).slice(0, players),
    stacks: sizes.map((size) => treasures.splice(0, size)),
    ...listed(options.variants),
  };
}

function checkBoard({ board, spare, variants }: LabyrinthSetup): void {
  const kindOf = ({ open, treasure }: Tile) => `${turnsOf(open)[0]} ${treasure}`;
  const left = movableTiles({ variants }).map(kindOf);
  const take = (tile: Tile) => left.includes(kindOf(tile)) && left.splice(left.indexOf(kindOf(tile)), 1);
  for (const cell of CELLS) {
    const [tile, fixed, where] = [board[cell[0]][cell[1]], fixedAt({ variants }, cell), JSON.stringify(cell)];
    if (!fixed && !take(tile)) throw new Refusal('labyrinth.refusal.strayTile', { cell: where });
    if (fixed && (tile.open !== fixed.open || tile.treasure !== fixed.treasure)) {
      throw new Refusal('labyrinth.refusal.fixedTile', { cell: where });
    }
  }
  if (!take(spare)) throw new Refusal('labyrinth.refusal.straySpare');
}

function checkPlayers({ pawns, stacks, variants }: LabyrinthSetup, players: number): void {
  if (pawns.length !== players || new Set(pawns).size !== players) {
    throw new Refusal('labyrinth.refusal.pawns', { players });
  }
  checkStackSizes(
    { variants },
    stacks.map(({ length }) => length),
    players,
  );
  const twice = stacks.flat().find((treasure, i, all) => all.indexOf(treasure) < i);
  if (twice !== undefined) throw new Refusal('labyrinth.refusal.twice', { id: twice });
}

let tilesChecked = false;

export function start(setup: LabyrinthSetup, players: number): State {
  if (!tilesChecked) for (const game of [{}, { variants: ['boxed'] }]) checkTiles(tilesOf(game));
  tilesChecked = true;
  checkVariants(setup.variants, VARIANTS);
  checkBoard(setup);
  checkPlayers(setup, players);
  const plain = ({ open, treasure }: Tile) => ({ open, treasure });
  return {
    toMove: 0,
    winner: null,
    board: setup.board.map((row) => row.map(plain)),
    spare: plain(setup.spare),
    blocked: null,
    players: setup.pawns.map((pawn, seat) => ({
      pawn,
      at: homeOf(pawn),
      stack: setup.stacks[seat],
      turns: 0,
      finds: [],
    })),
    tileIds: FIRST_TILE_IDS,
    ...listed(setup.variants),
  };
}
