import { ROUNDS } from '@shared/games/faraway/cards';
import { CARDS_LEFT } from '@shared/games/faraway/puzzles';
import type { Faraway } from '@shared/games/faraway/types';
import type { Puzzles, Theme } from '../../../contract/learning';
import { rules } from '../rules';
import type { State } from '../rules/state';
import { fromView } from '../rules/view';
import { Defence } from './defence';
import { hasHiddenLead, makePuzzle } from './make-puzzle';
import { choosingFirst } from '../bots/master/problem';

const win: Theme<Faraway, State> = {
  make: makePuzzle,
  isStart: ({ round, players }, level) => round === ROUNDS - CARDS_LEFT[level] && players.length === 2,
  length: () => Infinity,
  holding: ({ solver, state, signal }, move) => solver.winAmong(state, move ? [move] : rules.legal(state), signal),
  defend: (solver, view, signal) => new Defence(solver, view, signal).move(),
  defender: 'master',
};

const lead: Theme<Faraway, State> = {
  ...win,
  make: (solver, level, random, signal) => makePuzzle(solver, level, random, signal, hasHiddenLead),
  async holding({ solver, state, goal = 0, signal }, move) {
    const best = await solver.lead(state, signal, move);
    return best.lead >= goal ? best.move : null;
  },
  defend: async (solver, view, signal) =>
    (await solver.lead(choosingFirst(fromView(view), view.toMove ?? 0), signal)).move,
};

export const puzzles: Puzzles<Faraway, State> = { win, lead };
