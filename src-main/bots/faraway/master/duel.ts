// A turn of the two-player game: a proof if there is one, and else the best play without.
import type { Faraway } from '@shared/games/faraway';
import type { Answer } from '../../bot';
import { chooseCollect, losingMoves } from './defence';
import { chooseCard, solveCells } from './hidden-choice';
import { after, candidatesOf, enoughPlayOuts, partOf, type Problem } from './problem';
import { claimWin, findWin } from './proofs';
import type { Limit } from './search';

/** Play-outs that order the moves for the proofs of round 1. Each later round gets a quarter. */
const ORDERING_PLAY_OUTS = 24_000;
/** What is kept back from the proofs for a last estimate. */
const RESERVE = { share: 0.35, mostMs: 120 };

export async function playDuel(problem: Problem): Promise<Answer<Faraway>> {
  const { search, state, seat, legal, limit, suggest } = problem;
  const won = legal.find((move) => search.known(after(state, seat, move), seat));
  if (won) return claimWin(problem, won);

  const reserve = partOf(limit, RESERVE.share, RESERVE.mostMs).until - performance.now();
  const proving: Limit = { ...limit, until: limit.until - reserve };
  const glance = await search.sample(
    state,
    seat,
    legal,
    partOf(limit, 0.25),
    500 + ORDERING_PLAY_OUTS / 4 ** (state.round - 1),
  );
  suggest(candidatesOf(glance, state));

  const win = await findWin(
    problem,
    glance.moves.map(({ move }) => move),
    proving,
  );
  if (win !== 'none' && win !== null) return claimWin(problem, win);

  const estimate = (share: number) => search.sample(state, seat, legal, partOf(limit, share), enoughPlayOuts(state));
  // A search that was cut short knows less than the glance.
  const better = (sampled: typeof glance) => (sampled.moves[0].visits > glance.moves[0].visits ? sampled : glance);
  let candidates;
  if (state.phase === 'explore') {
    const cells = await solveCells(problem, glance, proving);
    candidates = chooseCard(problem, cells, better(await estimate(1)));
  } else {
    const losing = await losingMoves(problem, glance, proving);
    candidates = await chooseCollect(problem, losing, better(await estimate(losing.size === legal.length ? 0.3 : 1)));
  }
  suggest(candidates);
  return { move: candidates[0].move, proven: win ?? undefined };
}
