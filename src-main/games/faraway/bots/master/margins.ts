// The margins that one seat can force in a game of two, closed in on by searches that each ask about one goal.
import type { Seat } from '@shared/game';
import type { FarawayMove } from '@shared/games/faraway/types';
import { MARGIN_LIMIT } from '../../kernel/layout';
import { legal as legalMoves } from '../../rules/moves';
import { play } from '../../rules/play';
import { toMove, type State } from '../../rules/state';
import { after, type Problem } from './problem';
import type { Limit, Search, Verdict } from './search';

export const leadOf = (margin: number): number => Math.floor(margin / 2);
const leastMarginOf = (lead: number): number => 2 * lead;

/** As `Search.bound`. The kernel starts at round 1, so a keep that is still to come is searched here. */
async function bound(
  search: Search,
  state: State,
  seat: Seat,
  goal: number,
  limit: Limit,
  isLikely: boolean,
): Promise<number | null> {
  if (state.phase !== 'keep') return search.bound(state, seat, goal, limit, isLikely);
  const isOurs = toMove(state) === seat;
  const margins: (number | null)[] = [];
  for (const keep of legalMoves(state)) {
    const margin = await bound(search, play(state, keep), seat, goal, limit, isLikely);
    if (margin !== null && margin >= goal === isOurs) return margin;
    margins.push(margin);
  }
  if (!margins.every((margin) => margin !== null)) return null;
  return isOurs ? Math.max(...margins) : Math.min(...margins);
}

/** What is proved about one position. */
export class Margin {
  least = -MARGIN_LIMIT;
  most = MARGIN_LIMIT;

  constructor(
    private readonly search: Search,
    readonly state: State,
    readonly seat: Seat,
  ) {}

  get forcedLead(): number | null {
    return leadOf(this.least) === leadOf(this.most) ? leadOf(this.least) : null;
  }

  /** The nearest lead that the proofs leave possible. */
  within(lead: number): number {
    return Math.min(leadOf(this.most), Math.max(leadOf(this.least), lead));
  }

  async reaches(goal: number, limit: Limit, isLikely = true): Promise<Verdict> {
    if (this.least < goal && goal <= this.most) {
      const margin = await bound(this.search, this.state, this.seat, goal, limit, isLikely);
      if (margin === null) return null;
      this[margin >= goal ? 'least' : 'most'] = margin;
    }
    return this.least >= goal;
  }

  /** Strides away from `guess` until the lead is hemmed in, and then halves the gap. Null if time ran out. */
  async settle(guess: number, limit: Limit): Promise<number | null> {
    let [lead, isLikely] = [Math.round(guess), true];
    for (let stride = 2; this.forcedLead === null; stride++) {
      const [low, high] = [leadOf(this.least), leadOf(this.most)];
      lead = Math.min(high, Math.max(low + 1, lead));
      const reached = await this.reaches(leastMarginOf(lead), limit, isLikely);
      if (reached === null) return null;
      const middle = Math.ceil((leadOf(this.least) + leadOf(this.most)) / 2);
      lead = reached ? Math.min(middle, leadOf(this.least) + stride) : Math.max(middle, leadOf(this.most) + 1 - stride);
      isLikely = reached;
    }
    return this.forcedLead;
  }
}

/** What is proved about each move of a turn. */
export class Margins {
  private readonly byMove = new Map<FarawayMove, Margin>();

  constructor(private readonly problem: Pick<Problem, 'search' | 'state' | 'seat'>) {}

  has(move: FarawayMove): boolean {
    return this.byMove.has(move);
  }

  of(move: FarawayMove): Margin {
    const { search, state, seat } = this.problem;
    const margin = this.byMove.get(move) ?? new Margin(search, after(state, seat, move), seat);
    this.byMove.set(move, margin);
    return margin;
  }

  /**
   * The move that forces the greatest lead; of equals, the earliest. A later move takes the place of an earlier one only
   * once it is proved to be better, so the answer is sound whenever time runs out. `guess` is for the first move.
   */
  async greatest([first, ...others]: FarawayMove[], guess: number, limit: Limit): Promise<FarawayMove> {
    let best = first;
    let lead = await this.of(best).settle(guess, limit);
    for (const move of others) {
      if (lead === null) break;
      if (!(await this.of(move).reaches(leastMarginOf(lead + 1), limit, false))) continue;
      best = move;
      lead = await this.of(best).settle(lead + 2, limit);
    }
    return best;
  }
}
