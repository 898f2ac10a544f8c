import type { Faraway } from '@shared/games/faraway/types';
import type { TableSnapshot } from '@shared/table';

type Table = TableSnapshot<Faraway>;

/** The last card that is chosen on another device first lies face down with the others, as at a real table. */
export function allFaceDown(before: Table, next: Table): Table | null {
  const { view, activity, choosing } = before;
  if (activity !== 'remote' || choosing.length === 0 || view.phase !== 'explore' || next.view.phase !== 'collect')
    return null;
  const players = view.players.map((player) => ({ ...player, hasChosen: true }));
  return { ...before, view: { ...view, players }, toMove: null, choosing: [] };
}
