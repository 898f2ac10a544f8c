import { dirname } from 'node:path';
import { afterAll } from 'vitest';
import { Random } from '../../src-main/base/random';
import { compareMoves } from '../../src-main/games/faraway/bots/analysis/continuations';
import { Knowledge } from '../../src-main/games/faraway/bots/knowledge';
import { sample } from '../../src-main/games/faraway/bots/master/sampled';
import { Search } from '../../src-main/games/faraway/bots/master/search';
import { CLI } from './files';

const limit = { until: Infinity, signal: new AbortController().signal };

/** Faraway's own search, which counts its play-outs and proves nothing, so that it says the same on every machine. */
export async function startCountingAnalyst() {
  const random = new Random(1);
  const search = await Search.start(1, random, dirname(CLI));
  afterAll(() => search.close());

  function problemOf(rules, whole, seed) {
    const seat = rules.toMove(whole);
    Object.assign(random, new Random(seed));
    const state = new Knowledge(random).stateOf(rules.view(whole, seat), seat);
    return { search, random, state, seat, legal: rules.legal(whole), limit };
  }

  return {
    async rate(rules, state, { move }) {
      const problem = problemOf(rules, state, state.round + state.sanctuaryDeck.length);
      const asked = problem.legal.find((one) => JSON.stringify(one) === JSON.stringify(move));
      const { moves } = await sample(problem, limit, { playOuts: 150, asked, rated: 2 });
      return moves.map(({ chance, ...rest }) => ({ ...rest, winChance: chance, proven: null, isLeadForced: false }));
    },
    compare: async (rules, state, { move, versus }) =>
      compareMoves(problemOf(rules, state, 1), { played: move, best: versus }),
  };
}
