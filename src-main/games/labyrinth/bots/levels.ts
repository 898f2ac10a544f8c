// The levels around `casual`. Each sees a little more than the one before, and none looks at the clock.
import type { Turn } from '@shared/bot-protocol';
import type { Cell } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { bestOf } from '../../../base/lists';
import type { Bot, BotOptions } from '../../../contract/bot';
import { ROW_BITS } from '../kernel/layout';
import { Beliefs } from './beliefs';
import { goalsOf, standingsOf } from './goals';
import { bitOfTarget, byPush, Maze, placeIndex } from './maze';
import { valuesOf } from './outlook';

const SAMPLES = 4;

const targetBitsOf = ({ view, seat }: Turn<Labyrinth>) =>
  goalsOf(view).map((goal) => bitOfTarget(view, goal, view.players[seat].home));

const distance = ([row, column]: Cell, bit: number) =>
  Math.abs(row - Math.floor(bit / ROW_BITS)) + Math.abs(column - (bit % ROW_BITS));

/** The move that ends nearest to a target as the crow flies. */
function nearest(maze: Maze, turn: Turn<Labyrinth>, moves: LabyrinthMove[]): LabyrinthMove {
  const targets = targetBitsOf(turn);
  return bestOf(
    moves,
    (move) => -Math.min(...targets.map((bit) => distance(move.to, maze.ridden(bit, placeIndex(move))))),
  );
}

const asItLies = ({ view, legal }: Turn<Labyrinth>) => legal.filter(({ open }) => open === view.spare.open);

/** Does not think of turning the spare, and pushes only the rows and columns that are close to its pawn. */
export const beginnerBot = ({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> => ({
  think(turn) {
    const [row, column] = turn.view.players[turn.seat].at;
    const isClose = ({ side, index }: LabyrinthMove) =>
      Math.abs(index - (side === 'left' || side === 'right' ? row : column)) <= 1;
    return { move: nearest(maze, turn, random.shuffled(asItLies(turn).filter(isClose))) };
  },
});

/** Tries every place, but does not think of turning the spare. */
export const noviceBot = ({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> => ({
  think: (turn) => ({ move: nearest(maze, turn, random.shuffled(asItLies(turn))) }),
});

/** Weighs each move over a few guesses at the others' pushes. It blocks once a rival has so few goals before its last. */
const lookingAhead =
  (watchesFrom: number) =>
  ({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> => ({
    think({ view, seat, legal }) {
      const ignoresRivals = Math.min(...standingsOf(view).toSpliced(seat, 1)) > watchesFrom;
      const situation = { maze, view, seat, beliefs: new Beliefs(maze).update(view, seat), ignoresRivals };
      const dice = random.below(2 ** 30);
      maze.load(view);
      const valued = random.shuffled(byPush(legal)).flatMap((moves) => {
        maze.calls.seed(dice);
        return valuesOf(situation, moves, SAMPLES).map((value, i) => ({ move: moves[i], value }));
      });
      return { move: bestOf(valued, ({ value }) => value).move };
    },
  });

/** Notices a rival only when that could win next. */
export const regularBot = lookingAhead(0);

/** Blocks all the time, but does not work out from their moves what the others seek. */
export const expertBot = lookingAhead(Infinity);
