// A turn of the two-player game: a proof if there is one, and else the best play without.
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import { without } from '../../../../base/lists';
import type { Answer, Candidate } from '../../../../contract/bot';
import type { State } from '../../rules/state';
import { chooseCollect, losingMoves, smallestLoss, TRAPS_TRIED } from './defence';
import { chooseCard, isLostChoice, solveCells } from './hidden-choice';
import { ROUNDING } from './matrix-game';
import { solveTurn, valueAmong } from './mixes';
import { after, candidatesOf, choosingFirst, enoughPlayOuts, partOf, type Problem } from './problem';
import { announceWin, findWin, MOST_FOR_FAME_MS, raiseWin } from './proofs';
import { sample, type Sampled } from './sampled';
import type { Limit } from './search';

/** For the order of the proofs, which take less time with each round. */
export const orderingPlayOuts = ({ round }: State): number => 100 + 1200 / 4 ** (round - 1);

/** What is kept back from the proofs for a last estimate. */
const RESERVE = { share: 0.35, mostMs: 120 };

/** With less time, a proof of round 1 comes only where the sampler is right anyway. */
const LEAST_FOR_ROUND_ONE_MS = 400;
/** A move that may still win by force is preferred to one that does not, unless its chance looks this much worse. */
const DOUBT = 0.2;
/** From here, an opponent who searches both rows sees the win. So a lost game is played against one who does not. */
const GAMBLING_ROUND = 5;

/** When time ran out among the proofs: the moves that were not disproved, and look playable. */
function stillHopeful({ search, state, seat, legal }: Problem, glance: Sampled): FarawayMove[] {
  const [best] = candidatesOf(glance);
  const hopeful = candidatesOf(glance)
    .filter(
      ({ move, winChance }) =>
        winChance > best.winChance - DOUBT && search.known(after(state, seat, move), seat) === null,
    )
    .map(({ move }) => move);
  return hopeful.length > 0 && !hopeful.includes(best.move) ? hopeful : legal;
}

export async function playDuel(problem: Problem): Promise<Answer<Faraway>> {
  const { search, state, seat, legal, limit, suggest } = problem;
  const playOuts = orderingPlayOuts(state);
  const raise = (win: FarawayMove, { moves }: Sampled, forFame?: Limit) =>
    raiseWin(
      problem,
      win,
      moves.map(({ move }) => move),
      moves[0].lead,
      forFame,
    );
  const won = legal.find((move) => search.known(after(state, seat, move), seat));
  if (won) {
    announceWin(problem, won);
    const forFame = partOf(limit, 1, MOST_FOR_FAME_MS);
    const glance = await sample(problem, partOf(forFame, 0.25), { playOuts });
    // The sampler's favourite leads by more, if it wins too.
    const [{ move: favourite }] = glance.moves;
    const winsToo = await search.prove(after(state, seat, favourite), seat, partOf(forFame, 0.7));
    if (winsToo && favourite !== won) announceWin(problem, favourite);
    return raise(winsToo ? favourite : won, glance, forFame);
  }

  const reserve = partOf(limit, RESERVE.share, RESERVE.mostMs).until - performance.now();
  const isHurried = state.round === 1 && limit.until - performance.now() < LEAST_FOR_ROUND_ONE_MS;
  const proving: Limit = { ...limit, until: isHurried ? 0 : limit.until - reserve };
  const glance = await sample(problem, partOf(limit, isHurried ? 0.03 : 0.25), { playOuts });
  suggest(candidatesOf(glance));

  const win = await findWin(
    problem,
    glance.moves.map(({ move }) => move),
    proving,
  );
  if (win !== 'none' && win !== null) {
    announceWin(problem, win);
    return raise(win, glance);
  }

  const mixed = win === 'none' && (await playMixed(problem, glance, proving));
  if (mixed) return mixed;

  const candidates = await rankWithoutWin(
    win === null ? { ...problem, legal: stillHopeful(problem, glance) } : problem,
    glance,
    proving,
  );
  suggest(candidates);
  return { move: candidates[0].move, proven: win ?? undefined };
}

/** The exact play where the other cannot force a win either. Null in a lost position, and if time runs out. */
async function playMixed(problem: Problem, glance: Sampled, limit: Limit): Promise<Answer<Faraway> | null> {
  const { search, state, seat, random, suggest } = problem;
  if ((await search.prove(choosingFirst(state, 1 - seat), 1 - seat, limit)) !== false) return null;
  // These proofs are needed either way, so they come before a search that may not end in time. The table keeps them.
  await (state.phase === 'explore' ? solveCells : losingMoves)(problem, glance, limit);
  // Among collects of equal chance, the sampler's order stands.
  const solved = await solveTurn({ ...problem, legal: glance.moves.map(({ move }) => move) }, limit);
  if (!solved) return null;
  const value = valueAmong(solved);
  const isBlind = state.phase === 'explore';
  const place = isBlind
    ? random.weighted(solved.map(({ share = 0 }) => share))
    : solved.findIndex(({ chance }) => chance > value - ROUNDING);
  const ranked = [solved[place], ...solved.toSpliced(place, 1).sort((a, b) => b.chance - a.chance)];
  suggest(ranked.map(({ chance, ...rest }) => ({ ...rest, winChance: chance, exact: true })));
  return { move: ranked[0].move, proven: 'none', ...(isBlind && { value }) };
}

async function rankWithoutWin(problem: Problem, glance: Sampled, proving: Limit): Promise<Candidate<Faraway>[]> {
  const { state, legal, limit } = problem;
  const playOuts = enoughPlayOuts(state);
  const first = { ...glance, moves: glance.moves.filter(({ move }) => legal.includes(move)) };
  async function estimate(share: number): Promise<Sampled> {
    const sampled = await sample(problem, partOf(limit, share), { playOuts, rated: TRAPS_TRIED });
    // A search that was cut short knows less than the glance.
    return sampled.playOuts > first.playOuts ? sampled : first;
  }
  async function gamble(): Promise<Candidate<Faraway>[]> {
    const { moves } = await sample(problem, partOf(limit, 0.7), { playOuts, selfish: true });
    const hopes = new Map(moves.map(({ move, chance }) => [move, chance]));
    const best = await smallestLoss(problem, hopes, first);
    return [best, ...without([...hopes.keys()], best)].map((move) => ({ move, winChance: 0, exact: true }));
  }
  const isLate = state.round >= GAMBLING_ROUND;
  if (state.phase === 'explore') {
    const cells = await solveCells(problem, first, proving);
    const isLost = isLostChoice(cells);
    return isLate && isLost ? gamble() : chooseCard(problem, cells, await estimate(isLost ? 0.4 : 1));
  }
  const losing = await losingMoves(problem, first, proving);
  const isLost = losing.size === legal.length;
  return isLate && isLost ? gamble() : chooseCollect(problem, losing, await estimate(isLost ? 0.3 : 1));
}
