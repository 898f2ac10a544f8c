// What a view says of the race, under any variant.
import type { Seat } from '@shared/game';
import { has } from '@shared/games/labyrinth/tiles';
import type { LabyrinthView, Target } from '@shared/games/labyrinth/types';

/** Any of them will do for the seat that looks. */
export const goalsOf = ({ targets, target }: LabyrinthView): readonly Target[] =>
  targets?.length ? targets : [target ?? 'home'];

/** How many goals a seat must reach before the one that wins. */
export const goalsBeforeLast = (view: LabyrinthView, seat: Seat): number =>
  view.players[seat].remaining - Number(has(view, 'noWayHome'));

export const standingsOf = (view: LabyrinthView): number[] =>
  view.players.map((_, seat) => goalsBeforeLast(view, seat));
