// What is proved about the moves of a two-player turn.
import type { FarawayMove } from '@shared/games/faraway/types';
import { LEAST_WIN } from '../../kernel/layout';
import type { State } from '../../rules/state';
import { solveCells, type Cell } from '../master/hidden-choice';
import { Margin, Margins } from '../master/margins';
import { solveTurn, type SolvedMove } from '../master/mixes';
import { after, choosingFirst, type Problem } from '../master/problem';
import type { Sampled } from '../master/sampled';
import { isOver, type Limit, type Verdict } from '../master/search';

export class Verdicts {
  /** Whether the move wins by force. A move is missing until it was tried, and null if time then ran out. */
  readonly wins = new Map<FarawayMove, Verdict>();
  /** Whether the other wins by force after it. */
  readonly loses = new Map<FarawayMove, Verdict>();
  /** For a card that does not win by force, how it fares against each of the other's. */
  readonly cells = new Map<FarawayMove, Cell[]>();
  /** The exact chances of all moves, where neither player can force a win. */
  solved: SolvedMove[] | null = null;
  readonly margins: Margins;

  constructor(
    private readonly problem: Problem,
    readonly limit: Limit,
  ) {
    this.margins = new Margins(problem);
  }

  isTried(move: FarawayMove): boolean {
    return this.wins.has(move) && (this.wins.get(move) !== false || this.loses.has(move));
  }

  async tryWin(move: FarawayMove): Promise<boolean> {
    if (!this.wins.has(move)) this.wins.set(move, await this.margins.of(move).reaches(LEAST_WIN, this.limit));
    return this.wins.get(move) === true;
  }

  /** Whether the other wins by force whatever we do, which settles every move at once. */
  async tryAllLost(limit: Limit): Promise<Verdict> {
    const { state, seat, legal } = this.problem;
    const rival = 1 - seat;
    const isLost = await this.rivalWins(choosingFirst(state, rival), limit);
    for (const move of isLost ? legal : []) {
      this.wins.set(move, false);
      this.loses.set(move, true);
      this.margins.of(move).most = Math.min(this.margins.of(move).most, LEAST_WIN - 1);
    }
    return isLost;
  }

  /** Once it is known that no move wins by force. */
  async trySolving(limit: Limit): Promise<void> {
    const { problem } = this;
    if (!problem.legal.every((move) => this.wins.get(move) === false) || (await this.tryAllLost(limit)) !== false)
      return;
    this.solved = await solveTurn(problem, limit);
  }

  async tryLoss(move: FarawayMove, sampled: Sampled): Promise<void> {
    const { state, seat } = this.problem;
    if (state.phase !== 'explore') {
      this.loses.set(move, await this.rivalWins(after(state, seat, move)));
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

  private rivalWins(state: State, limit = this.limit): Promise<Verdict> {
    const { search, seat } = this.problem;
    return new Margin(search, state, 1 - seat).reaches(LEAST_WIN, limit);
  }
}
