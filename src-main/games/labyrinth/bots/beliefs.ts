// Guesses at the others' targets, from nothing but the views of our own turns.
import type { Seat } from '@shared/game';
import { has, sameCell, type Cell } from '@shared/games/labyrinth/tiles';
import type { LabyrinthMove, LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { range, sum } from '../../../base/lists';
import { ARRIVED } from '../kernel/layout';
import { carry, opposite } from '../rules/board';
import { push } from '../rules/play';
import { fromView, type State } from '../rules/state';
import { goalsOf } from './goals';
import { bitOfTarget, cellMask, maskOf, placeIndex, sidesOf, treasuresLeft, type Maze, type Push } from './maze';
import { pushesBetween } from './pushes-between';

/**
 * How keenly a player prefers spots with more ways to the target, and how often it has other things in mind.
 * Which of these a rival is, is learned along with its targets.
 */
const STYLES = [
  { keenness: 60, whim: 0.02 },
  { keenness: 7, whim: 0.15 },
  { keenness: 2.5, whim: 0.3 },
];
/** How often a player passes over a target that is within reach. */
const OVERSIGHT = 0.02;
/** So that a rival who changes its ways can still be understood. */
const LEAST_STYLE = 0.02;

export type Belief = Map<Target, number>;

/** For each target, its chance together with each style. */
type Joint = Map<Target, number[]>;

const stylesOf = (joint: Joint) => STYLES.map((_, style) => sum([...joint.values()].map((chances) => chances[style])));

/** How likely a player of each style would make this move. The position is in slot 0. */
function likelihoods(maze: Maze, pawn: Cell, made: Push & { to: Cell }, targetBit: number): number[] {
  const target = maskOf(targetBit);
  const own = maze.calls.waysAfter(0, placeIndex(made), sidesOf(made.open), cellMask(made.to), target);
  maze.calls.rankMoves(0, cellMask(pawn), target);
  const moves = range(ARRIVED + 1).map((ways) => maze.tallied(0, ways));
  const [all, most] = [sum(moves), moves.findLastIndex(Boolean)];
  return STYLES.map(({ keenness, whim }) => {
    if (most === ARRIVED) return own === ARRIVED ? 0 : OVERSIGHT / all;
    const appeal = (ways: number) => Math.exp((keenness * (Math.min(ways, most) - most)) / Math.max(1, most));
    return ((1 - whim) * appeal(own)) / sum(moves.map((count, ways) => count * appeal(ways))) + whim / all;
  });
}

/** What one seat believes. If it is asked about a position that does not follow from its last move, it starts afresh. */
export class Beliefs {
  /** After `update`: all turns so far, if the view says so or the seat has seen them. */
  turns?: number;
  private last: { state: State; found: number[] } | null = null;
  private joints = new Map<Seat, Joint>();

  constructor(private readonly maze: Maze) {}

  /** For each other seat, the chance that it seeks each target. With `anyOrder`, they add up to its cards. */
  update(view: LabyrinthView, seat: Seat): Map<Seat, Belief> {
    const follows = !has(view, 'anyOrder') && this.observe(view, seat);
    if (!follows) this.joints.clear();
    const isFirstRound = view.players
      .slice(seat)
      .every(({ at, home, found }) => found.length === 0 && sameCell(at, home));
    const counted = follows && this.turns !== undefined ? this.turns + view.players.length : undefined;
    this.turns = view.turns ?? counted ?? (isFirstRound ? seat : undefined);
    const candidates = treasuresLeft(view).filter((treasure) => !goalsOf(view).includes(treasure));
    const beliefs = new Map<Seat, Belief>();
    view.players.forEach(({ remaining, found, seeks }, other) => {
      if (other === seat) return;
      const old = this.joints.get(other);
      const styles = old ? stylesOf(old).map((chance) => chance + LEAST_STYLE) : STYLES.map(() => 1);
      const stillSeeks = old && found.length === this.last?.found[other];
      const targets: readonly Target[] = remaining === 0 ? ['home'] : (seeks ?? candidates);
      const weights = targets.map((target) => ((stillSeeks && old.get(target)) || styles).map((one) => one + 1e-18));
      const total = sum(weights.flat());
      const joint: Joint = new Map(targets.map((target, i) => [target, weights[i].map((one) => one / total)]));
      this.joints.set(other, joint);
      const cards = has(view, 'anyOrder') ? remaining || 1 : 1;
      beliefs.set(other, new Map([...joint].map(([target, chances]) => [target, cards * sum(chances)])));
    });
    return beliefs;
  }

  /** After `update`: the chance that a rival takes the most ways, and cares for nothing else. */
  singleMindedness(other: Seat): number {
    return stylesOf(this.joints.get(other) ?? new Map())[0];
  }

  remember(view: LabyrinthView, seat: Seat, move: LabyrinthMove): void {
    this.last = {
      state: walked(push(fromView(view), move, move.open), seat, move.to),
      found: view.players.map(({ found }) => found.length),
    };
  }

  /** Works out the others' moves since our last, and weighs each target by them. */
  private observe(view: LabyrinthView, seat: Seat): boolean {
    const players = view.players.length;
    if (this.last?.state.players.length !== players) return false;
    const pushes = pushesBetween(this.maze, this.last.state, fromView(view), players - 1);
    if (!pushes) return false;
    let state = this.last.state;
    for (const [i, pushed] of pushes.entries()) {
      const other = (seat + 1 + i) % players;
      const { at, home, found } = view.players[other];
      const to = pushes.slice(i + 1).reduceRight((cell, later) => carry(cell, opposite(later)), at);
      const joint = this.joints.get(other);
      this.maze.load(state);
      if (joint && found.length === this.last.found[other]) {
        for (const [target, chances] of joint) {
          const fits = likelihoods(
            this.maze,
            state.players[other].at,
            { ...pushed, to },
            bitOfTarget(state, target, home),
          );
          joint.set(
            target,
            chances.map((chance, style) => chance * fits[style]),
          );
        }
      }
      state = walked(push(state, pushed, pushed.open), other, to);
    }
    return true;
  }
}

const walked = (state: State, seat: Seat, at: Cell): State => ({
  ...state,
  players: state.players.with(seat, { ...state.players[seat], at }),
});
