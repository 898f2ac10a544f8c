import { PUZZLE_ROUNDS } from '@shared/games/faraway/puzzles';
import type { Faraway } from '@shared/games/faraway/types';
import type { Puzzles } from '../../../game/learning';
import type { State } from '../rules/state';
import { Defence } from './defence';
import { makePuzzle } from './make-puzzle';

export const puzzles: Puzzles<Faraway, State> = {
  make: makePuzzle,
  isStart: ({ round }, level) => round === PUZZLE_ROUNDS[level],
  defend: (solver, view, signal) => new Defence(solver, view, signal).move(),
};
