import { farawayLesson } from '../games/faraway/learning/lesson';
import { labyrinthLesson } from '../games/labyrinth/learning/lesson';
import type { Lesson } from './lesson-guide';

/** By game. */
export const LESSONS = new Map<string, Lesson>([
  ['faraway', farawayLesson],
  ['labyrinth', labyrinthLesson],
]);
