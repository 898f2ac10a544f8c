import type { Seat } from '@shared/game';
import type { Rules } from '../contract/rules';
import { stepsTo, type Line, type Position, type Step } from './lines';
import type { Tree } from './tree';

/** A place in a tree of moves: a line, and how many of its moves are in effect. Moving it changes no game. */
export class Cursor {
  private place: { line: Line; at: number };
  private path: Step[] = [];

  constructor(
    readonly tree: Tree,
    line = tree.main,
    at = Infinity,
  ) {
    this.place = { line, at: Math.min(at, line.last.depth) };
  }

  get rules(): Rules {
    return this.tree.rules;
  }

  get line(): Line {
    return this.settled().line;
  }

  /** The number of moves in effect. */
  get at(): number {
    return this.settled().at;
  }

  /** All moves of the line, also those ahead. */
  get steps(): readonly Step[] {
    const { last } = this.line;
    const known = this.path.at(-1) ?? this.tree.start;
    if (known === last) return this.path;
    if ((last as Step).previous === known) this.path.push(last as Step);
    else this.path = stepsTo(last);
    return this.path;
  }

  get position(): Position {
    return this.positionAt(this.at);
  }

  get state(): unknown {
    return this.position.after;
  }

  get toMove(): Seat | null {
    return this.rules.toMove(this.state);
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.line.last.depth;
  }

  /** Whether its line has an end, and it stands there. */
  get isAtEnding(): boolean {
    return !this.canRedo && this.tree.hasEnd(this.line);
  }

  positionAt(at: number): Position {
    return at === 0 ? this.tree.start : this.steps[at - 1];
  }

  stateAt(at: number): unknown {
    return this.positionAt(at).after;
  }

  copy(): Cursor {
    return new Cursor(this.tree, this.line, this.at);
  }

  isWith(other: Cursor): boolean {
    return this.line === other.line && this.at === other.at;
  }

  seek(at: number, line = this.line): void {
    this.place = { line, at: Math.min(at, line.last.depth) };
  }

  goTo({ at, line }: Cursor): void {
    this.seek(at, line);
  }

  /** Back to the latest turn of one of these seats, or to the start. */
  undo(seats: readonly Seat[]): void {
    do this.back();
    while (this.canUndo && !seats.includes(this.toMove as Seat));
  }

  /** Like `redo`, it passes over the turns that have nothing to decide. */
  back(): void {
    while (this.canUndo) {
      this.seek(this.at - 1);
      if (!this.rules.idleMove(this.state)) return;
    }
  }

  redo(): void {
    while (this.canRedo) {
      this.seek(this.at + 1);
      if (!this.rules.idleMove(this.state)) return;
    }
  }

  /** Derived from the first `at` moves, so that undo cannot leave a line of it behind. */
  log(at = this.at): object[] {
    const { tree } = this;
    const events = this.steps.slice(0, at).flatMap((step) => tree.eventsOf(step));
    return [...this.rules.report.opening(tree.start.after), ...events];
  }

  /** Leaves a line that has gone from the tree. */
  private settled(): Cursor['place'] {
    for (let heir; (heir = this.place.line.heir);) this.seek(Math.min(this.place.at, heir.shared), heir.line);
    return this.place;
  }
}
