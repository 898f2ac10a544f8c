import {
  has,
  PLACES,
  sameCell,
  samePlace,
  turnsOf,
  type Cell,
  type Opening,
  type Place,
} from '@shared/games/labyrinth/tiles';
import { LabyrinthMove } from '@shared/games/labyrinth/types';
import { without } from '../../../base/lists';
import { Refusal } from '../../../base/refusal';
import { validate } from '../../../base/validate';
import { carry, endOf, opposite, pathsFrom, shift } from './board';
import { homeOf, sought, type State } from './state';

export function readMove(input: unknown): LabyrinthMove {
  const { type, side, index, open, to } = validate(LabyrinthMove, input, 'move');
  return { type, side, index, open, to };
}

export const openPlaces = ({ blocked }: Pick<State, 'blocked'>): Place[] =>
  PLACES.filter((place) => !samePlace(place, blocked));

/** The first half of a turn. */
export function push(state: State, place: Place, open: Opening): State {
  const { grid, spare } = shift(state.board, { ...state.spare, open }, place);
  return {
    ...state,
    board: grid,
    spare,
    blocked: opposite(place),
    players: state.players.map((player) => ({ ...player, at: carry(player.at, place) })),
    tileIds: shift(state.tileIds.grid, state.tileIds.spare, place),
  };
}

export const walks = ({ board, players, toMove }: State) => pathsFrom(board, players[toMove ?? 0].at);

export function legal(state: State): LabyrinthMove[] {
  if (state.toMove === null) return [];
  const { at } = state.players[state.toMove];
  const moves: LabyrinthMove[] = [];
  // Only the board and the mover's pawn matter here, and a whole `push` would take twice as long.
  for (const place of openPlaces(state))
    for (const open of turnsOf(state.spare.open)) {
      const { grid } = shift(state.board, { ...state.spare, open }, place);
      for (const path of pathsFrom(grid, carry(at, place)))
        moves.push({ type: 'turn', side: place.side, index: place.index, open, to: endOf(path) });
    }
  return moves;
}

/** The position after the move's push, and the path of its walk. Refuses an illegal move. */
export function pushAndWalk(state: State, move: LabyrinthMove): { pushed: State; path: Cell[] } {
  if (state.toMove === null) throw new Refusal('play.over');
  if (samePlace(move, state.blocked)) {
    throw new Refusal('labyrinth.refusal.pushBack');
  }
  if (!turnsOf(state.spare.open).includes(move.open)) {
    throw new Refusal('labyrinth.refusal.badTurn', { spare: state.spare.open, open: move.open });
  }
  const pushed = push(state, move, move.open);
  const path = walks(pushed).find((walk) => sameCell(endOf(walk), move.to));
  if (path) return { pushed, path };
  const where = JSON.stringify(move.to);
  throw new Refusal('labyrinth.refusal.noCorridor', { cell: where });
}

export function play(state: State, move: LabyrinthMove): State {
  const { pushed } = pushAndWalk(state, move);
  const seat = state.toMove ?? 0;
  const [row, column] = move.to;
  const tile = pushed.board[row][column];
  const walked = { ...pushed.players[seat], at: move.to, turns: pushed.players[seat].turns + 1 };
  const next = { ...pushed, toMove: (seat + 1) % state.players.length, players: pushed.players.with(seat, walked) };

  if (walked.stack.length === 0)
    return sameCell(move.to, homeOf(walked.pawn)) ? { ...next, toMove: null, winner: seat } : next;
  const { treasure } = tile;
  if (treasure === null || !sought(state, seat).includes(treasure)) return next;
  const stack = without(walked.stack, treasure);
  return {
    ...next,
    ...(stack.length === 0 && has(state, 'noWayHome') && { toMove: null, winner: seat }),
    board: next.board.with(row, next.board[row].with(column, { ...tile, treasure: null })),
    players: next.players.with(seat, { ...walked, stack, finds: [...walked.finds, { treasure, turn: walked.turns }] }),
  };
}
