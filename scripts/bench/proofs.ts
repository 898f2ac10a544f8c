// Fresh deals in each round: how fast a forced win and the exact lead are proved, and what the second core adds.
import { join } from 'node:path';
import { MAX_THINK_MS } from '@shared/pace';
import { freshRandom } from '../../src-main/base/entropy';
import { range, sum } from '../../src-main/base/lists';
import { textTable } from '../../src-main/base/text-table';
import { casualMove } from '../../src-main/games/faraway/bots/casual';
import { orderingPlayOuts } from '../../src-main/games/faraway/bots/master/duel';
import { Margins } from '../../src-main/games/faraway/bots/master/margins';
import { solveTurn } from '../../src-main/games/faraway/bots/master/mixes';
import { choosingFirst } from '../../src-main/games/faraway/bots/master/problem';
import { sample, type Sampled } from '../../src-main/games/faraway/bots/master/sampled';
import { isOver, Search, type Limit, type Verdict } from '../../src-main/games/faraway/bots/master/search';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import type { State } from '../../src-main/games/faraway/rules/state';
import { ROOT } from '../drive/places';
import { median, ms } from './statistics';

interface Settled {
  verdict: Verdict;
  time: number;
}

const DEALS = 40;
const random = freshRandom();

/** The start of a round, reached by `casual` on both sides. */
function startOf(round: number): State {
  let state = faraway.start(faraway.deal(2, { advanced: false }, random), 2);
  while (state.round < round)
    state = faraway.play(state, casualMove(faraway.view(state, null), faraway.legal(state), random));
  return state;
}

/** From an empty table and a short sampling, as in a turn of `master`. */
async function timed(
  search: Search,
  state: State,
  ask: (moves: Sampled['moves'], limit: Limit) => Promise<Verdict>,
): Promise<Settled> {
  search.kernel.forget();
  const began = performance.now();
  const limit = { until: began + MAX_THINK_MS, signal: new AbortController().signal };
  const mine = choosingFirst(state, 0);
  const { moves } = await sample({ search, state: mine, seat: 0, legal: faraway.legal(mine) }, limit, {
    playOuts: orderingPlayOuts(state),
  });
  return { verdict: await ask(moves, limit), time: performance.now() - began };
}

/** Asks about the likelier winner first. */
const forcedWin = (search: Search, state: State) =>
  timed(search, state, async (moves, limit) => {
    let verdict: Verdict = false;
    for (const seat of moves[0].chance > 0.5 ? [0, 1] : [1, 0]) {
      if (verdict === false) verdict = await search.prove(choosingFirst(state, seat), seat, limit);
    }
    return verdict;
  });

/** The greatest lead that seat 0 can force, and a move that does. */
const exactLead = (search: Search, state: State) =>
  timed(search, state, async (moves, limit) => {
    await new Margins({ search, state, seat: 0 }).greatest(
      moves.map(({ move }) => move),
      moves[0].lead,
      limit,
    );
    return isOver(limit) ? null : true;
  });

/** What the machine's second core adds just now, to threads that share nothing. A virtual core may be only half of one. */
async function machineGain(one: Search, two: Search): Promise<number> {
  const state = startOf(1);
  const limit = { until: Infinity, signal: new AbortController().signal };
  const times: number[] = [];
  for (const search of [one, two]) {
    const began = performance.now();
    const playOuts = 2000 * search.kernel.samplers;
    await sample({ search, state, seat: 0, legal: faraway.legal(state) }, limit, { playOuts });
    times.push(performance.now() - began);
  }
  return (2 * times[0]) / times[1];
}

/** The geometric mean, since a sum would be that of the two or three longest deals. */
const meanGain = (gains: number[]) => `${Math.exp(sum(gains.map(Math.log)) / gains.length).toFixed(2)} times`;

function figuresOf(results: Settled[]): string[] {
  const times = results.map(({ time }) => time);
  const settled = results.filter(({ verdict }) => verdict !== null).length;
  return [`${settled} of ${results.length}`, ms(median(times)), ms(Math.max(...times))];
}

export async function proofs(): Promise<void> {
  const [one, two] = await Promise.all([1, 2].map((threads) => Search.start(threads, random, join(ROOT, 'out/main'))));
  const rows = [
    ['Round', 'Win settled', 'Median', 'Longest', 'Second core', 'Unshared work', 'Lead settled', 'Median', 'Longest'],
  ];
  for (const round of range(4, 1)) {
    const states = range(DEALS).map(() => startOf(round));
    const [wins, leads]: Settled[][] = [[], []];
    const [gains, possible]: number[][] = [[], []];
    for (const state of states) {
      const [win, alone] = [await forcedWin(two, state), await forcedWin(one, state)];
      wins.push(win);
      possible.push(await machineGain(one, two));
      if (win.verdict !== null && alone.verdict !== null) gains.push(alone.time / win.time);
    }
    for (const state of states) leads.push(await exactLead(two, state));
    rows.push([String(round), ...figuresOf(wins), meanGain(gains), meanGain(possible), ...figuresOf(leads)]);
  }
  console.log(textTable(rows).replace(/^/gm, '  '));
  await Promise.all([one.close(), two.close()]);
}

/** Positions that neither player can force. Early ones take long to find, so there are fewer of them. */
export async function mixes(): Promise<void> {
  const search = await Search.start(2, random, join(ROOT, 'out/main'));
  const rows = [['Round', 'Share of deals', 'Solved', 'Median', 'Longest']];
  for (const round of range(4, 2)) {
    const results: Settled[] = [];
    let deals = 0;
    for (; results.length < (round < 4 ? DEALS / 4 : DEALS); deals++) {
      const state = choosingFirst(startOf(round), 0);
      if ((await forcedWin(search, state)).verdict !== false) continue;
      const problem = { search, state, seat: 0, legal: faraway.legal(state) };
      results.push(await timed(search, state, async (_, limit) => ((await solveTurn(problem, limit)) ? true : null)));
    }
    rows.push([String(round), `${((100 * results.length) / deals).toFixed(1)}%`, ...figuresOf(results)]);
  }
  console.log(textTable(rows).replace(/^/gm, '  '));
  await search.close();
}
