import {
  LabyrinthTiles,
  PAWNS,
  sameCell,
  SIZE,
  TILES,
  TREASURE_COUNT,
  turnsOf,
  type Cell,
  type Pawn,
  type Tile,
} from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthSetup } from '@shared/games/labyrinth/types';
import { range } from '../../../base/lists';
import type { Random } from '../../../base/random';
import { Refusal, within } from '../../../base/refusal';
import { validate } from '../../../base/validate';
import { FIRST_TILE_IDS, homeOf, type State } from './state';

const FILE = 'data/labyrinth/tiles.json';
const CELLS = range(SIZE * SIZE).map((i): Cell => [Math.floor(i / SIZE), i % SIZE]);

const fixedAt = (cell: Cell) => TILES.fixed.find(({ at }) => sameCell(at, cell));
const movableTiles = (): Tile[] =>
  TILES.movable.flatMap(({ count, open, treasure }) => range(count).map(() => ({ open, treasure })));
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

function checkStackSize(cards: number, players: number): void {
  const most = mostCards(players);
  if (cards >= 1 && cards <= most) return;
  throw new Refusal('labyrinth.refusal.stackSize', { players, most, cards });
}

export function deal(
  players: number,
  { cards }: Labyrinth['options'],
  random: Random,
  pieces?: string[],
): LabyrinthSetup {
  const size = cards ?? mostCards(players);
  checkStackSize(size, players);
  const [spare, ...pile] = random
    .shuffled(movableTiles())
    .map((tile) => ({ ...tile, open: random.pick(turnsOf(tile.open)) }));
  const tiles = CELLS.map((cell) => fixedAt(cell) ?? (pile.pop() as Tile)).map(({ open, treasure }) => ({
    open,
    treasure,
  }));
  const treasures = random.shuffled(range(TREASURE_COUNT, 1));
  return {
    board: range(SIZE).map((row) => tiles.slice(row * SIZE, (row + 1) * SIZE)),
    spare,
    pawns: (pieces as Pawn[] | undefined) ?? random.shuffled(PAWNS).slice(0, players),
    stacks: range(players).map((seat) => treasures.slice(seat * size, (seat + 1) * size)),
  };
}

function checkBoard({ board, spare }: LabyrinthSetup): void {
  const kindOf = ({ open, treasure }: Tile) => `${turnsOf(open)[0]} ${treasure}`;
  const left = movableTiles().map(kindOf);
  const take = (tile: Tile) => left.includes(kindOf(tile)) && left.splice(left.indexOf(kindOf(tile)), 1);
  for (const cell of CELLS) {
    const [tile, fixed, where] = [board[cell[0]][cell[1]], fixedAt(cell), JSON.stringify(cell)];
    if (!fixed && !take(tile)) throw new Refusal('labyrinth.refusal.strayTile', { cell: where });
    if (fixed && (tile.open !== fixed.open || tile.treasure !== fixed.treasure)) {
      throw new Refusal('labyrinth.refusal.fixedTile', { cell: where });
    }
  }
  if (!take(spare)) throw new Refusal('labyrinth.refusal.straySpare');
}

function checkPlayers({ pawns, stacks }: LabyrinthSetup, players: number): void {
  if (pawns.length !== players || new Set(pawns).size !== players) {
    throw new Refusal('labyrinth.refusal.pawns', { players });
  }
  if (stacks.length !== players || stacks.some((stack) => stack.length !== stacks[0].length)) {
    throw new Refusal('labyrinth.refusal.stacks', { players });
  }
  checkStackSize(stacks[0].length, players);
  const twice = stacks.flat().find((treasure, i, all) => all.indexOf(treasure) < i);
  if (twice !== undefined) throw new Refusal('labyrinth.refusal.twice', { id: twice });
}

let tilesChecked = false;

export function start(setup: LabyrinthSetup, players: number): State {
  if (!tilesChecked) checkTiles(TILES);
  tilesChecked = true;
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
  };
}
