// The levels around `casual`, and the bot for children. Each level sees a little more than the one before, and none looks at the clock.
import type { Turn } from '@shared/bot-protocol';
import type { Cell } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { bestOf } from '../../../base/lists';
import type { Bot, BotOptions } from '../../../contract/bot';
import { ROW_BITS } from '../kernel/layout';
import { Beliefs } from './beliefs';
import { Contender } from './contender';
import { goalsOf, standingOf } from './goals';
import { loadProblem } from './guesses';
import { bitIndex, bitOfTarget, Maze, placeIndex } from './maze';
import { Value } from './value';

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

/** Level with the last of the others, `gentle` tries in one turn of so many. */
const TRIES_WHEN_LEVEL = 6;

/** Catches up as `beginner` does, seldom takes the lead, and strolls about while anybody has more to find. */
export const gentleBot = (
  options: BotOptions,
  maze = new Maze(),
  beginner = beginnerBot(options, maze),
): Bot<Labyrinth> => ({
  think(turn, thinking) {
    const [own, ...others] = standingOf(turn.view, turn.seat).goals;
    const behind = own - Math.max(...others);
    if (behind > 0 || (behind === 0 && options.random.below(TRIES_WHEN_LEVEL) === 0))
      return beginner.think(turn, thinking);
    const targets = targetBitsOf(turn);
    const strolls = turn.legal.filter((move) =>
      targets.every((bit) => maze.ridden(bit, placeIndex(move)) !== bitIndex(move.to)),
    );
    return { move: options.random.pick(strolls.length > 0 ? strolls : turn.legal) };
  },
});

/** Tries every place, but does not think of turning the spare. */
export const noviceBot = ({ random }: BotOptions, maze = new Maze()): Bot<Labyrinth> => ({
  think: (turn) => ({ move: nearest(maze, turn, random.shuffled(asItLies(turn))) }),
});

/** The search of `master`, for a few guesses, and with no memory of the others' moves. */
const lookingAhead =
  (guesses: number, heeds: (goals: number) => boolean) =>
  ({ random }: BotOptions, maze = new Maze(), value = Value.learnt(maze.folder)): Bot<Labyrinth> => ({
    think(turn) {
      const problem = loadProblem({ maze, value, random, heeds }, turn, new Beliefs(maze));
      const ratings = random.shuffled(Contender.allOf(problem, turn.legal)).map((one) => one.tryUpTo(guesses));
      return { move: bestOf(ratings, ({ worth }) => worth).move };
    },
  });

/** Notices a rival only when that could win next. */
export const regularBot = lookingAhead(1, (goals) => goals === 1);

/** Blocks all the time. */
export const expertBot = lookingAhead(8, () => true);
