// Forced wins in fresh deals: how many are proved in each round, how fast, and what the second core adds.
import { join } from 'node:path';
import { MAX_THINK_MS } from '@shared/pace';
import { freshRandom } from '../../src-main/base/entropy';
import { range, sum } from '../../src-main/base/lists';
import { textTable } from '../../src-main/base/text-table';
import { casualMove } from '../../src-main/games/faraway/bots/casual';
import { choosingFirst } from '../../src-main/games/faraway/bots/master/problem';
import { Search } from '../../src-main/games/faraway/bots/master/search';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import type { State } from '../../src-main/games/faraway/rules/state';
import { ROOT } from '../drive/launch';
import { median, ms } from './statistics';

interface Settled {
  verdict: boolean | null;
  time: number;
}

const DEALS = 12;
const random = freshRandom();

/** The start of a round, reached by `casual` on both sides. */
function startOf(round: number): State {
  let state = faraway.start(faraway.deal(2, { advanced: false }, random), 2);
  while (state.round < round)
    state = faraway.play(state, casualMove(faraway.view(state, null), faraway.legal(state), random));
  return state;
}

/** Asks about the likelier winner first, as `master` does for itself. */
async function settle(search: Search, state: State): Promise<Settled> {
  search.kernel.forget();
  const began = performance.now();
  const limit = { until: began + MAX_THINK_MS, signal: new AbortController().signal };
  const mine = choosingFirst(state, 0);
  const { moves } = await search.sample(mine, 0, faraway.legal(mine), limit, 500 + 24_000 / 4 ** (state.round - 1));
  let verdict: boolean | null = false;
  for (const seat of moves[0].value > 0.5 ? [0, 1] : [1, 0]) {
    if (verdict === false) verdict = await search.prove(choosingFirst(state, seat), seat, limit);
  }
  return { verdict, time: performance.now() - began };
}

export async function proofs(): Promise<void> {
  const [one, two] = await Promise.all([1, 2].map((threads) => Search.start(threads, random, join(ROOT, 'out/main'))));
  const rows = [['Round', 'Forced win', 'None', 'Unsettled', 'Median', 'Longest', 'Second core']];
  for (const round of range(4, 1)) {
    const results: (Settled & { alone: Settled })[] = [];
    for (let deal = 0; deal < DEALS; deal++) {
      const state = startOf(round);
      results.push({ ...(await settle(two, state)), alone: await settle(one, state) });
    }
    const times = results.map(({ time }) => time);
    const both = results.filter(({ verdict, alone }) => verdict !== null && alone.verdict !== null);
    const gain = sum(both.map(({ alone }) => alone.time)) / sum(both.map(({ time }) => time));
    const counts = [true, false, null].map((wanted) =>
      String(results.filter(({ verdict }) => verdict === wanted).length),
    );
    rows.push([String(round), ...counts, ms(median(times)), ms(Math.max(...times)), `${gain.toFixed(2)} times`]);
  }
  console.log(textTable(rows).replace(/^/gm, '  '));
  await Promise.all([one.close(), two.close()]);
}
