import { has } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import type { Coach } from '../../../contract/coach';
import { leadOf } from '../rules/scoring';
import type { State } from '../rules/state';
import { why } from './why';

export const coach: Coach<Faraway, State> = {
  costlyLead: 4,
  finalLead: (state, seat) => (state.phase === 'over' ? leadOf(state, seat) : null),
  // The first took the others' hidden hands for worse than they are.
  oldestMethod: (start) => (has(start, 'closed') ? 2 : 1),
  roundsShown: Infinity,
  why,
};
