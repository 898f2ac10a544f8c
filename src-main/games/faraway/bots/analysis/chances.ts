// The chances and leads that an analysis shows. They are fitted to arena games, and steer no play.
import { ROUNDS } from '@shared/games/faraway/cards';
import { logistic, withDoubt } from '../../../../contract/odds';
import type { State } from '../../rules/state';

/** Log odds for each unit of the sampler's reward, in the first round and in the last. */
const SLOPES = { duel: { first: 11, last: 60 }, crowd: { first: 3.6, last: 60 } };
/** While a lead says little, more rivals mean a smaller chance. */
const CROWDING = 0.4;

/** The sampler's mean reward as a chance to win. */
export function calibratedChance(value: number, { round, players }: State): number {
  const { first, last } = players.length === 2 ? SLOPES.duel : SLOPES.crowd;
  const progress = (round - 1) / (ROUNDS - 1);
  const crowding = CROWDING * Math.log(players.length - 1) * (1 - progress);
  return withDoubt(logistic((value - 0.5) * first * (last / first) ** progress - crowding));
}

/** Among three or more: the share of a lead in round 1 that lasts, and the mean lead, which falls with more rivals. */
const CROWD = { lasting: 0.33, par: -3.5, parGrowth: 0.6 };

/** The sampler's mean lead as one to expect. Early play-outs end twice as far apart as good players do. */
export function calibratedLead(lead: number, { round, players }: State): number {
  if (players.length === 2) return lead;
  const progress = (round - 1) / (ROUNDS - 1);
  const par = CROWD.par * (players.length - 1) ** CROWD.parGrowth;
  return par + (lead - par * (2 - progress)) * (CROWD.lasting + (1 - CROWD.lasting) * progress);
}

/** Where neither player wins by force, the game hangs on guessing a hidden card, whatever the sampler thinks. */
export const MOST_WITHOUT_WIN = 0.7;

export const openChance = (estimate: number): number => 0.5 + (2 * estimate - 1) * (MOST_WITHOUT_WIN - 0.5);

/** We have no forced win, and the other may have one. Most positions have one for somebody. */
export const doubtfulChance = (estimate: number): number => withDoubt(0.4 * estimate);
