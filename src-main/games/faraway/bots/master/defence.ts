// A two-player collect turn with no forced win for us: leave the other none, or else set a trap.
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { Candidate } from '../../../../contract/bot';
import { legal as legalMoves } from '../../rules/moves';
import { Margins } from './margins';
import { plausible } from './matrix-game';
import { after, candidatesOf, choosingFirst, partOf, type Problem } from './problem';
import { MOST_FOR_FAME_MS } from './proofs';
import { sample, type Sampled } from './sampled';
import { isOver, type Limit } from './search';

export const TRAPS_TRIED = 4;
/** About what an ordinary search sees of a position. */
const RIVAL_PLAY_OUTS = 200;
const LEAST_LIKELIHOOD = 0.03;
/** Hopes that differ by less count as equal. */
const EQUAL_HOPE = 0.05;

/** Tries the moves from the best down, until one leaves the other no forced win. Returns those that do. */
export async function losingMoves(
  { search, state, seat }: Problem,
  { moves }: Sampled,
  limit: Limit,
): Promise<Set<FarawayMove>> {
  const losing = new Set<FarawayMove>();
  for (const { move } of moves) {
    if (!(await search.prove(after(state, seat, move), 1 - seat, limit))) break;
    losing.add(move);
  }
  return losing;
}

/** How likely a player without proofs is to answer this move with one that gives the forced win away. */
async function trapChance({ search, state, seat }: Problem, move: FarawayMove, limit: Limit): Promise<number> {
  const rival = 1 - seat;
  const next = choosingFirst(after(state, seat, move), rival);
  if (next.phase === 'over' || isOver(limit)) return 0;
  const question = { search, state: next, seat: rival, legal: legalMoves(next) };
  const { moves } = await sample(question, partOf(limit, 0.2), { playOuts: RIVAL_PLAY_OUTS });
  const likelihoods = plausible(moves.map(({ lead }) => lead));
  let chance = 0;
  for (const [i, reply] of moves.entries()) {
    if (likelihoods[i] < LEAST_LIKELIHOOD) continue;
    if ((await search.prove(after(next, rival, reply.move), rival, limit)) === false) chance += likelihoods[i];
  }
  return chance;
}

/** Of the moves of a lost game that have the best hope of a slip by the other, the one that keeps the loss smallest. */
export function smallestLoss(
  problem: Problem,
  hopes: Map<FarawayMove, number>,
  { moves }: Sampled,
): Promise<FarawayMove> {
  const most = Math.max(...hopes.values());
  const equals = moves.filter(({ move }) => (hopes.get(move) ?? -1) >= most - EQUAL_HOPE);
  if (equals.length === 1) return Promise.resolve(equals[0].move);
  const limit = partOf(problem.limit, 1, MOST_FOR_FAME_MS);
  return new Margins(problem).greatest(
    equals.map(({ move }) => move),
    Math.min(0, equals[0].lead),
    limit,
  );
}

/** Our moves, the one to play first. */
export async function chooseCollect(
  problem: Problem,
  losing: Set<FarawayMove>,
  sampled: Sampled,
): Promise<Candidate<Faraway>[]> {
  const candidates = candidatesOf(sampled);
  const lost = candidates.filter(({ move }) => losing.has(move));
  if (lost.length === candidates.length) {
    const hopes = new Map<FarawayMove, number>();
    const forTraps = partOf(problem.limit, 0.6);
    for (const { move, winChance } of lost.slice(0, TRAPS_TRIED))
      hopes.set(move, winChance + (await trapChance(problem, move, forTraps)));
    const trap = await smallestLoss(problem, hopes, sampled);
    lost.sort((a, b) => Number(b.move === trap) - Number(a.move === trap));
  }
  return [
    ...candidates.filter(({ move }) => !losing.has(move)),
    ...lost.map(({ move }) => ({ move, winChance: 0, exact: true })),
  ];
}
