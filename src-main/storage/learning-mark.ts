// The key of a record that marks a lesson or a puzzle.
import { LearningMark } from '@shared/learning';
import { Refusal } from '../engine/refusal';
import { validate } from '../engine/validate';
import type { Game } from '../table/game';

type Marked = Game['header'] & { learning?: unknown };

/** A malformed mark counts as none. */
export function markOf({ header }: Game): LearningMark | null {
  const { learning } = header as Marked;
  try {
    return learning === undefined ? null : validate(LearningMark, learning);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function removeMark({ header }: Game): void {
  delete (header as Marked).learning;
}
