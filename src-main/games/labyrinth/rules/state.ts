import type { Seat } from '@shared/game';
import {
  has,
  SIZE,
  TILES,
  type Board,
  type Cell,
  type Pawn,
  type Place,
  type Tile,
} from '@shared/games/labyrinth/tiles';
import type { LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { listed, type Varied } from '@shared/variants';
import { range, sum } from '../../../base/lists';

export interface PlayerState {
  readonly pawn: Pawn;
  readonly at: Cell;
  /** Secret. The first is sought now. */
  readonly stack: readonly number[];
  readonly turns: number;
  /** Each with the number of the player's own turn on which it was found. */
  readonly finds: readonly { treasure: number; turn: number }[];
}

export interface State extends Varied {
  readonly toMove: Seat | null;
  readonly winner: Seat | null;
  readonly board: Board;
  readonly spare: Tile;
  readonly blocked: Place | null;
  readonly players: readonly PlayerState[];
  /** A number for each tile, which moves with it. */
  readonly tileIds: { readonly grid: readonly (readonly number[])[]; readonly spare: number };
}

export const FIRST_TILE_IDS = { grid: range(SIZE).map((row) => range(SIZE, row * SIZE)), spare: SIZE * SIZE };

export const homeOf = (pawn: Pawn): Cell => (TILES.homes.find(({ colour }) => colour === pawn) ?? TILES.homes[0]).at;

/** The treasures that a seat would find now. */
export const sought = (state: State, seat: Seat): readonly number[] =>
  state.players[seat].stack.slice(0, has(state, 'anyOrder') ? undefined : 1);

export function targetsOf(state: State, seat: Seat): Target[] {
  return state.players[seat].stack.length > 0 ? [...sought(state, seat)] : ['home'];
}

/** After a find, a card that is still face down may be looked at only from the start of that player's next turn. */
export function knownTargets(state: State, seat: Seat): Target[] | null {
  const { finds, turns } = state.players[seat];
  const mustWait = !has(state, 'anyOrder') && !has(state, 'openTargets');
  return mustWait && state.toMove !== seat && finds.at(-1)?.turn === turns ? null : targetsOf(state, seat);
}

/** Built field by field, so that no stack can slip out. */
export const view = (state: State, seat: Seat | null): LabyrinthView => ({
  toMove: state.toMove,
  board: state.board,
  spare: state.spare,
  blocked: state.blocked,
  players: state.players.map(({ pawn, at, finds, stack }, owner) => ({
    pawn,
    at,
    home: homeOf(pawn),
    found: finds.map(({ treasure }) => treasure),
    remaining: stack.length,
    ...(has(state, 'openTargets') && { seeks: sought(state, owner) }),
  })),
  turns: sum(state.players.map(({ turns }) => turns)),
  target: seat === null ? null : (knownTargets(state, seat)?.[0] ?? null),
  ...(has(state, 'anyOrder') && { targets: seat === null ? null : sought(state, seat) }),
  ...listed(state.variants),
});

/** The position that a view shows, for pushing and walking. It has no stacks. */
export const fromView = ({ toMove, board, spare, blocked, players }: LabyrinthView): State => ({
  toMove,
  winner: null,
  board,
  spare,
  blocked,
  players: players.map(({ pawn, at }) => ({ pawn, at, stack: [], turns: 0, finds: [] })),
  tileIds: FIRST_TILE_IDS,
});
