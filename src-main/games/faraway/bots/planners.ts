// The levels between `casual` and `master`: its sampler, on one thread and for a fixed number of play-outs.
import { join } from 'node:path';
import { has } from '@shared/games/faraway/cards';
import type { Faraway } from '@shared/games/faraway/types';
import type { Bot, BotOptions } from '../../../contract/bot';
import { fromView } from '../rules/view';
import { casualMove } from './casual';
import { DraftMemory, guessFrom } from './guess';
import { callsFor, Kernel } from './master/kernel';
import { loadSampling } from './master/sampled';

const TREE_BYTES = 4 << 20;

const PLAY_OUTS = { regular: 100, expert: 1000 };

/** `folder` holds the built kernel. */
export function plannerBot(
  level: keyof typeof PLAY_OUTS,
  { random }: BotOptions,
  folder = import.meta.dirname,
): Bot<Faraway> {
  const kernel = new Kernel(join(folder, 'faraway.wasm'), 1);
  const calls = callsFor(kernel, 0);
  const drafts = new DraftMemory();
  calls.takeTree(0, TREE_BYTES);
  return {
    think({ view, seat, legal }) {
      if (view.phase === 'keep') return { move: casualMove(view, legal, random) };
      const state = has(view, 'closed') ? guessFrom(view, random, drafts.update(view)) : fromView(view);
      const read = loadSampling(kernel, state, seat, legal);
      calls.sample(random.below(2 ** 30), PLAY_OUTS[level]);
      return { move: read().moves[0].move };
    },
  };
}
