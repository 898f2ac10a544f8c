// A sampling search's question to the kernel, and its answer.
import type { Seat } from '@shared/game';
import type { FarawayMove } from '@shared/games/faraway/types';
import { sum } from '../../../../base/lists';
import { DECISIONS, MOST_OPTIONS } from '../../kernel/layout';
import { offer, type State } from '../../rules/state';
import type { Kernel, Tally } from './kernel';

export interface Estimate {
  visits: number;
  /** The mean reward, from 0 to 1. */
  value: number;
  /** The mean lead in fame over the best of the others. */
  lead: number;
}

export interface Sampled {
  /** The most visited first. */
  moves: (Estimate & { move: FarawayMove })[];
  /** With two players, for a card of ours against the other's card at this place in the hand. */
  against(move: FarawayMove, place: number): Estimate;
}

function estimateOf(tallies: Tally[]): Estimate {
  const visits = sum(tallies.map((tally) => tally.visits));
  if (visits === 0) return { visits, value: 0.5, lead: 0 };
  return {
    visits,
    value: sum(tallies.map(({ reward }) => reward)) / visits,
    lead: sum(tallies.map(({ lead }) => lead)) / visits,
  };
}

/** A move as the kernel's first decision, and the second decisions that belong to it. */
function decisionsOf(state: State, seat: Seat, move: FarawayMove): [number, number[]] {
  if (move.type === 'collect') {
    return [
      Math.min(MOST_OPTIONS - 1, Math.max(0, offer(state).indexOf(move.sanctuary ?? -1))),
      [Math.max(0, state.centre.indexOf(move.region ?? -1))],
    ];
  }
  return [move.type === 'explore' ? state.players[seat].hand.indexOf(move.card) : 0, [0, 1, 2]];
}

/** How the others are taken to play, if not for the greatest lead. */
export interface Rivals {
  /** They plan for their own fame alone. */
  selfish?: boolean;
  /** Among three or more with open hands: for each seat, the chance that it is a loner. */
  loners?: number[];
}

/** Returns what reads the estimates, once the kernel has sampled. */
export function loadSampling(
  kernel: Kernel,
  state: State,
  seat: Seat,
  legal: FarawayMove[],
  { selfish, loners }: Rivals = {},
): () => Sampled {
  const decisions = legal.map((move) => decisionsOf(state, seat, move));
  const allowed = Array<number>(DECISIONS).fill(0);
  for (const [first, seconds] of decisions) for (const second of seconds) allowed[first] |= 1 << second;
  kernel.load(state, seat, allowed);
  if (selfish) kernel.assumeSelfish();
  if (loners) kernel.assumeLoners(loners.toSpliced(seat, 1));
  return () => {
    const tallies = decisions.map(([first, seconds]) => seconds.map((second) => kernel.tally(first, second)));
    return {
      moves: legal.map((move, i) => ({ move, ...estimateOf(tallies[i]) })).sort((a, b) => b.visits - a.visits),
      against: (move, place) => estimateOf([tallies[legal.indexOf(move)][place]]),
    };
  };
}
