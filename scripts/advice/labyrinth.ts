// Games of two between `casual` bots, which take every treasure in reach and block nobody.
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { casualBot } from '../../src-main/games/labyrinth/bots/casual';
import {
  bitOfTarget,
  byPush,
  cellMask,
  maskOf,
  maskOfAll,
  treasuresLeft,
} from '../../src-main/games/labyrinth/bots/maze';
import { rules } from '../../src-main/games/labyrinth/rules';
import { homeOf, targetsOf, type State } from '../../src-main/games/labyrinth/rules/state';
import { hasReached } from '../train/labyrinth/lessons';
import { builtMaze, playOut, type Step } from '../train/labyrinth/self-play';
import { Means } from './means';

const GAMES = 200;

function waysOf(state: State, seat: number): number {
  const [maze, { at, pawn }] = [builtMaze(), state.players[seat]];
  maze.load(state);
  return maze.calls.waysFrom(0, cellMask(at), maskOf(bitOfTarget(state, targetsOf(state, seat)[0], homeOf(pawn))));
}

function shareInReach(state: State, seat: number): number {
  const maze = builtMaze();
  maze.load(state);
  const treasures = maskOfAll(treasuresLeft(state).map((treasure) => bitOfTarget(state, treasure, [0, 0])));
  return maze.calls.shareWithinReach(0, cellMask(state.players[seat].at), treasures);
}

function note(means: Means, step: Step, [previous, next]: (Step | undefined)[]): void {
  const { seat, before, after } = step;
  const [legal, rival] = [rules.legal(before), 1 - seat];
  const finds = legal.filter((move) => hasReached({ ...step, after: rules.play(before, move) }));
  if (!previous || hasReached(previous)) means.add('atOnce', finds.length > 0);
  if (finds.length > 0) means.add('needsTurning', !finds.some(({ open }) => open === before.spare.open));
  if (finds.length > 0) means.add('oneArrow', new Set(finds.map(({ side, index }) => side + index)).size <= 2);
  if (next && finds.length === 0) {
    means.add(waysOf(after, seat) > 0 ? 'afterGoodWait' : 'afterPoorWait', hasReached(next));
  }
  const pushed = byPush(legal).map(([move]) => rules.play(before, move));
  if (before.players[rival].stack.length === 0) {
    const isOpen = pushed.map((state) => waysOf(state, rival) > 0);
    means.add('homeOpen', sum(isOpen.map(Number)) / isOpen.length);
    means.add('canBlock', isOpen.includes(false));
  } else {
    const shares = pushed.map((state) => shareInReach(state, rival));
    means.add('usualReach', sum(shares) / shares.length);
    means.add('leastReach', Math.min(...shares));
  }
}

export async function labyrinthFigures() {
  const means = new Means();
  for (const seed of range(GAMES)) {
    const random = new Random(seed);
    const start = rules.start(rules.deal(2, { cards: 6 }, random), 2);
    const steps = await playOut(
      start,
      range(2).map(() => casualBot({ random, threads: 1 }, builtMaze())),
    );
    steps.forEach((step, i) => note(means, step, [steps[i - 2], steps[i + 2]]));
    means.add('turnsForAGoal', steps.length / steps.filter(hasReached).length);
  }
  const percents = [
    'atOnce',
    'oneArrow',
    'needsTurning',
    'afterGoodWait',
    'afterPoorWait',
    'usualReach',
    'leastReach',
    'homeOpen',
    'canBlock',
  ];
  return {
    games: GAMES,
    turnsForAGoal: means.tenths('turnsForAGoal'),
    ...Object.fromEntries(percents.map((name) => [name, means.percent(name)])),
  };
}
