// What is proved about the moves of a two-player turn.
import type { Seat } from '@shared/game';
import type { FarawayMove } from '@shared/games/faraway/types';
import { legal as legalMoves } from '../../rules/moves';
import { play } from '../../rules/play';
import { toMove, type State } from '../../rules/state';
import { solveCells, type Cell } from '../master/hidden-choice';
import { after, choosingFirst, type Problem } from '../master/problem';
import { isOver, type Limit, type Sampled, type Verdict } from '../master/search';

export class Verdicts {
  /** Whether the move wins by force. A move is missing until it was tried, and null if time then ran out. */
  readonly wins = new Map<FarawayMove, Verdict>();
  /** Whether the other wins by force after it. */
  readonly loses = new Map<FarawayMove, Verdict>();
  /** For a card that does not win by force, how it fares against each of the other's. */
  readonly cells = new Map<FarawayMove, Cell[]>();

  constructor(
    private readonly problem: Problem,
    readonly limit: Limit,
  ) {}

  isTried(move: FarawayMove): boolean {
    return this.wins.has(move) && (this.wins.get(move) !== false || this.loses.has(move));
  }

  async tryWin(move: FarawayMove): Promise<boolean> {
    const { state, seat } = this.problem;
    if (!this.wins.has(move)) this.wins.set(move, await this.forces(after(state, seat, move), seat));
    return this.wins.get(move) === true;
  }

  /** Whether the other wins by force whatever we do, which settles every move at once. */
  async tryAllLost(limit: Limit): Promise<Verdict> {
    const { state, seat, legal } = this.problem;
    const rival = 1 - seat;
    const isLost = await this.forces(choosingFirst(state, rival), rival, limit);
    for (const move of isLost ? legal : []) {
      this.wins.set(move, false);
      this.loses.set(move, true);
    }
    return isLost;
  }

  async tryLoss(move: FarawayMove, sampled?: Sampled): Promise<void> {
    const { state, seat } = this.problem;
    const rival = 1 - seat;
    if (state.phase !== 'explore' || !sampled) {
      this.loses.set(move, await this.forces(after(state, seat, move), rival));
      return;
    }
    const isLost = await this.tryAllLost(this.limit);
    if (isLost) return;
    // The other cannot see our card, so one good answer to it is no forced win. Only if every answer is good.
    const [row] = await solveCells({ ...this.problem, legal: [move] }, sampled, this.limit);
    this.cells.set(move, row);
    const hasHope = row.some(({ outcome }) => outcome === 1) || !isOver(this.limit);
    this.loses.set(move, row.every(({ outcome }) => outcome === 0) || (hasHope ? isLost : null));
  }

  /** The kernel starts at round 1, so a keep that is still to come is searched here. */
  private async forces(state: State, seat: Seat, limit = this.limit): Promise<Verdict> {
    if (state.phase !== 'keep') return this.problem.search.prove(state, seat, limit);
    const decisive = toMove(state) === seat;
    let isSettled = true;
    for (const keep of legalMoves(state)) {
      const verdict = await this.forces(play(state, keep), seat, limit);
      if (verdict === decisive) return decisive;
      isSettled &&= verdict !== null;
    }
    return isSettled ? !decisive : null;
  }
}
