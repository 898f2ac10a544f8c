// The score of one push in the search's guesses.
import type { LabyrinthMove } from '@shared/games/labyrinth/types';
import { bestOf } from '../../../base/lists';
import { DEEP_EVERY, DEEP_TALLY, OWN_TALLY, RIVALS_TALLY } from '../kernel/layout';
import { bitIndex, byPush, maskOfAll, placeIndex, sidesOf, type Maze } from './maze';
import { between, worthOf, type Estimate, type Outlook } from './outlook';

/** So many made-up deep guesses that change nothing, since the first few real ones are mostly luck. */
const DEEP_DOUBT = 6;
/** Above the worth of any estimate. */
const WON = 10;

/** One turn, loaded into the kernel. */
export interface Problem {
  maze: Maze;
  outlook: Outlook;
  /** The bits of the tiles that we seek. */
  targets: number[];
  /** Of the guesses, which are the same for every push. */
  dice: number;
}

export interface Rating extends Estimate {
  move: LabyrinthMove;
  wins: boolean;
  /** With a look at our next push too. It compares moves, but is too hopeful for all alike. */
  worth: number;
  /** How much worth hangs on the next turn of ours. */
  swing: number;
}

const isFind = ({ maze, targets }: Problem, move: LabyrinthMove) =>
  targets.some((bit) => maze.ridden(bit, placeIndex(move)) === bitIndex(move.to));

/** A push with the cells that it opens, or with just one on which it finds a target. */
export class Contender {
  readonly wins: boolean;
  private readonly finds: boolean;
  private guesses = 0;
  /** Sums over the guesses: how often each rival's next turn reached a goal, and ours from each cell. */
  private readonly rivals: number[];
  private readonly cells: { move: LabyrinthMove; own: number; deep: number }[];

  constructor(
    private readonly problem: Problem,
    moves: LabyrinthMove[],
  ) {
    const { goals } = problem.outlook.standing;
    this.finds = isFind(problem, moves[0]);
    this.wins = this.finds && goals[0] === 1;
    this.rivals = goals.map(() => 0);
    this.cells = moves.map((move) => ({ move, own: 0, deep: 0 }));
  }

  static allOf = (problem: Problem, legal: LabyrinthMove[]): Contender[] =>
    byPush(legal).flatMap((moves) => {
      const found = problem.targets.map((bit) => problem.maze.ridden(bit, placeIndex(moves[0])));
      const finds = moves.filter(({ to }) => found.includes(bitIndex(to)));
      return (finds.length > 0 ? finds.map((move) => [move]) : [moves]).map((some) => new Contender(problem, some));
    });

  /** How often each player's next turn reached a goal in the guesses. Ours is that from the first cell. */
  get guessed(): number[] {
    return this.rivals.with(0, this.cells[0].own).map((finds) => finds / this.guesses);
  }

  /** Goes on until it has been tried in so many guesses, and rates its best move. */
  tryUpTo(guesses: number): Rating {
    const { maze, outlook, targets, dice } = this.problem;
    const [{ move: push }] = this.cells;
    if (this.wins) return { ...outlook.won, move: push, wins: true, worth: WON, swing: 0 };
    const [cells, target] = [maskOfAll(this.cells.map(({ move }) => bitIndex(move.to))), maskOfAll(targets)];
    maze.calls.foresee(placeIndex(push), sidesOf(push.open), cells, this.finds, target, dice, this.guesses, guesses);
    this.rivals.forEach((_, player) => (this.rivals[player] += maze.tallied(RIVALS_TALLY, player)));
    for (const cell of this.cells) {
      cell.own += maze.tallied(OWN_TALLY, bitIndex(cell.move.to));
      cell.deep += maze.tallied(DEEP_TALLY, bitIndex(cell.move.to));
    }
    this.guesses = guesses;
    return this.rate();
  }

  private rate(): Rating {
    const { problem, finds, guesses } = this;
    const { outlook } = problem;
    const rivals = this.guessed.map((guessed, player) => outlook.findChances(finds, player, guessed));
    const [learnt, hoped] = (['learnt', 'hoped'] as const).map((kind) =>
      outlook.afterRivals(
        finds,
        rivals.map((one) => one[kind]),
      ),
    );
    const swing = Math.abs(worthOf(hoped[1]) - worthOf(hoped[0]));
    const ratings = this.cells.map(({ move, own, deep }): Rating => {
      const chances = outlook.findChances(finds, 0, own / guesses);
      const { chance, lead } = between(...learnt, chances.learnt);
      const worth = worthOf(between(...hoped, chances.hoped)) + deep / (Math.floor(guesses / DEEP_EVERY) + DEEP_DOUBT);
      return { move, wins: false, chance, lead, worth, swing };
    });
    return bestOf(ratings, ({ worth }) => worth);
  }
}
