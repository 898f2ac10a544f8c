// The levels between `casual` and `master`. Both have its evaluator, and their constants set how strong they are.
import type { Faraway } from '@shared/games/faraway/types';
import { bestOf } from '../../../base/lists';
import type { Bot, BotOptions } from '../../../contract/bot';
import { Knowledge } from './knowledge';
import { callsFor } from './master/calls';
import { Kernel } from './master/kernel';
import { glanceAt } from './master/openings';
import { sample } from './master/sampled';
import { Search } from './master/search';

/** To `regular`, each move seems better or worse by up to this much fame. */
const BLUR = 5;
const EXPERTS_PLAY_OUTS = 120;

/** It is done in a few milliseconds, and plays alike on every machine only if nothing cuts it short. */
const UNHURRIED = { until: Infinity, signal: new AbortController().signal };

/** Does not search. */
export function regularBot({ random }: BotOptions): Bot<Faraway> {
  const kernel = Kernel.learnt(import.meta.dirname, 1);
  const calls = callsFor(kernel, 0);
  const knowledge = new Knowledge(random);
  return {
    think({ view, seat, legal }) {
      const fames = glanceAt({ kernel, calls }, knowledge.stateOf(view, seat), seat, legal);
      return {
        move: bestOf(legal, (move) => fames[legal.indexOf(move)] + BLUR * (random.fraction() - random.fraction())),
      };
    },
  };
}

/** Searches as `master` does, but for a few play-outs, and proves nothing. */
export async function expertBot({ random }: BotOptions): Promise<Bot<Faraway>> {
  const search = await Search.start(1, random);
  const knowledge = new Knowledge(random);
  return {
    async think({ view, seat, legal }) {
      const question = { search, state: knowledge.stateOf(view, seat), seat, legal };
      const { moves } = await sample(question, UNHURRIED, { playOuts: EXPERTS_PLAY_OUTS });
      return { move: moves[0].move };
    },
  };
}
