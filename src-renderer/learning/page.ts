import type { GameTypes } from '@shared/game';
import type { LessonStatus } from '@shared/learning';
import type { TableSnapshot } from '@shared/table';

/** A few sentences of a lesson. */
export interface Page {
  text: string;
  /** What to do now; only on a turn's last page. */
  task?: string;
  /** Selectors of the things on the table that it speaks of. */
  points?: string[];
  /** Pictures of the symbols that it names, or of the steps that it asks for. */
  pictures?: string[];
}

/** The pages for the learner's turn, or for the end of the game. There is at least one; in the bot's turn they are not shown. */
export type LessonPages<G extends GameTypes = GameTypes> = (lesson: LessonStatus<G>, table: TableSnapshot<G>) => Page[];
