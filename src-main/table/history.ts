import { isDeepStrictEqual } from 'node:util';
import type { AnyMove, Seat } from '@shared/game';
import { Outdated } from '../base/refusal';
import type { Rules } from '../game/rules';
import { branchesOf, passes, stepsTo, type Line, type Position, type Step } from './lines';

/** Puts a step, and the sealed ones before it, into the tree. Where the tree has an equal step, that takes its place. */
function unsealed(step: Step): Step {
  if (!step.isSealed) return step;
  const previous = step.previous.depth === 0 ? step.previous : unsealed(step.previous as Step);
  const known = previous.next.find(({ after }) => isDeepStrictEqual(after, step.after));
  if (known) return known;
  const open = previous === step.previous ? step : { ...step, previous, next: [] };
  open.isSealed = false;
  previous.next.push(open);
  return open;
}

/** A game's lines of moves, the one that is visited, and the cursor that undo and redo move along it. */
export class History {
  private readonly start: Position;
  private all: Line[];
  private visited: Line;
  private path: Step[] = [];
  private at = 0;
  private lastId = 0;
  private readonly events = new WeakMap<Step, object[]>();

  constructor(
    readonly rules: Rules,
    start: unknown,
  ) {
    this.start = { after: start, depth: 0, next: [] };
    this.visited = { id: 0, last: this.start };
    this.all = [this.visited];
  }

  /** The main line first. */
  get lines(): readonly Line[] {
    return this.all;
  }

  get line(): Line {
    return this.visited;
  }

  get steps(): readonly Step[] {
    return this.path;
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
    return this.at < this.path.length;
  }

  positionAt(cursor: number): Position {
    return cursor === 0 ? this.start : this.path[cursor - 1];
  }

  stateAt(cursor: number): unknown {
    return this.positionAt(cursor).after;
  }

  /** The step that a move makes from a position, on no line yet if it is new. */
  stepFrom(previous: Position, move: AnyMove, ms?: number): Step {
    const after = this.rules.play(previous.after, move);
    const seat = this.rules.toMove(previous.after) as Seat; // the rules refuse every move of a finished game
    const step = { seat, move, after, previous, depth: previous.depth + 1, next: [], isSealed: true, ms };
    return this.rules.chosenSoFar(after) ? step : unsealed(step);
  }

  /** Plays at the cursor: along a line that has this move, or else into a new one. A refused move changes nothing. */
  play(move: AnyMove, ms?: number): void {
    const step = this.stepFrom(this.positionAt(this.at), move, ms);
    // A game that was stopped there must be able to go on.
    const goesOn = (line: Line) => !(line.ending && line.last === step) && passes(line, step);
    const known = [this.visited, ...this.all].find(goesOn);
    if (known) this.join(known);
    else if (this.canRedo) this.visit(this.addLine(step));
    else if (step.previous === this.visited.last) this.path.push((this.visited.last = step));
    else this.extendTo(step);
    this.at++;
  }

  addLine(last: Position): Line {
    const line = { id: ++this.lastId, last };
    this.all.push(line);
    return line;
  }

  /** Adds a line that ends at `last`, unless one passes through it. */
  keep(last: Position): void {
    if (!this.all.some((line) => passes(line, last as Step))) this.addLine(last);
  }

  /** Makes the line that is visited end at `last`. */
  extendTo(last: Position): void {
    this.visited.last = last;
    this.path = stepsTo(last);
  }

  lineWith(id: number): Line {
    const line = this.all.find((other) => other.id === id);
    if (line) return line;
    throw new Outdated('play.lineGone');
  }

  promote(line: Line): void {
    this.all = [line, ...this.all.filter((other) => other !== line)];
  }

  /** From a variation that is visited, goes to where it branched off. */
  remove(line: Line): void {
    if (line === this.all[0]) {
      // The window offers it only for a variation, so this one has just been promoted.
      throw new Outdated('play.mainLine');
    }
    const others = this.all.filter((other) => other !== line);
    if (line === this.visited) {
      const { parent = 0, from } = branchesOf([...others, line])[others.length];
      this.seek(Math.min(from, this.at), others[parent]);
    }
    this.all = others;
  }

  /** Plays the turns that have nothing to decide. */
  passIdleTurns(): void {
    for (let move; (move = this.rules.idleMove(this.state));) {
      if (this.canRedo) this.at++;
      else if (this.visited.ending) return;
      else this.play(move);
    }
  }

  seek(cursor: number, line = this.visited): void {
    this.visit(line);
    this.at = Math.min(cursor, this.path.length);
  }

  /** Back to the latest turn of one of these seats, or to the start. */
  undo(seats: readonly Seat[]): void {
    do this.back();
    while (this.canUndo && !seats.includes(this.toMove as Seat));
  }

  back(): void {
    while (this.canUndo) {
      this.at--;
      if (!this.isIdle()) return;
    }
  }

  redo(): void {
    while (this.canRedo) {
      this.at++;
      if (!this.isIdle()) return;
    }
  }

  /** What the move at this index did. */
  eventsAt(index: number): object[] {
    const step = this.path[index];
    const events = this.events.get(step) ?? this.rules.report.events(step.previous.after, step.move, step.after);
    this.events.set(step, events);
    return events;
  }

  /** Derived from the moves in effect, so that undo cannot leave a line behind. */
  log(): object[] {
    const lines = this.path.slice(0, this.at).flatMap((_, index) => this.eventsAt(index));
    return [...this.rules.report.opening(this.start.after), ...lines];
  }

  /** A line that only stood apart for its blind choices is dropped once they turn out to be the known ones. */
  private join(known: Line): void {
    const left = this.visited;
    if (!this.canRedo && this.path.at(-1)?.isSealed) {
      if (left === this.all[0]) this.promote(known);
      this.all = this.all.filter((line) => line !== left);
    }
    this.visit(known);
  }

  private visit(line: Line): void {
    if (line !== this.visited) this.path = stepsTo(line.last);
    this.visited = line;
  }

  private isIdle(): boolean {
    return this.rules.idleMove(this.state) !== null;
  }
}
