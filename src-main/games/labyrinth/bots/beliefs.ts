// Guesses at the others' targets, from nothing but the views of our own turns.
import type { Seat } from '@shared/game';
import { has, sameCell, samePlace, turnsOf, type Tile } from '@shared/games/labyrinth/tiles';
import type { LabyrinthMove, LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { sum } from '../../../base/lists';
import { carry, opposite } from '../rules/board';
import { legal, openPlaces, push } from '../rules/play';
import { fromView, type State } from '../rules/state';
import { ARRIVES, waysToTarget } from './casual';
import { goalsOf } from './goals';
import { bitOfTarget, byPush, treasuresLeft, type Maze, type Push } from './maze';

/** How keenly a player prefers spots with more ways to the target, and how often it has other things in mind. */
const KEENNESS = 7;
const WHIM = 0.15;
/** How often a player passes over a target that is within reach. */
const OVERSIGHT = 0.02;

export type Belief = Map<Target, number>;

/** Treasures count, since several pushes can give the same corridors; but one may have been found meanwhile. */
const canBecome = (early: Tile, late: Tile, left: number[]) =>
  early.open === late.open &&
  (early.treasure === late.treasure || (late.treasure === null && !left.includes(early.treasure ?? 0)));

const differences = (from: State, to: State, left: number[]) =>
  sum(
    from.board.map(
      (tiles, row) => tiles.filter((tile, column) => !canBecome(tile, to.board[row][column], left)).length,
    ),
  );

/** Pushes, one for each of `count` turns, that lead from one board to the other. */
function pushesBetween(from: State, to: State, count: number, left = treasuresLeft(to)): Push[] | null {
  // A push changes seven cells at most.
  if (differences(from, to, left) > 7 * count) return null;
  if (count === 0) return [];
  const places = openPlaces(from).filter((place) => count > 1 || samePlace(opposite(place), to.blocked));
  for (const place of places) {
    for (const open of turnsOf(from.spare.open)) {
      const rest = pushesBetween(push(from, place, open), to, count - 1, left);
      if (rest) return [{ ...place, open }, ...rest];
    }
  }
  return null;
}

/** How likely a player who seeks each target would make this move. */
function likelihoods(maze: Maze, before: State, moves: LabyrinthMove[], made: LabyrinthMove, belief: Belief): Belief {
  const pushes = byPush(moves);
  const likelihoodOf = (target: Target) => {
    const ways = waysToTarget(maze, before, pushes, [bitOfTarget(before, target, [0, 0])]);
    const most = Math.max(1, ...ways.values());
    if (most === ARRIVES) return ways.get(made) === ARRIVES ? 0 : OVERSIGHT / moves.length;
    const appeal = (count = 0) => Math.exp((KEENNESS * count) / most);
    return ((1 - WHIM) * appeal(ways.get(made))) / sum([...ways.values()].map(appeal)) + WHIM / moves.length;
  };
  return new Map([...belief].map(([target, chance]) => [target, chance * likelihoodOf(target)]));
}

/** What one seat believes. If it is asked about a position that does not follow from its last move, it starts afresh. */
export class Beliefs {
  private last: { state: State; found: number[] } | null = null;
  private beliefs = new Map<Seat, Belief>();

  constructor(private readonly maze: Maze) {}

  /** For each other seat, the chance that it seeks each target. With `anyOrder`, they add up to its cards. */
  update(view: LabyrinthView, seat: Seat): Map<Seat, Belief> {
    const isInferred = !has(view, 'anyOrder') && !has(view, 'openTargets');
    if (!isInferred || !this.observe(view, seat)) this.beliefs.clear();
    const candidates = treasuresLeft(view).filter((treasure) => !goalsOf(view).includes(treasure));
    view.players.forEach(({ remaining, found, seeks }, other) => {
      if (other === seat) return;
      const old = found.length === this.last?.found[other] ? this.beliefs.get(other) : undefined;
      const weights =
        remaining === 0
          ? [['home', 1] as const]
          : (seeks ?? candidates).map((treasure) => [treasure, (old?.get(treasure) ?? 1) + 1e-12] as const);
      const total = sum(weights.map(([, weight]) => weight)) / (has(view, 'anyOrder') ? remaining || 1 : 1);
      this.beliefs.set(other, new Map<Target, number>(weights.map(([target, weight]) => [target, weight / total])));
    });
    return this.beliefs;
  }

  remember(view: LabyrinthView, seat: Seat, move: LabyrinthMove): void {
    this.last = {
      state: walked(push(fromView(view), move, move.open), seat, move),
      found: view.players.map(({ found }) => found.length),
    };
  }

  /** Works out the others' moves since our last, and weighs each target by them. */
  private observe(view: LabyrinthView, seat: Seat): boolean {
    const players = view.players.length;
    if (this.last?.state.players.length !== players) return false;
    const pushes = pushesBetween(this.last.state, fromView(view), players - 1);
    if (!pushes) return false;
    let state = this.last.state;
    for (const [i, pushed] of pushes.entries()) {
      const other = (seat + 1 + i) % players;
      const to = pushes.slice(i + 1).reduceRight((at, later) => carry(at, opposite(later)), view.players[other].at);
      const moves = legal({ ...state, toMove: other });
      const made = moves.find((move) => samePlace(move, pushed) && move.open === pushed.open && sameCell(move.to, to));
      if (!made) return false;
      const belief = this.beliefs.get(other);
      const stillSeeks =
        view.players[other].found.length === this.last.found[other] && view.players[other].remaining > 0;
      if (belief && stillSeeks) this.beliefs.set(other, likelihoods(this.maze, state, moves, made, belief));
      state = walked(push(state, made, made.open), other, made);
    }
    return true;
  }
}

const walked = (state: State, seat: Seat, { to }: LabyrinthMove): State => ({
  ...state,
  players: state.players.with(seat, { ...state.players[seat], at: to }),
});
