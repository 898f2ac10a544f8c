import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { without } from '../../../../base/lists';
import type { Answer } from '../../../../contract/bot';
import { LEAST_WIN } from '../../kernel/layout';
import { Margins } from './margins';
import { after, partOf, type Problem } from './problem';
import type { Limit } from './search';

/** How long a decided game may keep the others waiting for the sake of fame. */
export const MOST_FOR_FAME_MS = 950;
const CLEAR_WIN = LEAST_WIN + 1;

export function announceWin({ suggest }: Problem, move: FarawayMove): void {
  suggest([{ move, winChance: 1, exact: true, proven: 'win' }]);
}

/**
 * Trades the move `win` only for one that is proved to win by more. `moves` has the likeliest first.
 * A win on the tie-break alone is not safe against a peer who breaks ties otherwise, so a clear one is worth any time.
 */
export async function raiseWin(
  problem: Problem,
  win: FarawayMove,
  moves: FarawayMove[],
  guess: number,
  forFame = partOf(problem.limit, 1, MOST_FOR_FAME_MS),
): Promise<Answer<Faraway>> {
  const margins = new Margins(problem);
  let best = win;
  for (const move of moves.length > 1 ? [win, ...without(moves, win)] : []) {
    if (!(await margins.of(move).reaches(CLEAR_WIN, problem.limit))) continue;
    best = await margins.greatest([move, ...without(moves, move)], guess, forFame);
    break;
  }
  if (best !== win) announceWin(problem, best);
  return { move: best, proven: 'win' };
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
