import type { Faraway } from '@shared/games/faraway/types';
import type { Coach } from '../../../game/coach';
import { result } from '../rules/scoring';
import type { State } from '../rules/state';
import { why } from './why';

export const coach: Coach<Faraway, State> = {
  costlyLead: 4,
  finalLead(state, seat) {
    const scores = result(state)?.scores;
    return scores ? scores[seat] - Math.max(...scores.toSpliced(seat, 1)) : null;
  },
  roundsShown: Infinity,
  why,
};
