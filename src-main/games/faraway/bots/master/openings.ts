// Moves as the sampler takes them.
import type { Seat } from '@shared/game';
import type { CardId } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import type { State } from '../../rules/state';
import { kernelId } from './card-table';
import type { KernelCalls } from './calls';
import type { Kernel } from './kernel';

/** kernel/layout.ts says what the two cards are. */
export type Opening = [CardId | null, CardId | null];

export function openingOf(state: State, seat: Seat, move: FarawayMove): Opening {
  if (move.type === 'explore') return [move.card, null];
  if (move.type === 'collect') return [move.sanctuary, move.region];
  const [one, other] = state.players[seat].hand.filter((card) => !move.cards.includes(card));
  return [one, other];
}

/** The fame that the evaluator expects after each move, with no search. It leaves the position loaded. */
export function glanceAt(
  { kernel, calls }: { kernel: Kernel; calls: KernelCalls },
  state: State,
  seat: Seat,
  moves: FarawayMove[],
): number[] {
  kernel.load(state, seat);
  calls.loadPosition();
  return moves
    .map((move) => openingOf(state, seat, move))
    .map(([one, other]) => calls.glance(kernelId(one), kernelId(other)));
}
