// What a proof that settles only one side leaves of an estimate.
import { withDoubt } from '../../../../contract/odds';

/** Where neither player wins by force, the game hangs on guessing a hidden card, whatever the sampler thinks. */
export const MOST_WITHOUT_WIN = 0.7;

export const openChance = (estimate: number): number => 0.5 + (2 * estimate - 1) * (MOST_WITHOUT_WIN - 0.5);

/** We have no forced win, and the other may have one. Most positions have one for somebody. */
export const doubtfulChance = (estimate: number): number => withDoubt(0.4 * estimate);
