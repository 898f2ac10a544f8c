import type { AnyMove, Seat } from '@shared/games/game';
import type { Rules } from '../engine/rules';

export interface Step {
  seat: Seat;
  move: AnyMove;
  after: unknown;
}

/** A game's moves, the position after each, and the cursor that undo and redo move. */
export class History {
  private line: Step[] = [];
  private at = 0;
  private readonly events = new WeakMap<Step, object[]>();

  constructor(
    readonly rules: Rules,
    private readonly start: unknown,
  ) {}

  get steps(): readonly Step[] {
    return this.line;
  }

  /** The number of moves in effect. */
  get cursor(): number {
    return this.at;
  }

  get state(): unknown {
    return this.stateAt(this.at);
  }

  get toMove(): Seat | null {
    return this.rules.toMove(this.state);
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.line.length;
  }

  stateAt(cursor: number): unknown {
    return cursor === 0 ? this.start : this.line[cursor - 1].after;
  }

  /** Plays at the cursor, and drops what could be redone. A refused move changes nothing. */
  play(move: AnyMove): void {
    const after = this.rules.play(this.state, move);
    const seat = this.toMove as Seat; // the rules refuse every move of a finished game
    this.line.length = this.at;
    this.at = this.line.push({ seat, move, after });
  }

  /** Plays the turns that have nothing to decide. */
  passIdleTurns(): void {
    for (let move; (move = this.rules.idleMove(this.state));) {
      if (this.canRedo) this.at++;
      else this.play(move);
    }
  }

  seek(cursor: number): void {
    this.at = cursor;
  }

  /** Back to the previous turn of the player now to move; in a finished game, to the last turn. */
  undo(): void {
    const seat = this.toMove;
    while (this.canUndo) {
      this.at--;
      if (!this.isIdle() && (seat === null || this.toMove === seat)) return;
    }
  }

  redo(): void {
    while (this.canRedo) {
      this.at++;
      if (!this.isIdle()) return;
    }
  }

  /** Derived from the moves in effect, so that undo cannot leave a line behind. */
  log(): object[] {
    const { report } = this.rules;
    const lines = this.line.slice(0, this.at).flatMap((step, i) => {
      const events = this.events.get(step) ?? report.events(this.stateAt(i), step.move, step.after);
      this.events.set(step, events);
      return events;
    });
    return [...report.opening(this.start), ...lines];
  }

  private isIdle(): boolean {
    return this.rules.idleMove(this.state) !== null;
  }
}
