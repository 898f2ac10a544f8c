// Works out the others' pushes from the board that we left and the one that we find.
import { samePlace, turnsOf, type Tile } from '@shared/games/labyrinth/tiles';
import { opposite } from '../rules/board';
import { openPlaces, push } from '../rules/play';
import type { State } from '../rules/state';
import { placeIndex, sidesOf, treasuresLeft, type Maze, type Push } from './maze';

/** Beyond the slots of the pushes. */
const GOAL_SLOT = 8;

/** A treasure may have been found meanwhile. */
const canBecome = (early: Tile, late: Tile, left: number[]) =>
  early.treasure === late.treasure || (late.treasure === null && !left.includes(early.treasure ?? 0));

/** One for each of `count` turns, or null if none fit. */
export function pushesBetween(maze: Maze, from: State, to: State, count: number): Push[] | null {
  const left = treasuresLeft(to);
  // Several pushes can give the same corridors.
  const hasTreasures = ({ board }: State) =>
    board.every((tiles, row) => tiles.every((tile, column) => canBecome(tile, to.board[row][column], left)));
  maze.load(from);
  maze.load(to, GOAL_SLOT);

  function search(state: State, slot: number): Push[] | null {
    const isLast = slot === count - 1;
    for (const place of openPlaces(state)) {
      if (isLast && !samePlace(opposite(place), to.blocked)) continue;
      for (const open of turnsOf(state.spare.open)) {
        maze.calls.push(slot, slot + 1, placeIndex(place), sidesOf(open));
        if (!maze.calls.canLeadTo(slot + 1, GOAL_SLOT, count - slot - 1)) continue;
        const next = push(state, place, open);
        const rest = isLast ? (hasTreasures(next) ? [] : null) : search(next, slot + 1);
        if (rest) return [{ ...place, open }, ...rest];
      }
    }
    return null;
  }
  return search(from, 0);
}
