import { farawayLesson } from './faraway/lesson';
import { labyrinthLesson } from './labyrinth/lesson';
import type { Lesson } from './lesson';

/** By game. */
export const LESSONS = new Map<string, Lesson>([
  ['faraway', farawayLesson],
  ['labyrinth', labyrinthLesson],
]);
