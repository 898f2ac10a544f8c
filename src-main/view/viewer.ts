import type { Seat } from '@shared/game';
import type { ViewerKind } from '@shared/ipc';
import type { Cursor } from '../match/cursor';

// Shared by all viewers, so that a click meant for one game cannot fit the next.
let lastRevision = 0;

/** Somebody who looks at a match: the people at this program's screen, one seat on a device of its own, or a spectator. */
export class Viewer {
  /** Changes with all that could outdate a click. */
  revision = ++lastRevision;
  /** Among several people: the seats whose secrets were asked for at this position. */
  readonly uncovered = new Set<Seat>();

  /** `seats` are those whose players look through this viewer. */
  constructor(
    readonly kind: ViewerKind,
    public seats: readonly Seat[],
    readonly cursor: Cursor,
  ) {}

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
