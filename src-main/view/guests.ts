// The seats of a table that are on devices of their own, and what that changes for all who look at it.
import type { Seat } from '@shared/game';
import type { Cursor } from '../match/cursor';
import type { Match } from '../match/match';
import { Viewer } from './viewer';

export class Guests {
  private readonly bySeat = new Map<Seat, Viewer>();
  /** The seats whose device is not connected. */
  readonly away = new Set<Seat>();

  constructor(private readonly match: Match) {}

  get viewers(): Viewer[] {
    return [...this.bySeat.values()];
  }

  get isEmpty(): boolean {
    return this.bySeat.size === 0;
  }

  get isAnyThere(): boolean {
    return [...this.bySeat.keys()].some((seat) => !this.away.has(seat));
  }

  /** While people at several screens choose at once: the present position with their early moves. Else null. */
  get ahead(): unknown {
    const { early, present, rules, status } = this.match;
    const isAtOnce = status === 'unfinished' && rules.bringForward(present.state, present.toMove as Seat) !== null;
    return isAtOnce && (!this.isEmpty || early.waiting.length > 0) ? early.state : null;
  }

  /** The people who have yet to make such a choice. */
  get choosing(): Seat[] {
    const { ahead, match } = this;
    return ahead ? match.people.filter((seat) => match.rules.bringForward(ahead, seat) !== null) : [];
  }

  has(seat: Seat): boolean {
    return this.bySeat.has(seat);
  }

  add(seat: Seat): Viewer {
    const viewer = this.bySeat.get(seat) ?? new Viewer('seat', [seat], this.match.present.copy());
    this.bySeat.set(seat, viewer);
    return viewer;
  }

  remove(seat: Seat): void {
    this.bySeat.delete(seat);
    this.away.delete(seat);
  }

  /** They keep to the game itself, and stay at its end while the big screen studies it. */
  follow(ahead: unknown): void {
    const { played, present } = this.match;
    for (const viewer of this.viewers) {
      if (played) viewer.cursor.seek(Infinity, played);
      else viewer.cursor.goTo(present);
      viewer.arrive(ahead);
    }
  }

  /** Back to the first choice of a person among those that are made at once. They were made in no order. */
  backToFirstChoice(cursor: Cursor): void {
    const { rules, people } = this.match;
    const moverAt = (at: number) => rules.toMove(cursor.stateAt(at)) as Seat;
    const isWithLast = (at: number) =>
      at > 0 && [at, at - 1].every((one) => rules.bringForward(cursor.stateAt(one), moverAt(at)) !== null);
    for (let at = cursor.at; isWithLast(at); at--) if (people.includes(moverAt(at - 1))) cursor.seek(at - 1);
  }
}
