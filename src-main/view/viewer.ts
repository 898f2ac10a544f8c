import { randomInt } from 'node:crypto';
import type { Seat } from '@shared/game';
import type { ViewerKind } from '@shared/ipc';
import type { Cursor } from '../match/cursor';

// Shared by all viewers, so that a click meant for one game cannot fit the next. A phone outlasts this program, so the
// count starts anywhere.
let lastRevision = randomInt(2 ** 47);

/** Somebody who looks at a match: the people at this program's screen, or one seat on a device of its own. */
export class Viewer {
  /** Changes with all that could outdate a click. */
  revision = ++lastRevision;
  /** Among several people: the seats whose secrets were asked for at this position. */
  readonly uncovered = new Set<Seat>();
  /** Whether players look on whose seats are elsewhere, as at the big screen of a table with devices. */
  isOverlooked = false;
  /** While all choose at once: the cursor's position with the early moves made, and this viewer's next seat to move. */
  private ahead: unknown = null;
  /** Names the choice that this viewer is making there. */
  private choice: string | null = null;

  /** `seats` are those whose players look through this viewer. */
  constructor(
    readonly kind: ViewerKind,
    public seats: readonly Seat[],
    readonly cursor: Cursor,
  ) {}

  /** The position as this viewer is shown it. */
  get state(): unknown {
    return this.ahead ?? this.cursor.state;
  }

  get toMove(): Seat | null {
    return this.cursor.rules.toMove(this.state);
  }

  /** Whether it is making a choice that all make at once. */
  get isChoosing(): boolean {
    return this.choice !== null;
  }

  /**
   * After any change of the table. `ahead` is set while all choose at once. The others' choices then outdate no click
   * and cover no hand.
   */
  arrive(ahead: unknown = null): void {
    const { rules, steps, at } = this.cursor;
    const own = ahead && this.seats.map((seat) => rules.bringForward(ahead, seat)).find(Boolean);
    this.ahead = own || ahead;
    const turns = () => steps.slice(0, at).filter(({ seat }) => seat === this.toMove).length;
    const choice = own ? JSON.stringify([this.toMove, turns(), rules.legal(own)]) : null;
    if (choice === null || choice !== this.choice) this.cover();
    this.choice = choice;
  }

  uncover(seat: Seat): void {
    this.uncovered.add(seat);
    this.revision = ++lastRevision;
  }

  /** Each new position starts with all secrets covered. */
  cover(): void {
    this.uncovered.clear();
    this.revision = ++lastRevision;
  }
}
