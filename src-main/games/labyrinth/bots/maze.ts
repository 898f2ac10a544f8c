// The kernel's bit boards, in the terms of a view.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLACES, samePlace, type Cell, type Opening, type Place } from '@shared/games/labyrinth/tiles';
import type { LabyrinthMove, LabyrinthView, Target } from '@shared/games/labyrinth/types';
import {
  BAG_SIZE,
  BAGS,
  BELIEFS,
  CELL_BITS,
  ROW_BITS,
  SOON,
  SPARE_BIT,
  TALLIES,
  TALLY_COUNT,
  WORTHS,
} from '../kernel/layout';

/** A set of cells, or of tiles. */
export type Mask = bigint;

interface Calls {
  memory: WebAssembly.Memory;
  prepare(): void;
  setBoard(slot: number, north: Mask, east: Mask, south: Mask, west: Mask, spare: number, blocked: number): void;
  push(from: number, to: number, place: number, sides: number): void;
  carry(cells: Mask, place: number): Mask;
  ride(tiles: Mask, place: number): Mask;
  flood(slot: number, cells: Mask): Mask;
  shareWithinReach(slot: number, pawn: Mask, treasures: Mask): number;
  waysFrom(slot: number, pawn: Mask, target: Mask): number;
  hasRoute(slot: number, cells: Mask, target: Mask, turns: number): number;
  tallyWays(index: number, slot: number, target: Mask): void;
  canLeadTo(slot: number, goal: number, pushes: number): number;
  waysAfter(slot: number, place: number, sides: number, to: Mask, target: Mask): number;
  rankMoves(slot: number, pawn: Mask, target: Mask): void;
  setPlayer(player: number, pawn: Mask, home: Mask, goals: number, whim: number): void;
  setTable(players: number, endsAtHome: boolean, anyOrder: boolean, treasures: Mask): void;
  foresee(
    place: number,
    sides: number,
    cells: Mask,
    finds: boolean,
    target: Mask,
    dice: number,
    from: number,
    to: number,
  ): void;
}

export type Position = Pick<LabyrinthView, 'board' | 'spare' | 'blocked'>;
export type Push = Place & { open: Opening };

export const bitIndex = ([row, column]: Cell): number => row * ROW_BITS + column;
export const maskOf = (bit: number): Mask => 1n << BigInt(bit);
export const maskOfAll = (bits: number[]): Mask => bits.reduce((mask, bit) => mask | maskOf(bit), 0n);
export const cellMask = (cell: Cell): Mask => maskOf(bitIndex(cell));
export const placeIndex = (place: Place | null): number => PLACES.findIndex((other) => samePlace(other, place));
export const sidesOf = (open: string) =>
  [...'NESW'].reduce((sides, side, i) => sides | (Number(open.includes(side)) << i), 0);

/** The bit of the tile that a target lies on. */
export function bitOfTarget({ board }: Position, target: Target, home: Cell): number {
  if (target === 'home') return bitIndex(home);
  const row = board.findIndex((tiles) => tiles.some(({ treasure }) => treasure === target));
  return row < 0 ? SPARE_BIT : bitIndex([row, board[row].findIndex(({ treasure }) => treasure === target)]);
}

export const treasuresLeft = ({ board, spare }: Position): number[] =>
  [...board.flat(), spare].flatMap(({ treasure }) => treasure ?? []);

/** The moves of each push. */
export function byPush(moves: LabyrinthMove[]): LabyrinthMove[][] {
  const groups = new Map<string, LabyrinthMove[]>();
  for (const move of moves) {
    const key = move.side + move.index + move.open;
    const group = groups.get(key) ?? [];
    group.push(move);
    groups.set(key, group);
  }
  return [...groups.values()];
}

export class Maze {
  readonly calls: Calls;
  private readonly tallies: Float32Array;

  /** `folder` holds the built kernel. */
  constructor(readonly folder = import.meta.dirname) {
    const module = new WebAssembly.Module(readFileSync(join(folder, 'labyrinth.wasm')));
    this.calls = new WebAssembly.Instance(module).exports as unknown as Calls;
    this.calls.prepare();
    this.tallies = new Float32Array(this.calls.memory.buffer, TALLIES, TALLY_COUNT * CELL_BITS);
  }

  load({ board, spare, blocked }: Position, slot = 0): void {
    const [north, east, south, west] = [...'NESW'].map((side) =>
      board.reduce(
        (mask, tiles, row) =>
          tiles.reduce((sum, { open }, column) => (open.includes(side) ? sum | cellMask([row, column]) : sum), mask),
        0n,
      ),
    );
    this.calls.setBoard(slot, north, east, south, west, sidesOf(spare.open), placeIndex(blocked));
  }

  /** From slot 0 into slot 1, with the tallies cleared. Returns the place. */
  push(push: Push): number {
    const place = placeIndex(push);
    this.calls.push(0, 1, place, sidesOf(push.open));
    this.tallies.fill(0);
    return place;
  }

  /** The chance of each tile to be a player's target, and BAG_SIZE guesses by those chances. */
  believe(player: number, chances: [bit: number, chance: number][], guesses: Mask[]): void {
    const belief = new Float32Array(this.calls.memory.buffer, BELIEFS + 4 * player * CELL_BITS, CELL_BITS).fill(0);
    for (const [bit, chance] of chances) belief[bit] = chance;
    new BigUint64Array(this.calls.memory.buffer, BAGS).set(guesses, player * BAG_SIZE);
  }

  /** kernel/layout.ts draws both tables. */
  judgeBy(worths: number[], soon: number[]): void {
    new Float32Array(this.calls.memory.buffer, WORTHS).set(worths);
    new Float32Array(this.calls.memory.buffer, SOON).set(soon);
  }

  tallied(index: number, bit: number): number {
    return this.tallies[index * CELL_BITS + bit];
  }

  /** Where the tile at this bit lies after a push. */
  ridden(bit: number, place: number): number {
    return BigInt.asUintN(64, this.calls.ride(maskOf(bit), place)).toString(2).length - 1;
  }

  /** The fewest turns to the target in slot 0 if nobody else pushes, or null if over `most`. */
  shortestRoute(pawn: Mask, target: Mask, most: number): number | null {
    for (let turns = 1; turns <= most; turns++) if (this.calls.hasRoute(0, pawn, target, turns)) return turns;
    return null;
  }
}
