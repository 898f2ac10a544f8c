import type { CardScore } from '@shared/games/faraway/types';

/** The worked example of the rules page: four regions, then two sanctuaries. A test holds it to the engine. */
export const EXAMPLE: Omit<CardScore, 'counted'>[] = [
  { card: 43, fame: 6, times: 3, unmet: [] },
  { card: 48, fame: 12, times: 1, unmet: [] },
  { card: 13, fame: 2, times: 1, unmet: [] },
  { card: 27, fame: 0, times: 0, unmet: [] },
  { card: 79, fame: 0, times: 0, unmet: [] },
  { card: 105, fame: 2, times: 2, unmet: [] },
];
