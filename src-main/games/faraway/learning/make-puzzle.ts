// Plays fresh deals as a newcomer would, until a turn comes up that has a way to the aim, but not the obvious one.
import type { Seat } from '@shared/game';
import { ROUNDS } from '@shared/games/faraway/cards';
import { CARDS_LEFT } from '@shared/games/faraway/puzzles';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { PuzzleLevel } from '@shared/learning';
import type { RecordedMove } from '@shared/record';
import type { Random } from '../../../base/random';
import type { Puzzle, Solver } from '../../../contract/learning';
import { casualMove } from '../bots/casual';
import { rules } from '../rules';
import type { State } from '../rules/state';

const MOST_WINS = 2;
/** A guess should fail at least two times in three. */
const MOVES_PER_WIN = 3;
/** Of fame, by which the greatest lead beats that of the obvious move. */
const LEAST_GAIN = 4;

export interface FarawayPuzzle extends Puzzle<Faraway> {
  /** The move that `casual` would play, and that misses the aim. */
  obvious: FarawayMove;
}

/** What makes a turn a puzzle of one theme, with its goal if it has one. */
type Test = (
  solver: Solver<Faraway, State>,
  state: State,
  obvious: FarawayMove,
  signal: AbortSignal,
) => Promise<{ goal?: number } | null>;

const hasFewWins: Test = async (solver, state, obvious, signal) => {
  if (await solver.winAmong(state, [obvious], signal)) return null;
  const most = Math.min(MOST_WINS, Math.floor(rules.legal(state).length / MOVES_PER_WIN));
  const { length } = await solver.wins(state, signal, most + 1);
  return length >= 1 && length <= most ? {} : null;
};

export const hasHiddenLead: Test = async (solver, state, obvious, signal) => {
  const { lead } = await solver.lead(state, signal);
  const isPuzzle = lead >= LEAST_GAIN && (await solver.lead(state, signal, obvious)).lead <= lead - LEAST_GAIN;
  return isPuzzle ? { goal: lead } : null;
};

/** A puzzle begins with collecting, when no card is hidden. */
export async function makePuzzle(
  solver: Solver<Faraway, State>,
  level: PuzzleLevel,
  random: Random,
  signal: AbortSignal,
  test = hasFewWins,
): Promise<FarawayPuzzle> {
  const round = ROUNDS - CARDS_LEFT[level];
  for (;;) {
    const setup = rules.deal(2, rules.defaultOptions, random);
    const opening: RecordedMove[] = [];
    for (let state = rules.start(setup, 2); state.round <= round;) {
      const seat = rules.toMove(state) as Seat;
      const obvious = casualMove(rules.view(state, seat), rules.legal(state), random);
      const isCandidate =
        state.round === round && state.phase === 'collect' && rules.legal(state).length >= MOVES_PER_WIN;
      const found = isCandidate && (await test(solver, state, obvious, signal));
      if (found) return { setup, players: 2, opening, seat, obvious, ...found };
      opening.push({ seat, ...obvious });
      state = rules.play(state, obvious);
    }
  }
}
