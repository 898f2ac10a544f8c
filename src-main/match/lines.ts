// A game's moves form a tree. A line is one way through it.
import type { AnyMove, Seat } from '@shared/game';
import type { Ending } from '@shared/record';

export interface Position {
  /** The game's state here. */
  after: unknown;
  /** The number of moves that lead here. */
  readonly depth: number;
  /** The steps from here that are not sealed. */
  readonly next: Step[];
}

export interface Step extends Position {
  readonly seat: Seat;
  readonly move: AnyMove;
  readonly previous: Position;
  /**
   * A sealed step is a face-down choice that no line has revealed yet. Two equal ones stay two steps, since joining
   * them would tell everybody that the same card was chosen again.
   */
  isSealed: boolean;
  /** How long the turn took, where somebody timed it. */
  ms?: number;
}

export interface Line {
  readonly id: number;
  last: Position;
  /** Why the line stops before the rules end it. */
  ending?: Ending | null;
  /** Set once the line is gone from its tree: the line to go to, and how many moves the two share. */
  heir?: { line: Line; shared: number };
}

export const isStep = (position: Position): position is Step => position.depth > 0;

/** The moves that lead to `last`, from after the first position that `isKnown`. */
export function stepsTo(last: Position, isKnown: (position: Position) => boolean = () => false): Step[] {
  const steps: Step[] = [];
  for (let at = last; isStep(at) && !isKnown(at); at = at.previous) steps.push(at);
  return steps.reverse();
}

export const passes = ({ last }: Line, position: Position): boolean =>
  !isStep(position) || stepsTo(last, ({ depth }) => depth < position.depth)[0] === position;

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
