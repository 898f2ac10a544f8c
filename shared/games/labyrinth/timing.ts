// How long each part of a turn takes to show.
import type { LabyrinthEvent } from './types';

const SLIDE_MS = 320;
const STEP_MS = 120;
const LONGEST_WALK_MS = 900;
const FIND_MS = 550;

export const PREVIEW_MS = 200;

/** `events` are those of one turn. */
export function timesOf(events: readonly LabyrinthEvent[]) {
  const steps = (events.find((event) => event.type === 'turn')?.path.length ?? 1) - 1;
  return {
    slide: SLIDE_MS,
    walk: Math.min(LONGEST_WALK_MS, steps * STEP_MS),
    find: events.some(({ type }) => type === 'found') ? FIND_MS : 0,
  };
}
