// Plays fresh deals as a newcomer would, until a turn comes up that has few ways to win, and no obvious one.
import type { Seat } from '@shared/game';
import { PUZZLE_ROUNDS } from '@shared/games/faraway/puzzles';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { PuzzleLevel } from '@shared/learning';
import type { RecordedMove } from '@shared/record';
import type { Random } from '../../../base/random';
import type { Puzzle, Solver } from '../../../game/learning';
import { casualMove } from '../bots/casual';
import { rules } from '../rules';
import type { State } from '../rules/state';

const MOST_WINS = 2;
/** A guess should fail at least two times in three. */
const MOVES_PER_WIN = 3;

export interface FarawayPuzzle extends Puzzle<Faraway> {
  /** The move that `casual` would play, and that does not win. */
  obvious: FarawayMove;
}

async function isPuzzle(
  solver: Solver<Faraway, State>,
  state: State,
  obvious: FarawayMove,
  signal: AbortSignal,
): Promise<boolean> {
  if (await solver.winAmong(state, [obvious], signal)) return false;
  const most = Math.min(MOST_WINS, Math.floor(rules.legal(state).length / MOVES_PER_WIN));
  const { length } = await solver.wins(state, signal, most + 1);
  return length >= 1 && length <= most;
}

/** A puzzle begins with collecting, when no card is hidden. */
export async function makePuzzle(
  solver: Solver<Faraway, State>,
  level: PuzzleLevel,
  random: Random,
  signal: AbortSignal,
): Promise<FarawayPuzzle> {
  const round = PUZZLE_ROUNDS[level];
  for (;;) {
    const setup = rules.deal(2, rules.defaultOptions, random);
    const opening: RecordedMove[] = [];
    for (let state = rules.start(setup, 2); state.round <= round;) {
      const seat = rules.toMove(state) as Seat;
      const obvious = casualMove(rules.view(state, seat), rules.legal(state), random);
      const isCandidate =
        state.round === round && state.phase === 'collect' && rules.legal(state).length >= MOVES_PER_WIN;
      if (isCandidate && (await isPuzzle(solver, state, obvious, signal))) return { setup, opening, seat, obvious };
      opening.push({ seat, ...obvious });
      state = rules.play(state, obvious);
    }
  }
}
