// All moves of a match, as lines that share their beginnings. It has no cursor: each viewer brings its own.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove, Seat } from '@shared/game';
import { Outdated } from '../base/refusal';
import type { Rules } from '../contract/rules';
import { branchesOf, isStep, passes, type Line, type Position, type Step } from './lines';

/** Puts a step, and the sealed ones before it, into the tree. Where the tree has an equal step, that takes its place. */
function unsealed(step: Step): Step {
  if (!step.isSealed) return step;
  const previous = isStep(step.previous) ? unsealed(step.previous) : step.previous;
  const known = previous.next.find(({ after }) => isDeepStrictEqual(after, step.after));
  if (known) return known;
  const open = previous === step.previous ? step : { ...step, previous, next: [] };
  open.isSealed = false;
  previous.next.push(open);
  return open;
}

/** What is already known of a move. */
export interface MoveFacts {
  /** How long the turn took. */
  ms?: number;
  /** The state that it leads to, from a caller who has played it through the rules. */
  after?: unknown;
}

export class Tree {
  readonly start: Position;
  private all: Line[];
  private lastId = 0;
  private events = new WeakMap<Step, object[]>();

  constructor(
    readonly rules: Rules,
    start: unknown,
  ) {
    this.start = { after: start, depth: 0, next: [] };
    this.all = [{ id: 0, last: this.start }];
  }

  /** The main line first. */
  get lines(): readonly Line[] {
    return this.all;
  }

  get main(): Line {
    return this.all[0];
  }

  /** Whether the rules, or something outside them, ended the game on this line. */
  hasEnd({ ending, last }: Line): boolean {
    return Boolean(ending) || this.rules.toMove(last.after) === null;
  }

  /** The step that a move makes from a position, on no line yet if it is new. Refuses an illegal move. */
  stepFrom(previous: Position, move: AnyMove, facts: MoveFacts = {}): Step {
    const { ms, after = this.rules.play(previous.after, move) } = facts;
    const seat = this.rules.toMove(previous.after) as Seat; // the rules refuse every move of a finished game
    const step = { seat, move, after, previous, depth: previous.depth + 1, next: [], isSealed: true, ms };
    return this.rules.chosenSoFar(after) ? step : unsealed(step);
  }

  /** Puts a step that was made from `from` on `line` into a line, and gives that: one that has the step, or a new one. */
  lineThrough(step: Step, line: Line, from: Position): Line {
    // A line that was stopped at this very step has no way on.
    const goesOn = (other: Line) => !(other.ending && other.last === step) && passes(other, step);
    const known = [line, ...this.all].find(goesOn);
    const isAtEnd = from === line.last;
    if (!known) return isAtEnd ? Object.assign(line, { last: step }) : this.addLine(step);
    // The face-down choices of `line` are now revealed, and equal those of `known`: the two are one line.
    if (isAtEnd && isStep(from) && from.isSealed) {
      if (line === this.main) this.promote(known);
      this.drop(line, known, from.depth);
    }
    return known;
  }

  addLine(last: Position, ending?: Line['ending']): Line {
    const line = { id: ++this.lastId, last, ending };
    this.all.push(line);
    return line;
  }

  lineWith(id: number): Line {
    const line = this.all.find((other) => other.id === id);
    if (line) return line;
    throw new Outdated('play.lineGone');
  }

  promote(line: Line): void {
    this.all = [line, ...this.all.filter((other) => other !== line)];
  }

  /** A cursor on it goes to where it branched off. */
  remove(line: Line): void {
    // The window offers it only for a variation, so this one has just been promoted.
    if (line === this.main) throw new Outdated('play.mainLine');
    const others = this.all.filter((other) => other !== line);
    const { parent = 0, from } = branchesOf([...others, line])[others.length];
    this.drop(line, others[parent], from);
  }

  /** Plays all moves again from another start, which they must fit. Lines and steps stay the same objects. */
  restart(start: unknown): void {
    this.start.after = start;
    this.events = new WeakMap();
    for (const step of branchesOf(this.all).flatMap(({ steps }) => steps))
      step.after = this.rules.play(step.previous.after, step.move);
  }

  /** What a move did, as lines of the log. */
  eventsOf(step: Step): object[] {
    const events = this.events.get(step) ?? this.rules.report.events(step.previous.after, step.move, step.after);
    this.events.set(step, events);
    return events;
  }

  private drop(line: Line, heir: Line, shared: number): void {
    this.all = this.all.filter((other) => other !== line);
    line.heir = { line: heir, shared };
  }
}
