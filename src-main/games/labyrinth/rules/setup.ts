import {
  PAWNS,
  sameCell,
  SIZE,
  TILES,
  TREASURE_COUNT,
  turnsOf,
  type Cell,
  type Pawn,
} from '@shared/games/labyrinth/tiles';
import { LabyrinthTiles, type Labyrinth, type LabyrinthSetup, type Tile } from '@shared/games/labyrinth/types';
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
  within(FILE, FILE, () => {
    const { fixed, movable, treasures } = validate(LabyrinthTiles, data);
    const tiles = [...fixed, ...movable.flatMap((tile) => range(tile.count).map(() => tile))];
    const isSound = ({ id }: { id: number }, i: number) =>
      id === i + 1 && tiles.filter(({ treasure }) => treasure === id).length === 1;
    if (tiles.length === SIZE * SIZE + 1 && treasures.every(isSound)) return;
    throw new Refusal(
      'There must be 50 tiles, with each treasure once.',
      'Es müssen 50 Gangkarten sein, mit jedem Schatz genau einmal.',
    );
  });
}

function checkStackSize(cards: number, players: number): void {
  const most = mostCards(players);
  if (cards >= 1 && cards <= most) return;
  throw new Refusal(
    `With ${players} players, each gets 1 to ${most} treasure cards, not ${cards}.`,
    `Bei ${players} Personen bekommt jede 1 bis ${most} Schatzkarten, nicht ${cards}.`,
  );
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
  const take = (tile: Tile, en: string, de: string) => {
    if (left.includes(kindOf(tile))) return left.splice(left.indexOf(kindOf(tile)), 1);
    throw new Refusal(
      `${en} is not in the box, or not that often.`,
      `${de} gibt es im Spiel nicht, oder nicht so oft.`,
    );
  };
  for (const cell of CELLS) {
    const [tile, fixed, where] = [board[cell[0]][cell[1]], fixedAt(cell), JSON.stringify(cell)];
    if (!fixed) take(tile, `The tile at ${where}`, `Die Gangkarte auf ${where}`);
    else if (tile.open !== fixed.open || tile.treasure !== fixed.treasure) {
      throw new Refusal(
        `The fixed tile at ${where} is not the printed one.`,
        `Die feste Gangkarte auf ${where} ist nicht die aufgedruckte.`,
      );
    }
  }
  take(spare, 'The spare', 'Die freie Gangkarte');
}

function checkPlayers({ pawns, stacks }: LabyrinthSetup, players: number): void {
  if (pawns.length !== players || new Set(pawns).size !== players) {
    throw new Refusal(
      `The ${players} seats need a different pawn each.`,
      `Die ${players} Plätze brauchen je eine andere Spielfigur.`,
    );
  }
  if (stacks.length !== players || stacks.some((stack) => stack.length !== stacks[0].length)) {
    throw new Refusal(
      `The ${players} seats need a stack each, all of one size.`,
      `Die ${players} Plätze brauchen je einen gleich großen Stapel.`,
    );
  }
  checkStackSize(stacks[0].length, players);
  const twice = stacks.flat().find((treasure, i, all) => all.indexOf(treasure) < i);
  if (twice !== undefined)
    throw new Refusal(`Treasure ${twice} is dealt twice.`, `Schatz ${twice} ist doppelt verteilt.`);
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
