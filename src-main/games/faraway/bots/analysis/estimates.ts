// Each move's chance and lead by sampling alone.
import type { FarawayMove } from '@shared/games/faraway/types';
import { HINTS } from '../../../../contract/bot';
import type { Problem } from '../master/problem';
import { sample, type Sampled } from '../master/sampled';
import type { Limit } from '../master/search';

export interface Inquiry extends Problem {
  /** The move under review, which is one of `legal`. */
  asked?: FarawayMove;
}

/** How many of the best moves a review compares with the one played. */
const CONTENDERS = 2;

export const estimate = (
  inquiry: Inquiry,
  limit: Limit,
  playOuts: number,
  onProgress?: (sampled: Sampled) => void,
): Promise<Sampled> =>
  sample(inquiry, limit, { playOuts, onProgress, asked: inquiry.asked, rated: inquiry.asked ? CONTENDERS : HINTS });
