import type { Seat } from '@shared/game';
import { SIZE, TILES, type Board, type Cell, type Pawn, type Place, type Tile } from '@shared/games/labyrinth/tiles';
import type { LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { range } from '../../../base/lists';

export interface PlayerState {
  readonly pawn: Pawn;
  readonly at: Cell;
  /** Secret. The first is sought now. */
  readonly stack: readonly number[];
  readonly turns: number;
  /** Each with the number of the player's own turn on which it was found. */
  readonly finds: readonly { treasure: number; turn: number }[];
}

export interface State {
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

/** After a find, the next card may be looked at only from the start of that player's next turn. */
export function targetOf({ players, toMove }: State, seat: Seat): Target | null {
  const { stack, finds, turns } = players[seat];
  return toMove !== seat && finds.at(-1)?.turn === turns ? null : (stack[0] ?? 'home');
}

/** Built field by field, so that no stack can slip out. */
export const view = (state: State, seat: Seat | null): LabyrinthView => ({
  toMove: state.toMove,
  board: state.board,
  spare: state.spare,
  blocked: state.blocked,
  players: state.players.map(({ pawn, at, finds, stack }) => ({
    pawn,
    at,
    home: homeOf(pawn),
    found: finds.map(({ treasure }) => treasure),
    remaining: stack.length,
  })),
  target: seat === null ? null : targetOf(state, seat),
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
