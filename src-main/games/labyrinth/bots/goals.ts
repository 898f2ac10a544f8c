// What a view says of the race, under any variant.
import type { Seat } from '@shared/game';
import { has } from '@shared/games/labyrinth/tiles';
import type { LabyrinthView, Target } from '@shared/games/labyrinth/types';
import { sum } from '../../../base/lists';

/** Any of them will do for the seat that looks. */
export const goalsOf = ({ targets, target }: LabyrinthView): readonly Target[] =>
  targets?.length ? targets : [target ?? 'home'];

/** The race without the board. The players count in turn from one, who is player 0. */
export interface Standing {
  /** How many each has still to reach, with the way home. */
  goals: number[];
  goesHome: boolean;
  anyOrder: boolean;
  openTargets: boolean;
  /** From 0, where most turns have found something, to 1, where the players block each other or overlook their ways. */
  slowness: number;
}

/** Finds in a turn. A game begins with so many made-up turns at the usual pace. */
const PACE = { fast: 0.75, usual: 0.62, slow: 0.35, firstTurns: 6 };

function slownessOf({ players }: LabyrinthView, turns: number | undefined): number {
  const finds = turns === undefined ? 0 : sum(players.map(({ found }) => found.length));
  const pace = (finds + PACE.usual * PACE.firstTurns) / ((turns ?? 0) + PACE.firstTurns);
  return Math.max(0, Math.min(1, (PACE.fast - pace) / (PACE.fast - PACE.slow)));
}

export function standingOf(view: LabyrinthView, seat: Seat, turns = view.turns): Standing {
  const { players } = view;
  const goesHome = !has(view, 'noWayHome');
  return {
    goals: players.map((_, player) => players[(seat + player) % players.length].remaining + Number(goesHome)),
    goesHome,
    anyOrder: has(view, 'anyOrder'),
    openTargets: has(view, 'openTargets'),
    slowness: slownessOf(view, turns),
  };
}

/** `reached` has a number of goals for each of the first players. */
export const afterReaching = (standing: Standing, reached: number[]): Standing => ({
  ...standing,
  goals: standing.goals.map((goals, player) => Math.max(0, goals - (reached[player] ?? 0))),
});
