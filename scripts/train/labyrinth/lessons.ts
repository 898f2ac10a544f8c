// What a finished game says that each formula should have given.
import { range } from '../../../src-main/base/lists';
import type { Random } from '../../../src-main/base/random';
import { Beliefs } from '../../../src-main/games/labyrinth/bots/beliefs';
import { Contender } from '../../../src-main/games/labyrinth/bots/contender';
import { afterReaching, standingOf, type Standing } from '../../../src-main/games/labyrinth/bots/goals';
import { loadProblem } from '../../../src-main/games/labyrinth/bots/guesses';
import {
  findInputs,
  leadInputs,
  pushesBefore,
  shareInputs,
  strengthInputs,
  waysInputs,
  type Inputs,
} from '../../../src-main/games/labyrinth/bots/inputs';
import { bitOfTarget, cellMask, maskOf, maskOfAll, treasuresLeft } from '../../../src-main/games/labyrinth/bots/maze';
import type { Value } from '../../../src-main/games/labyrinth/bots/value';
import { rules } from '../../../src-main/games/labyrinth/rules';
import { homeOf, knownTargets, type State } from '../../../src-main/games/labyrinth/rules/state';
import { builtMaze, type Step } from './self-play';
import { leadsInTurns } from './turns-home';

/** Enough that their own luck does not make the guesses look less telling than they are. */
const GUESSES = 40;
/** The share of a standing's target that comes from further on than the next move. */
const FORESIGHT = 0.95;

/** Of one game, or so. A few long blockades would else outweigh all other games. */
const MOST_LESSONS = 50;

export interface Lesson {
  /** With the chance that each player should have been given. */
  race: { standing: Standing; inputs: Inputs[]; chances: number[] } | null;
  lead: Target;
  finds: Target[];
}

export interface Target {
  inputs: Inputs;
  target: number;
}

export const hasReached = ({ seat, before, after }: Step) =>
  after.winner === seat || after.players[seat].stack.length < before.players[seat].stack.length;

/** As the search sees it. */
const standingAfter = (step: Step): Standing =>
  afterReaching(standingOf(rules.view(step.before, null), step.seat), [Number(hasReached(step))]);

/** What a deep guess would see of a seat: its ways to a known target, or what is within reach of a new card. */
function glanceAt(standing: Standing, state: State, seat: number, pushes: number): Inputs {
  const maze = builtMaze();
  const { at, pawn } = state.players[seat];
  const bitOf = (target: number | 'home') => bitOfTarget(state, target, homeOf(pawn));
  const [target] = state.players[seat].stack.length === 0 ? (['home'] as const) : (knownTargets(state, seat) ?? []);
  maze.load(state);
  return target === undefined
    ? shareInputs(
        standing,
        maze.calls.shareWithinReach(0, cellMask(at), maskOfAll(treasuresLeft(state).map(bitOf))),
        pushes,
      )
    : waysInputs(standing, maze.calls.waysFrom(0, cellMask(at), maskOf(bitOf(target))), pushes);
}

/** `round` has the steps that follow, up to the mover's next. */
function findsAfter(step: Step, round: Step[], value: Value, random: Random): Target[] {
  const { seat, before, move, after } = step;
  if (round.length === 0) return [];
  const maze = builtMaze();
  const problem = loadProblem({ maze, value, random }, { view: rules.view(before, seat), seat }, new Beliefs(maze));
  const contender = new Contender(problem, [move]);
  contender.tryUpTo(GUESSES);
  const standing = standingAfter(step);
  const { length: players } = standing.goals;
  return round.flatMap((later, i) => {
    const player = (i + 1) % players;
    const pushes = pushesBefore(player, players);
    const glances = pushes > 0 && !standing.anyOrder ? [glanceAt(standing, after, later.seat, pushes)] : [];
    return [findInputs(standing, player, contender.guessed[player]), ...glances].map((inputs) => ({
      inputs,
      target: Number(hasReached(later)),
    }));
  });
}

/** Chances are learnt by temporal differences, and all else from what happened. */
export async function lessonsOf(steps: Step[], value: Value, random: Random): Promise<Lesson[]> {
  const { after: end } = steps[steps.length - 1];
  if (end.winner === null) return [];
  const { length: players } = end.players;
  const leads = await leadsInTurns(end);
  let bySeat = range(players).map((seat) => Number(seat === end.winner));
  const lessons: Lesson[] = [];
  for (const [index, step] of [...steps.entries()].reverse()) {
    const [{ seat, after }, standing] = [step, standingAfter(step)];
    const chances = range(players).map((player) => bySeat[(seat + player) % players]);
    const inputs = after.winner === null && range(players).map((player) => strengthInputs(standing, player));
    if (random.below(steps.length) < MOST_LESSONS)
      lessons.push({
        race: inputs ? { standing, inputs, chances } : null,
        lead: { inputs: leadInputs(standing), target: leads[seat] },
        finds: findsAfter(step, steps.slice(index + 1, index + 1 + players), value, random),
      });
    const said = value.winChances(standing);
    bySeat = bySeat.map(
      (later, other) => FORESIGHT * later + (1 - FORESIGHT) * said[(other - seat + players) % players],
    );
  }
  return lessons;
}
