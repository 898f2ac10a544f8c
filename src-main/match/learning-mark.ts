// The mark that makes a match a lesson, a puzzle or the deal of the day.
import type { LearningMark } from '@shared/learning';
import type { Match } from './match';

/** The mark while it is in force. A puzzle that was left keeps one only for its outcome. */
export const markOf = ({ learning }: Match): LearningMark | null =>
  learning?.kind === 'puzzle' && learning.isLeft ? null : learning;

/** The deal of the day keeps its own, or it could be tried again. */
export function removeMark(match: Match): void {
  const { learning } = match;
  if (learning?.kind === 'puzzle' && learning.outcome) learning.isLeft = true;
  else if (learning?.kind !== 'daily') match.learning = null;
}
