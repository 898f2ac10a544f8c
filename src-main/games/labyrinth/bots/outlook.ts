// What one push of ours leads to, over samples of the others' pushes.
import type { Seat } from '@shared/game';
import type { LabyrinthMove, LabyrinthView } from '@shared/games/labyrinth/types';
import { range, sum } from '../../../base/lists';
import type { Belief } from './beliefs';
import { backwards, bitIndex, bitOfTarget, cellMask, maskOf, treasuresLeft, type Mask, type Maze } from './maze';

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
}

/** A rival matters more the nearer it is to winning, compared with the other rivals. */
function dangerOf({ view, seat }: Situation, rival: Seat): number {
  const remaining = view.players.map((player) => player.remaining);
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

/** The value of each of the moves of one push. The position is in slot 0; `samples` is a multiple of 4. */
export function valuesOf(situation: Situation, moves: LabyrinthMove[], samples: number): number[] {
  const { maze, view, seat, beliefs } = situation;
  const { home, remaining } = view.players[seat];
  const place = maze.push(moves[0]);
  const bitOf = (target: Parameters<typeof bitOfTarget>[1], owner = seat) =>
    maze.ridden(bitOfTarget(view, target, view.players[owner].home), place);
  const goal = bitOf(view.target ?? 'home');
  const arrives = moves.some(({ to }) => bitIndex(to) === goal);
  sample(situation, place, maskOf(goal), arrives ? maskOf(goal) : 0n, samples);

  const others = treasuresLeft(view)
    .filter((treasure) => treasure !== view.target)
    .map((treasure) => bitOf(treasure));
  const shareOfOthers = (tally: number) => sum(others.map((bit) => maze.tallied(tally, bit))) / (others.length || 1);
  const threat = sum(
    range(view.players.length - 1).map((turn) => {
      const rival = (seat + 1 + turn) % view.players.length;
      const finds = sum(
        [...(beliefs.get(rival) ?? [])].map(
          ([target, chance]) => chance * maze.tallied(RIVALS + turn, bitOf(target, rival)),
        ),
      );
      return (
        dangerOf(situation, rival) * finds + (RIVAL_FREEDOM * shareOfOthers(RIVALS + turn)) / (view.players.length - 1)
      );
    }),
  );
  const afterFind = remaining === 1 ? maze.tallied(AFTER_FIND, bitIndex(home)) : shareOfOthers(AFTER_FIND);

  return moves.map(({ to }) => {
    if (bitIndex(to) === goal) return remaining === 0 ? WIN : 1 + NEXT_TURN * afterFind - threat;
    const soon = maze.tallied(IN_ONE, bitIndex(to));
    return NEXT_TURN * soon + CERTAIN * Number(soon > 0.999) + TWO_TURNS * maze.tallied(IN_TWO, bitIndex(to)) - threat;
  });
}

/** After `valuesOf`: for each rival in turn, how often it could go home and win on its next turn. */
export const rivalWins = ({ maze, view: { players }, seat }: Situation): number[] =>
  range(players.length - 1).map((turn) => {
    const { remaining, home } = players[(seat + 1 + turn) % players.length];
    return remaining === 0 ? maze.tallied(RIVALS + turn, bitIndex(home)) : 0;
  });
