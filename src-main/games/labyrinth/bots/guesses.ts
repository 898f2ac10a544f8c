// Sets the kernel's guesses at the others' turns up from a view.
import type { Turn } from '@shared/bot-protocol';
import type { Seat } from '@shared/game';
import { has } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { range, sum } from '../../../base/lists';
import type { Random } from '../../../base/random';
import { BAG_SIZE } from '../kernel/layout';
import type { Belief, Beliefs } from './beliefs';
import type { Problem } from './contender';
import { goalsOf, standingOf } from './goals';
import { bitOfTarget, cellMask, maskOfAll, treasuresLeft, type Maze } from './maze';
import { Outlook } from './outlook';
import type { Value } from './value';

/** Of 100 turns without a find, those in which a rival is taken to push for some other end: at least, and at most. */
const WHIMS = [5, 60];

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

export interface Means {
  maze: Maze;
  value: Value;
  random: Random;
  /** Whether to block a rival who has so many goals left. Without this, all are blocked. */
  heeds?(goals: number): boolean;
}

export function loadProblem(
  { maze, value, random, heeds }: Means,
  { view, seat }: Pick<Turn<Labyrinth>, 'view' | 'seat'>,
  memory: Beliefs,
): Problem {
  const beliefs = memory.update(view, seat);
  const standing = standingOf(view, seat, memory.turns);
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
    maze.calls.setPlayer(player, cellMask(at), cellMask(home), standing.goals[player], whim);
  }
  const treasures = treasuresLeft(view).map((treasure) => bitOfTarget(view, treasure, [0, 0]));
  maze.calls.setTable(length, standing.goesHome, standing.anyOrder, maskOfAll(treasures));
  maze.load(view);
  const outlook = new Outlook(value, standing, heeds);
  outlook.load(maze);
  const targets = goalsOf(view).map((goal) => bitOfTarget(view, goal, view.players[seat].home));
  return { maze, outlook, targets, dice: random.below(2 ** 30) };
}
