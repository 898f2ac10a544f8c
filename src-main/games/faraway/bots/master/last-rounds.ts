// Rounds 7 and 8 among three or more: every move is followed to the end of the game, with every answer of every player.
import { setImmediate } from 'node:timers/promises';
import type { Seat } from '@shared/game';
import { ROUNDS } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { bestOf, range, sum } from '../../../../base/lists';
import { RANK_SHIFT } from '../../kernel/layout';
import { play } from '../../rules/play';
import type { State } from '../../rules/state';
import { isGuess } from '../guess';
import { choosingFirst, type Problem } from './problem';
import { isOver, type Limit, type Search } from './search';

/** A tenth of a second or so among four, in which no `stop` gets in. */
const MOST_ENDINGS = 20_000;
/** Of fame. A lead of this much is worth three quarters of a win. */
const LEAD_SCALE = 6;
/** Rivals are taken to play a card e times less often for each such step down in its worth. */
const SLOPPINESS = 0.04;
const SWEEPS = 40;

export const isInLastRounds = (state: State): boolean =>
  state.round >= ROUNDS - 1 && !isGuess(state) && !state.ownDecks;

/** For each seat, its lead over the best of the others when all play well. Null if there are too many lines for the time. */
export function leadsFrom(
  { kernel, calls }: Pick<Search, 'kernel' | 'calls'>,
  state: State,
  until = Infinity,
): number[] | null {
  kernel.load(state.phase === 'over' ? { ...state, done: state.players.length } : state, 0);
  if (!calls.foresee(MOST_ENDINGS, until)) return null;
  const ranks = kernel.ranks(state.players.length);
  return ranks.map((rank, seat) => (rank - Math.max(...ranks.toSpliced(seat, 1))) / 2 ** RANK_SHIFT);
}

/** The states are made one at a time: seven players have 2,187 ways to choose their cards. */
async function leadsAfterEach<Way>(
  search: Search,
  ways: Way[],
  stateAfter: (way: Way) => State,
  limit: Limit,
): Promise<number[][] | null> {
  const all: number[][] = [];
  const began = performance.now();
  for (const way of ways) {
    // At this pace it would be far too late, and the time is better left to the sampler.
    const isHopeless =
      all.length > 2 && (performance.now() - began) / all.length > (2 * (limit.until - began)) / ways.length;
    const leads = isHopeless || isOver(limit) ? null : leadsFrom(search, stateAfter(way), limit.until);
    if (!leads) return null;
    all.push(leads);
    await setImmediate(); // lets a `stop` in
  }
  return all;
}

const worthOf = (lead: number) => 0.5 + (0.5 * (lead + Math.sign(lead))) / (LEAD_SCALE + 1 + Math.abs(lead));

/** What each of a seat's cards is worth, once everybody has learned to answer the others' mix of cards. */
function worthsOfCards(choices: number[][], leads: number[][], seat: Seat): number[] {
  let mixes = choices[0].map(() => [1 / 3, 1 / 3, 1 / 3]);
  function worthsFor(player: Seat): number[] {
    const worths = [0, 0, 0];
    choices.forEach((places, i) => {
      const chance = places.reduce((all, place, other) => all * (other === player ? 1 : mixes[other][place]), 1);
      worths[places[player]] += chance * worthOf(leads[i][player]);
    });
    return worths;
  }
  for (const sweep of range(SWEEPS)) {
    mixes = mixes.map((mix, player) => {
      const appeals = worthsFor(player).map((worth) => Math.exp(worth / SLOPPINESS));
      return mix.map((share, place) => share + (appeals[place] / sum(appeals) - share) / (sweep + 2));
    });
  }
  return worthsFor(seat);
}

async function bestCard({ search, state, seat, legal }: Problem, limit: Limit): Promise<FarawayMove | null> {
  const { players } = state;
  const choices = range(3 ** players.length).map((i) => players.map((_, one) => Math.floor(i / 3 ** one) % 3));
  const start = choosingFirst(state, seat);
  const revealed = (places: number[]) =>
    start.order.reduce((now, one) => play(now, { type: 'explore', card: players[one].hand[places[one]] }), start);
  const leads = await leadsAfterEach(search, choices, revealed, limit);
  if (!leads) return null;
  const worths = worthsOfCards(choices, leads, seat);
  return bestOf(legal, (move) => (move.type === 'explore' ? worths[players[seat].hand.indexOf(move.card)] : 0));
}

/** Null if the search does not end in time. Of equal moves, the first in `legal`. */
export async function bestInLastRounds(problem: Problem, limit: Limit): Promise<FarawayMove | null> {
  const { search, state, seat, legal } = problem;
  if (state.phase === 'explore') return bestCard(problem, limit);
  const leads = await leadsAfterEach(search, legal, (move) => play(state, move), limit);
  return leads && bestOf(legal, (move) => leads[legal.indexOf(move)][seat]);
}
