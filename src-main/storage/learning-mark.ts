// The key of a record that marks a lesson, a puzzle or the deal of the day.
import { LearningMark } from '@shared/learning';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { LoadedGame } from '../table/loaded-game';

type Marked = LoadedGame['header'] & { learning?: unknown };

/** The record's own object, so that a change to it is saved. A malformed mark counts as none. */
export function storedMarkOf({ header }: LoadedGame): LearningMark | null {
  const { learning } = header as Marked;
  const mark = learning === undefined ? null : attempt(() => validate(LearningMark, learning));
  return mark instanceof Refusal ? null : mark;
}

/** The same, while it is in force. */
export function markOf(game: LoadedGame): LearningMark | null {
  const mark = storedMarkOf(game);
  return mark?.kind === 'puzzle' && mark.isLeft ? null : mark;
}

/** The deal of the day keeps its own, or it could be tried again. */
export function removeMark(game: LoadedGame): void {
  const mark = storedMarkOf(game);
  if (mark?.kind === 'puzzle' && mark.outcome) mark.isLeft = true;
  else if (mark?.kind !== 'daily') delete (game.header as Marked).learning;
}
