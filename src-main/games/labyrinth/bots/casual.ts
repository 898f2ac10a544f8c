// Heads for its target, and blocks nobody.
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { bestOf } from '../../../base/lists';
import type { Bot, BotOptions } from '../../../contract/bot';
import { goalsOf } from './goals';
import { bitIndex, bitOfTarget, byPush, maskOfAll, Maze, type Position } from './maze';

export const ARRIVES = Infinity;

/** For each move, how many pushes would reach the target on the next turn if the board stayed as it is. */
export function waysToTarget(
  maze: Maze,
  position: Position,
  pushes: LabyrinthMove[][],
  targetBits: number[],
): Map<LabyrinthMove, number> {
  const ways = new Map<LabyrinthMove, number>();
  maze.load(position);
  for (const moves of pushes) {
    const place = maze.push(moves[0]);
    const targets = targetBits.map((bit) => maze.ridden(bit, place));
    maze.calls.tallyWays(0, 1, maskOfAll(targets));
    for (const move of moves)
      ways.set(move, targets.includes(bitIndex(move.to)) ? ARRIVES : maze.tallied(0, bitIndex(move.to)));
  }
  return ways;
}

export const casualBot = ({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> => ({
  think({ view, seat, legal }) {
    const ways = waysToTarget(
      maze,
      view,
      byPush(legal),
      goalsOf(view).map((goal) => bitOfTarget(view, goal, view.players[seat].home)),
    );
    // It sees whether a spot is promising, but does not count the ways.
    return {
      move: bestOf(random.shuffled(legal), (move) => (ways.get(move) === ARRIVES ? 2 : Math.sign(ways.get(move) ?? 0))),
    };
  },
});
