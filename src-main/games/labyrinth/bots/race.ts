// Sets the kernel's race up from a view, and keeps the score of one push in it.
import type { Seat } from '@shared/game';
import { has } from '@shared/games/labyrinth/tiles';
import type { LabyrinthMove, LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { range, sum } from '../../../base/lists';
import type { Random } from '../../../base/random';
import { BAG_SIZE, DEEP_EVERY } from '../kernel/layout';
import type { Belief, Beliefs } from './beliefs';
import { goalsBeforeLast, goalsOf } from './goals';
import { bitIndex, bitOfTarget, cellMask, maskOfAll, placeIndex, sidesOf, treasuresLeft } from './maze';
import type { Mask, Maze } from './maze';

/** Of 100 turns without a find, those in which a rival is taken to push for some other end: at least, and at most. */
const WHIMS = [5, 60];

/** So many made-up deep guesses that change nothing, since the first few real ones are mostly luck. */
const DEEP_DOUBT = 6;

/** Each target as often as it is likely, in a random order. */
function drawsFrom(belief: Belief, random: Random): Target[] {
  const [targets, total] = [[...belief], sum([...belief.values()])];
  let [index, reached] = [0, targets[0][1]];
  return random.shuffled(
    range(BAG_SIZE).map((i) => {
      while (reached < (total * (i + 0.5)) / BAG_SIZE && index < targets.length - 1) reached += targets[++index][1];
      return targets[index][0];
    }),
  );
}

/** What we may seek once the present target is found. With `anyOrder`, the kernel takes the find away. */
function ourNextTargets(view: LabyrinthView, seat: Seat, beliefs: Map<Seat, Belief>): Belief {
  if (view.players[seat].remaining <= 1) return new Map([['home', 1]]);
  if (has(view, 'anyOrder')) return new Map(goalsOf(view).map((goal) => [goal, 1]));
  const others = treasuresLeft(view).filter((treasure) => !goalsOf(view).includes(treasure));
  const taken = (treasure: number) => sum([...beliefs.values()].map((belief) => belief.get(treasure) ?? 0));
  const weights = others.map((treasure) => Math.max(0.01, 1 - taken(treasure)));
  return new Map(others.map((treasure, i) => [treasure, weights[i] / sum(weights)]));
}

export function loadRace(maze: Maze, view: LabyrinthView, seat: Seat, memory: Beliefs, random: Random): void {
  const beliefs = memory.update(view, seat);
  const { length } = view.players;
  for (const player of range(length)) {
    const other = (seat + player) % length;
    const { at, home, remaining } = view.players[other];
    const belief = beliefs.get(other) ?? ourNextTargets(view, seat, beliefs);
    const bits = new Map([...belief.keys()].map((target) => [target, bitOfTarget(view, target, home)]));
    const bag = has(view, 'anyOrder')
      ? range(BAG_SIZE).map(() => random.shuffled([...bits.values()]).slice(0, remaining || 1))
      : drawsFrom(belief, random).map((target) => [bits.get(target) ?? 0]);
    maze.believe(
      player,
      [...belief].map(([target, chance]) => [bits.get(target) ?? 0, chance]),
      bag.map(maskOfAll),
    );
    const whim = WHIMS[1] - (WHIMS[1] - WHIMS[0]) * memory.singleMindedness(other);
    maze.calls.setPlayer(player, cellMask(at), cellMask(home), goalsBeforeLast(view, other) + 1, whim);
  }
  const treasures = treasuresLeft(view).map((treasure) => bitOfTarget(view, treasure, [0, 0]));
  maze.calls.setTable(length, !has(view, 'noWayHome'), has(view, 'anyOrder'), maskOfAll(treasures));

  maze.load(view);
}

/** One push with the cells that it opens, or with just the one on which it finds a target. */
export class Contender {
  readonly finds: boolean;
  private guesses = 0;
  private readonly moves: LabyrinthMove[];
  /** For each move: the sum of its chances, and of what the deep guesses changed in them. */
  private readonly sums: { all: number; deep: number }[];
  private readonly target: Mask;

  constructor(
    private readonly maze: Maze,
    targetBits: number[],
    moves: LabyrinthMove[],
  ) {
    const moved = targetBits.map((bit) => maze.ridden(bit, placeIndex(moves[0])));
    const find = moves.find(({ to }) => moved.includes(bitIndex(to)));
    [this.finds, this.moves, this.target] = [Boolean(find), find ? [find] : moves, maskOfAll(targetBits)];
    this.sums = this.moves.map(() => ({ all: 0, deep: 0 }));
  }

  private get chances(): number[] {
    const deepGuesses = Math.floor(this.guesses / DEEP_EVERY) + DEEP_DOUBT;
    return this.sums.map(({ all, deep }) => all / Math.max(1, this.guesses) + deep / deepGuesses);
  }

  get move(): LabyrinthMove {
    const { chances } = this;
    return this.moves[chances.indexOf(Math.max(...chances))];
  }

  get chance(): number {
    return Math.max(0, Math.min(1, Math.max(...this.chances)));
  }

  /** Goes on until it has been tried in so many guesses. */
  tryUpTo(guesses: number, dice: number): void {
    const [push] = this.moves;
    const cells = maskOfAll(this.moves.map(({ to }) => bitIndex(to)));
    const { calls } = this.maze;
    calls.foresee(placeIndex(push), sidesOf(push.open), cells, this.finds, this.target, dice, this.guesses, guesses);
    this.moves.forEach(({ to }, i) => {
      this.sums[i].all += this.maze.tallied(0, bitIndex(to));
      this.sums[i].deep += this.maze.tallied(1, bitIndex(to));
    });
    this.guesses = guesses;
  }
}
