// A game's moves form a tree. A line is one way through it.
import type { AnyMove, Seat } from '@shared/game';
import type { Ending } from '@shared/record';

export interface Position {
  readonly after: unknown;
  /** The number of moves that lead here. */
  readonly depth: number;
  /** The steps from here that are not sealed. */
  readonly next: Step[];
}

export interface Step extends Position {
  readonly seat: Seat;
  readonly move: AnyMove;
  readonly previous: Position;
  /** A blind choice that no line has revealed yet. It stays apart from an equal one, or that would give it away. */
  isSealed: boolean;
  /** How long the turn took, where somebody timed it. */
  ms?: number;
}

export interface Line {
  readonly id: number;
  last: Position;
  /** Why the line stops before the rules end it. */
  ending?: Ending | null;
}

/** The moves that lead to `last`, from after the first position that `isKnown`. */
export function stepsTo(last: Position, isKnown: (position: Position) => boolean = () => false): Step[] {
  const steps: Step[] = [];
  for (let at = last; at.depth > 0 && !isKnown(at); at = (at as Step).previous) steps.push(at as Step);
  return steps.reverse();
}

export const passes = ({ last }: Line, step: Step): boolean =>
  stepsTo(last, ({ depth }) => depth < step.depth)[0] === step;

export interface Branch {
  line: Line;
  /** The index of the earlier line with which it shares its first `from` moves, if it shares any. */
  parent: number | undefined;
  from: number;
  steps: Step[];
}

/** Each line by the moves that no line before it has. */
export function branchesOf(lines: readonly Line[]): Branch[] {
  const owners = new Map<Position, number>();
  return lines.map((line, index) => {
    const steps = stepsTo(line.last, (position) => owners.has(position));
    const fork = steps[0]?.previous ?? line.last;
    for (const step of steps) owners.set(step, index);
    return { line, parent: owners.get(fork), from: fork.depth, steps };
  });
}
