import { has } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import type { Coach } from '../../../contract/coach';
import { leadOf, result } from '../rules/scoring';
import type { State } from '../rules/state';
import { IDEAS } from './facts';
import { reasonFor } from './reason';

const OPEN = { advanced: false };
const CLOSED = { ...OPEN, variants: ['closed'] };
const TABLES = [
  { players: 2, options: CLOSED },
  { players: 3, options: CLOSED },
  { players: 3, options: OPEN },
];

export const coach: Coach<Faraway, State> = {
  costlyLead: 4,
  finalLead: (state, seat) => (state.phase === 'over' ? leadOf(state, seat) : null),
  finalScores: (end) => result(end)?.scores ?? [],
  // The first took the others' hidden hands for worse than they are.
  oldestMethod: (start) => (has(start, 'closed') ? 2 : 1),
  roundsShown: Infinity,
  ideas: IDEAS,
  needsEvidence: true,
  reasonFor,
  practiceTables: (idea) => (idea === 'tieBreak' ? [] : TABLES),
};
