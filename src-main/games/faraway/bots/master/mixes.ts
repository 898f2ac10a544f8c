// The exact chances in a two-player position that neither player can force, by backward induction over the blind choices.
// The prover ends every line that one of them can force, so only the few that stay open are followed (as in Bošanský and
// others, "Using double-oracle method and serialized alpha-beta search for pruning in simultaneous move games", 2013).
import { setImmediate } from 'node:timers/promises';
import type { Seat } from '@shared/game';
import type { FarawayMove } from '@shared/games/faraway/types';
import { dot, type Matrix } from '../../../../base/matrix';
import { legal as legalMoves } from '../../rules/moves';
import { play } from '../../rules/play';
import { toMove, type State } from '../../rules/state';
import { ROUNDING, solveMatrix, valueOf } from './matrix-game';
import { after, choosingFirst, type Problem } from './problem';
import { isOver, type Limit } from './search';

/** Late proofs need no thread, so nothing else would let a `stop` be heard. */
const LISTEN_EVERY_MS = 10;

/** A move with its chance to win if both play perfectly afterwards. A blind card's is against the other's best mix. */
export interface SolvedMove {
  move: FarawayMove;
  chance: number;
  /** Of a blind card: how often the best mix plays it. */
  share?: number;
}

type Turn = Pick<Problem, 'search' | 'state' | 'seat' | 'legal'>;

class OutOfTime extends Error {}

class Solver {
  private listenedAt = performance.now();

  constructor(
    private readonly problem: Turn,
    private readonly limit: Limit,
  ) {}

  /** Our chance with each of our cards against each of the other's. */
  async payoffs(state: State, cards: FarawayMove[]): Promise<Matrix> {
    const { seat } = this.problem;
    const rows: Matrix = [];
    for (const card of cards) {
      const chosen = after(state, seat, card);
      const row = [];
      for (const reply of legalMoves(chosen)) row.push(await this.chanceIn(play(chosen, reply), [seat, 1 - seat]));
      rows.push(row);
    }
    return rows;
  }

  /**
   * Our chance, where only `mayForce` can have a forced win. It is exact between `floor` and `ceiling`, and beyond them
   * only a bound, as in alpha-beta search.
   */
  async chanceIn(state: State, mayForce: Seat[], floor = 0, ceiling = 1): Promise<number> {
    const { seat } = this.problem;
    for (const player of mayForce) if (await this.forces(state, player)) return Number(player === seat);
    if (state.phase === 'explore') return valueOf(await this.payoffs(state, legalMoves(choosingFirst(state, seat))));

    // No move can give the mover a forced win, or the position would have had one.
    const mover = toMove(state) as Seat;
    let best = Number(mover !== seat);
    for (const move of legalMoves(state)) {
      const [low, high] = mover === seat ? [Math.max(floor, best), ceiling] : [floor, Math.min(ceiling, best)];
      if (high - low < ROUNDING) break;
      const chance = await this.chanceIn(play(state, move), [1 - mover], low, high);
      best = mover === seat ? Math.max(best, chance) : Math.min(best, chance);
    }
    return best;
  }

  private async forces(state: State, player: Seat): Promise<boolean> {
    if (performance.now() > this.listenedAt + LISTEN_EVERY_MS)
      this.listenedAt = await setImmediate().then(() => performance.now());
    const verdict = isOver(this.limit)
      ? null
      : await this.problem.search.prove(choosingFirst(state, player), player, this.limit);
    if (verdict === null) throw new OutOfTime();
    return verdict;
  }
}

/** For a turn in which no move wins by force: all of its moves, in their order. Null if time runs out. */
export async function solveTurn(problem: Turn, limit: Limit): Promise<SolvedMove[] | null> {
  const { state, seat, legal } = problem;
  const solver = new Solver(problem, limit);
  try {
    if (state.phase === 'explore') {
      const payoffs = await solver.payoffs(state, legal);
      const { rows, columns } = solveMatrix(payoffs);
      return legal.map((move, row) => ({ move, chance: dot(payoffs[row], columns), share: rows[row] }));
    }
    const solved = [];
    for (const move of legal)
      solved.push({ move, chance: await solver.chanceIn(after(state, seat, move), [1 - seat]) });
    return solved;
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}

/** The chance of the turn itself. */
export const valueAmong = (solved: SolvedMove[]): number => Math.max(...solved.map(({ chance }) => chance));
