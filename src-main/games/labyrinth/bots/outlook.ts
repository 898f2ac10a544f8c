// What one push of ours leads to, over samples of the others' pushes.
import type { Seat } from '@shared/game';
import { has } from '@shared/games/labyrinth/tiles';
import type { LabyrinthMove, LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { range, sum } from '../../../base/lists';
import type { Belief } from './beliefs';
import { goalsBeforeLast, goalsOf, standingsOf } from './goals';
import {
  backwards,
  bitIndex,
  bitOfTarget,
  cellMask,
  maskOf,
  maskOfAll,
  placeIndex,
  treasuresLeft,
  type Mask,
  type Maze,
} from './maze';

// Values are in treasures.
const NEXT_TURN = 0.5;
const TWO_TURNS = 0.15;
/** For a spot from which no push can keep us. */
const CERTAIN = 0.05;
const RIVAL_FINDS = 0.55;
/** For the share of all treasures that a rival can reach: a shut-in rival stays slow. */
const RIVAL_FREEDOM = 0.15;
export const RIVAL_WINS = 8;
export const WIN = 100;

// The kernel's tallies. Those of the rivals follow.
const [IN_ONE, IN_TWO, AFTER_FIND, RIVALS] = range(4);

export interface Situation {
  maze: Maze;
  view: LabyrinthView;
  seat: Seat;
  beliefs: Map<Seat, Belief>;
  /** For a weaker level, which blocks nobody. */
  ignoresRivals?: boolean;
}

/** A rival matters more the nearer it is to winning, compared with the other rivals. */
function dangerOf({ view, seat }: Situation, rival: Seat): number {
  const remaining = standingsOf(view);
  if (remaining[rival] === 0) return RIVAL_WINS;
  const nearness = (other: Seat) => (other === seat ? 0 : 0.55 ** remaining[other]);
  return (RIVAL_FINDS * nearness(rival)) / sum(remaining.map((_, other) => nearness(other)));
}

/** Fills the tallies, in the cells and tiles of slot 1. */
function sample(
  { maze: { calls }, view, seat }: Situation,
  place: number,
  goal: Mask,
  finder: Mask,
  samples: number,
): void {
  const rivals = view.players.length - 1;
  const weight = 1 / samples;
  for (let i = 0; i < samples; i++) {
    const places: number[] = [];
    const carried = (cells: Mask) => places.reduce((moved, next) => calls.carry(moved, next), cells);
    const tilesBefore = (tiles: Mask) => places.reduceRight((moved, next) => calls.ride(moved, backwards(next)), tiles);
    for (let turn = 1; turn <= rivals; turn++) {
      const pawn = carried(calls.carry(cellMask(view.players[(seat + turn) % (rivals + 1)].at), place));
      calls.tally(RIVALS + turn - 1, tilesBefore(calls.withinReach(turn, pawn)), weight);
      places.push(calls.pushAtRandom(turn, turn + 1));
    }
    const cellsBefore = (cells: Mask) =>
      places.reduceRight((moved, next) => calls.carry(moved, backwards(next)), cells);
    if (finder) calls.tally(AFTER_FIND, tilesBefore(calls.withinReach(rivals + 1, carried(finder))), weight);
    const target = places.reduce((moved, next) => calls.ride(moved, next), goal);
    calls.tally(IN_ONE, cellsBefore(calls.sources(rivals + 1, target, 1, rivals)), weight);
    if (i % 4 === 0) calls.tally(IN_TWO, cellsBefore(calls.sources(rivals + 1, target, 2, rivals)), 4 * weight);
  }
}

/** How often a rival can reach a goal after our push at `place`. The next to move has `turn` 0. */
function rivalFinds({ maze, view, seat, beliefs }: Situation, turn: number, place: number): number {
  const rival = (seat + 1 + turn) % view.players.length;
  const chances = [...(beliefs.get(rival) ?? [])].map(
    ([target, chance]) =>
      chance * maze.tallied(RIVALS + turn, maze.ridden(bitOfTarget(view, target, view.players[rival].home), place)),
  );
  return has(view, 'anyOrder') ? 1 - chances.reduce((missed, chance) => missed * (1 - chance), 1) : sum(chances);
}

/** The value of each of the moves of one push. The position is in slot 0; `samples` is a multiple of 4. */
export function valuesOf(situation: Situation, moves: LabyrinthMove[], samples: number): number[] {
  const { maze, view, seat } = situation;
  const { home, remaining } = view.players[seat];
  const place = maze.push(moves[0]);
  const bitOf = (target: Target) => maze.ridden(bitOfTarget(view, target, home), place);
  const goals = goalsOf(view).map(bitOf);
  const reached = goals.filter((goal) => moves.some(({ to }) => bitIndex(to) === goal));
  // Goals that one walk could reach lie on one corridor, so any of them stands for all.
  sample(situation, place, maskOfAll(goals), reached.length > 0 ? maskOf(reached[0]) : 0n, samples);

  const others = treasuresLeft(view)
    .filter((treasure) => !goalsOf(view).includes(treasure))
    .map((treasure) => bitOf(treasure));
  const shareOfOthers = (tally: number) => sum(others.map((bit) => maze.tallied(tally, bit))) / (others.length || 1);
  const threat = sum(
    range(situation.ignoresRivals ? 0 : view.players.length - 1).map((turn) => {
      const rival = (seat + 1 + turn) % view.players.length;
      return (
        dangerOf(situation, rival) * rivalFinds(situation, turn, place) +
        (RIVAL_FREEDOM * shareOfOthers(RIVALS + turn)) / (view.players.length - 1)
      );
    }),
  );
  function afterFind(found: number): number {
    if (remaining === 1) return maze.tallied(AFTER_FIND, bitIndex(home));
    if (goals.length === 1) return shareOfOthers(AFTER_FIND);
    return 1 - goals.reduce((missed, goal) => missed * (goal === found ? 1 : 1 - maze.tallied(AFTER_FIND, goal)), 1);
  }

  return moves.map(({ to }) => {
    if (goals.includes(bitIndex(to)))
      return goalsBeforeLast(view, seat) === 0 ? WIN : 1 + NEXT_TURN * afterFind(bitIndex(to)) - threat;
    const soon = maze.tallied(IN_ONE, bitIndex(to));
    return NEXT_TURN * soon + CERTAIN * Number(soon > 0.999) + TWO_TURNS * maze.tallied(IN_TWO, bitIndex(to)) - threat;
  });
}

/** After `valuesOf` for this push: for each rival in turn, how often it could win on its next turn. */
export function rivalWins(situation: Situation, push: LabyrinthMove): number[] {
  const { view, seat } = situation;
  return range(view.players.length - 1).map((turn) =>
    goalsBeforeLast(view, (seat + 1 + turn) % view.players.length) === 0
      ? rivalFinds(situation, turn, placeIndex(push))
      : 0,
  );
}
