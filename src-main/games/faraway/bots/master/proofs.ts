import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { Answer } from '../../../../game/bot';
import { after, type Problem } from './problem';
import type { Limit } from './search';

export function claimWin({ suggest }: Problem, move: FarawayMove): Answer<Faraway> {
  suggest([{ move, winChance: 1, exact: true }]);
  return { move, proven: 'win' };
}

/** The first of `moves` that wins by force; `none` if it is proved that none does; null if time ran out. */
export async function findWin(
  { search, state, seat }: Problem,
  moves: FarawayMove[],
  limit: Limit,
): Promise<FarawayMove | 'none' | null> {
  let settled = true;
  for (const move of moves) {
    // Once time is up this only looks in the table, where an earlier turn's proof may be.
    const verdict = await search.prove(after(state, seat, move), seat, limit);
    if (verdict) return move;
    settled &&= verdict === false;
  }
  return settled ? 'none' : null;
}
