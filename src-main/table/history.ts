import { isDeepStrictEqual } from 'node:util';
import type { AnyMove, Seat } from '@shared/game';
import { Outdated } from '../base/refusal';
import type { Rules } from '../game/rules';
import { branchesOf, passes, stepsTo, type Line, type Position, type Step } from './lines';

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
  stepFrom(previous: Position, move: AnyMove): Step {
    const after = this.rules.play(previous.after, move);
    const known = previous.next.find((step) => isDeepStrictEqual(step.after, after));
    if (known) return known;
    const seat = this.rules.toMove(previous.after) as Seat; // the rules refuse every move of a finished game
    const step = { seat, move, after, previous, depth: previous.depth + 1, next: [] };
    previous.next.push(step);
    return step;
  }

  /** Plays at the cursor: along a line that has this move, or else into a new one. A refused move changes nothing. */
  play(move: AnyMove): void {
    const step = this.stepFrom(this.positionAt(this.at), move);
    // A game that was stopped there must be able to go on.
    const goesOn = (line: Line) => !(line.ending && line.last === step) && passes(line, step);
    const known = [this.visited, ...this.all].find(goesOn);
    if (known) this.visit(known);
    else if (this.canRedo) this.visit(this.addLine(step));
    else this.path.push((this.visited.last = step));
    this.at++;
  }

  addLine(last: Position): Line {
    const line = { id: ++this.lastId, last };
    this.all.push(line);
    return line;
  }

  /** For loading: makes the line that is visited end at `last`. */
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

  /** Back to the previous turn of the player now to move; in a finished game, to the last turn. */
  undo(): void {
    const seat = this.toMove;
    do this.back();
    while (this.canUndo && seat !== null && this.toMove !== seat);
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

  /** Derived from the moves in effect, so that undo cannot leave a line behind. */
  log(): object[] {
    const { report } = this.rules;
    const lines = this.path.slice(0, this.at).flatMap((step) => {
      const events = this.events.get(step) ?? report.events(step.previous.after, step.move, step.after);
      this.events.set(step, events);
      return events;
    });
    return [...report.opening(this.start.after), ...lines];
  }

  private visit(line: Line): void {
    if (line !== this.visited) this.path = stepsTo(line.last);
    this.visited = line;
  }

  private isIdle(): boolean {
    return this.rules.idleMove(this.state) !== null;
  }
}
