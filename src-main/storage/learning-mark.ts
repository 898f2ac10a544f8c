// The key of a record that marks a lesson or a puzzle.
import { LearningMark } from '@shared/learning';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { LoadedGame } from '../table/loaded-game';

type Marked = LoadedGame['header'] & { learning?: unknown };

/** A malformed mark counts as none. */
export function markOf({ header }: LoadedGame): LearningMark | null {
  const { learning } = header as Marked;
  const mark = learning === undefined ? null : attempt(() => validate(LearningMark, learning));
  return mark instanceof Refusal ? null : mark;
}

export function removeMark({ header }: LoadedGame): void {
  delete (header as Marked).learning;
}
