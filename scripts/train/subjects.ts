import { faraway } from './faraway';
import type { Subject } from './subject';

export const SUBJECTS: Record<string, Subject> = { faraway };
