import type { Seat } from '@shared/game';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { Random } from '../../../../base/random';
import type { Candidate } from '../../../../contract/bot';
import { withDoubt } from '../../../../contract/odds';
import { play } from '../../rules/play';
import type { State } from '../../rules/state';
import type { Sampled } from './sampled';
import type { Limit, Search } from './search';

/** One turn of `master`. The state is the view's, so it holds no secret. */
export interface Problem {
  search: Search;
  random: Random;
  state: State;
  seat: Seat;
  legal: FarawayMove[];
  limit: Limit;
  suggest(candidates: Candidate<Faraway>[]): void;
}

/** A share of the time that is left, and at most `mostMs`. */
export function partOf({ until, signal }: Limit, share: number, mostMs = Infinity): Limit {
  const now = performance.now();
  return { until: now + Math.min(mostMs, (until - now) * share), signal };
}

/** The same position with `seat` to choose first. Who chooses first changes nothing, since choices are secret. */
export const choosingFirst = (state: State, seat: Seat): State =>
  state.phase === 'explore'
    ? { ...state, done: 0, order: [seat, ...state.order.filter((other) => other !== seat)] }
    : state;

export const after = (state: State, seat: Seat, move: FarawayMove): State => play(choosingFirst(state, seat), move);

/** Beyond so many, the estimates of a round no longer improve. */
export const enoughPlayOuts = ({ round, players }: State): number =>
  (100_000 * players.length) / 2 ** Math.max(0, round - 4);

export const candidatesOf = ({ moves }: Sampled): Candidate<Faraway>[] =>
  moves.map(({ move, chance }) => ({ move, winChance: withDoubt(chance), exact: false }));
