// Plays two moves on to the end of many games, for the coach to say what differs.
import type { FarawayMove } from '@shared/games/faraway/types';
import { evidenceOf, type Both } from '../../coach/evidence';
import type { Evidence } from '../../coach/facts';
import type { Ending } from '../../coach/ledger';
import { checkLegal, readMove } from '../../rules/moves';
import { offer } from '../../rules/state';
import { endingIn } from '../master/ending';
import { isBlind } from '../master/kernel';
import { openingOf } from '../master/openings';
import type { Problem } from '../master/problem';
import { isOver } from '../master/search';

/** A share is then right to about one time in twenty. */
const PAIRS = 400;
/** With open decks, all seats first learn what a player who looks ahead would see. */
const PAIRS_TO_PLAN = 200;

export function compareMoves({ search, random, state, seat, limit }: Problem, moves: Both<FarawayMove>): Evidence {
  const { kernel, calls } = search;
  for (const move of [moves.played, moves.best]) checkLegal(state, readMove(move));
  const seed = random.below(2 ** 30);
  kernel.load(state, seat);
  kernel.loadOpenings([moves.played, moves.best].map((move) => openingOf(state, seat, move)));
  calls.beginSearch(seed, 2 ** state.players.length - 1);

  const endings: Both<Ending[]> = { played: [], best: [] };
  const first = isBlind(state) ? 0 : -PAIRS_TO_PLAN;
  for (let pair = first; pair < PAIRS && (pair <= 0 || !isOver(limit)); pair++) {
    for (const [opening, side] of (['played', 'best'] as const).entries()) {
      calls.playToEnd(seed + pair, opening);
      if (pair < 0) continue;
      const ending = endingIn(kernel, state.players.length, seat);
      ending.players[seat].drawn -= offer(state).length;
      endings[side].push(ending);
    }
  }
  return evidenceOf({ before: state, seat, ...moves }, endings);
}
