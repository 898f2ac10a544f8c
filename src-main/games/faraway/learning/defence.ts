// The best defence of a lost game: the move that leaves the attacker the smallest share of winning moves.
import type { Seat } from '@shared/game';
import type { Faraway, FarawayMove, FarawayView } from '@shared/games/faraway/types';
import { sum } from '../../../base/lists';
import type { Solver } from '../../../contract/learning';
import { after, choosingFirst } from '../bots/master/problem';
import { rules } from '../rules';
import type { State } from '../rules/state';
import { fromView } from '../rules/view';

/** After this long, the best move so far is played. */
const THINK_MS = 2000;

/** One turn of the defender. It has only the view, so it cannot know a hidden card. */
export class Defence {
  private readonly state: State;
  private readonly attacker: Seat;

  constructor(
    private readonly solver: Solver<Faraway, State>,
    view: FarawayView,
    private readonly signal: AbortSignal,
    private readonly until = performance.now() + THINK_MS,
  ) {
    this.state = fromView(view);
    this.attacker = 1 - (view.toMove as Seat);
  }

  /** Null if the attacker has no forced win: then there is more to play for than delay. */
  async move(): Promise<FarawayMove | null> {
    const { state } = this;
    if (state.phase === 'collect') {
      const { move, ease } = await this.hardestCollect(state);
      return ease > 0 ? move : null;
    }
    const first = choosingFirst(state, this.attacker);
    const winningCards = await this.solver.wins(first, this.signal);
    if (winningCards.length === 0) return null;
    const { move } = await this.hardest(rules.legal(state), async (card) => {
      const eases = [];
      for (const win of winningCards) eases.push(await this.ease(rules.play(after(first, this.attacker, win), card)));
      return sum(eases) / eases.length;
    });
    return move;
  }

  private hardestCollect(state: State, bound = Infinity) {
    return this.hardest(rules.legal(state), (move, least) =>
      this.ease(rules.play(state, move), Math.min(least, bound)),
    );
  }

  private async hardest(moves: FarawayMove[], easeOf: (move: FarawayMove, least: number) => Promise<number>) {
    let best = { move: moves[0], ease: Infinity };
    for (const move of moves) {
      const ease = await easeOf(move, best.ease);
      if (ease < best.ease) best = { move, ease };
      if (ease === 0 || performance.now() > this.until) break;
    }
    return best;
  }

  /** The share of the attacker's next moves that win. Counting stops at `bound`. */
  private async ease(position: State, bound = Infinity): Promise<number> {
    if (position.phase === 'over') return Number(rules.result(position)?.winner === this.attacker);
    const state = choosingFirst(position, this.attacker);
    if (rules.toMove(state) !== this.attacker) return (await this.hardestCollect(state, bound)).ease;
    const { length } = rules.legal(state);
    return (await this.solver.wins(state, this.signal, bound * length)).length / length;
  }
}
