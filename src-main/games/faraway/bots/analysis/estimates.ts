// Each move's chance by sampling alone.
import type { FarawayMove } from '@shared/games/faraway/types';
import { without } from '../../../../base/lists';
import { HINTS } from '../../../../game/bot';
import { offer, type State } from '../../rules/state';
import { rankKeeps } from '../master/keep';
import { partOf, type Problem } from '../master/problem';
import { isOver, type Limit, type Sampled } from '../master/search';
import { calibratedChance } from './chances';

export interface Inquiry extends Problem {
  /** The move under review, which is one of `legal`. */
  asked?: FarawayMove;
  willReshuffle: boolean;
}

export interface Estimates {
  /** The best first. */
  chances: Map<FarawayMove, number>;
  /** The search that tried all moves. There is none for a keep. */
  sampled?: Sampled;
}

/** How many of the best collects a review compares with the one played. */
const CONTENDERS = 2;

/** A move that the search gave up early has a noisy chance, which must not put it above those that outlasted it. */
function descending(ranking: [FarawayMove, number][]): Map<FarawayMove, number> {
  let ceiling = 1;
  return new Map(ranking.map(([move, chance]) => [move, (ceiling = Math.min(ceiling, chance))]));
}

function chancesOf({ moves }: Sampled, state: State): Map<FarawayMove, number> {
  return descending(moves.map(({ move, value, visits }) => [move, calibratedChance(visits > 0 ? value : 0, state)]));
}

/** A dialect may let a peer keep a sanctuary that it did not draw. The sampler knows only drawn ones. */
function drawing(state: State, move: FarawayMove): State {
  if (move.type !== 'collect' || move.sanctuary === null || offer(state).includes(move.sanctuary)) return state;
  return { ...state, sanctuaryDeck: [move.sanctuary, ...without(state.sanctuaryDeck, move.sanctuary)] };
}

/** One search neglects all but its favourite, so the moves that will be compared each get a search of their own. */
async function estimateCollects(inquiry: Inquiry, limit: Limit, playOuts: number): Promise<Estimates> {
  const { search, state, seat, legal, asked } = inquiry;
  const drawn = legal.filter((move) => legal.length === 1 || drawing(state, move) === state);
  const sampled = await search.sample(state, seat, drawn, partOf(limit, legal.length > 1 ? 0.4 : 1), playOuts);
  const rough = chancesOf(sampled, state);
  if (legal.length === 1) return { chances: rough, sampled };

  const field = new Set([...rough.keys()].slice(0, asked ? CONTENDERS : HINTS).concat(asked ?? []));
  const fine: [FarawayMove, number][] = [];
  for (const move of field) {
    const share = partOf(limit, 1 / (field.size - fine.length));
    const [{ value }] = (await search.sample(drawing(state, move), seat, [move], share, playOuts / 2)).moves;
    // A search that never got its time knows less than the first.
    const isStarved = isOver(limit) && fine.length < field.size - 1;
    fine.push([move, (isStarved ? rough.get(move) : undefined) ?? calibratedChance(value, state)]);
  }
  const rest = [...rough].filter(([move]) => !field.has(move));
  return { chances: descending([...fine.sort((a, b) => b[1] - a[1]), ...rest]), sampled };
}

export async function estimate(inquiry: Inquiry, limit: Limit, playOuts: number): Promise<Estimates> {
  const { search, state, seat, legal, asked, willReshuffle } = inquiry;
  if (state.phase === 'collect') return estimateCollects(inquiry, limit, playOuts);
  if (state.phase === 'keep') {
    const hands = await rankKeeps({ ...inquiry, suggest() {} }, willReshuffle, limit, {
      curve: calibratedChance,
      asked,
    });
    return { chances: descending(hands.map(({ move, winChance }) => [move, winChance])) };
  }
  // All cards in one search: in a search of one card, the others would learn to answer it as if they saw it.
  const sampled = await search.sample(state, seat, legal, limit, playOuts);
  return { chances: chancesOf(sampled, state), sampled };
}
