import { faraway } from './faraway';
import { labyrinth } from './labyrinth';
import type { Subject } from './subject';

export const SUBJECTS: Record<string, Subject> = { faraway, labyrinth };
