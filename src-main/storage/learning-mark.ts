// The key of a record that marks a lesson or a puzzle.
import { LearningMark } from '@shared/learning';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { LoadedGame } from '../table/loaded-game';

type Marked = LoadedGame['header'] & { learning?: unknown };

/** A malformed mark counts as none. */
export function markOf({ header }: LoadedGame): LearningMark | null {
  const { learning } = header as Marked;
  try {
    return learning === undefined ? null : validate(LearningMark, learning);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function removeMark({ header }: LoadedGame): void {
  delete (header as Marked).learning;
}
