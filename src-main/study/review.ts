// Compares each move of a game with the best one.
import { isDeepStrictEqual } from 'node:util';
import type { MoveReview, Rating } from '@shared/analysis';
import type { AnyMove, Seat } from '@shared/game';
import { MAX_THINK_MS } from '@shared/pace';
import { Refusal } from '../base/refusal';
import type { Rules } from '../game/rules';
import { moduleOf } from '../games/lookup';
import type { Analyst } from './analyst';
import { costOf, isCostly } from './cost';

export interface PlayedTurn {
  before: unknown;
  move: AnyMove;
}

export interface ReviewOptions {
  /** The most for one move. */
  thinkMs?: number;
  signal: AbortSignal;
  /** `index` is the place in `turns`. A move may come a second time, with more proved or a surer estimate. */
  onMove(index: number, review: MoveReview): void;
  onProgress(share: number): void;
}

const QUICK_MS = 250;
/** A search now and then misjudges one move by far, so the moves that only seem costly get another. */
const SECOND_OPINIONS = { most: 12, ms: 750 };
/** The quick pass's share of the progress. */
const QUICK_SHARE = { withProofs: 0.4, without: 0.85 };

const canBeProved = ({ id }: Rules, state: unknown) => moduleOf(id).proofs?.coversPosition(state) ?? false;

const failsToWin = ({ proven }: Rating) => proven === 'none' || proven === 'loss';

function gaveUpWin(played: Rating, others: Rating[], legalCount: number): boolean | null {
  if (played.proven === 'win' || others.filter(failsToWin).length === legalCount - 1) return false;
  return failsToWin(played) && others.some(({ proven }) => proven === 'win') ? true : null;
}

function reviewOf(rules: Rules, { before, move }: PlayedTurn, ratings: Rating[]): MoveReview {
  // By what they lead to, since a move can be written in several ways.
  const after = rules.play(before, move);
  const rated = ratings.find((rating) => isDeepStrictEqual(rules.play(before, rating.move), after));
  if (!rated) throw new Refusal('bot.playedUnrated');
  const played = { ...rated, move };
  const others = ratings.filter((rating) => rating !== rated);
  return {
    seat: rules.toMove(before) as Seat,
    chosenBefore: rules.chosenSoFar(before),
    played,
    best: ratings[0].winChance > played.winChance ? ratings[0] : played,
    gaveUpWin: canBeProved(rules, before) ? gaveUpWin(played, others, rules.legal(before).length) : null,
  };
}

/** 0 when nothing is left to prove. `gaveUpWin` outweighs all else. */
const openQuestions = ({ played, best, gaveUpWin }: MoveReview): number =>
  [played, best].reduce(
    (open, { proven, isOpen }) => open + (proven === null ? 2 : Number(proven === 'none' && !isOpen)),
    gaveUpWin === null ? 5 : 0,
  );

/** One question about a move, and whether its answer takes the place of the earlier one. */
interface Look {
  index: number;
  ms: number;
  replaces(review: MoveReview): boolean;
}

/** The table of proofs can lose an entry, and a second look must not take back a proof. */
const furtherProofs = (reviews: MoveReview[], indices: number[], ms: number): Look[] =>
  indices
    .filter((index) => openQuestions(reviews[index]) > 0)
    .map((index) => ({
      index,
      ms,
      replaces: (review) => openQuestions(review) <= openQuestions(reviews[index]),
    }));

/** The milder verdict stands, so a move is costly only if both searches find it so. */
const secondOpinions = (reviews: MoveReview[], indices: number[]): Look[] =>
  indices
    .filter((index) => isCostly(reviews[index]))
    .sort((a, b) => costOf(reviews[b]) - costOf(reviews[a]))
    .slice(0, SECOND_OPINIONS.most)
    .map((index) => ({ index, ms: SECOND_OPINIONS.ms, replaces: (review) => costOf(review) < costOf(reviews[index]) }));

/** Rejects as `Analyst.rate` does. What `onMove` has had by then stands. */
export async function reviewMoves(
  analyst: Analyst,
  rules: Rules,
  turns: PlayedTurn[],
  { thinkMs = MAX_THINK_MS, signal, onMove, onProgress }: ReviewOptions,
): Promise<void> {
  const reviews: MoveReview[] = [];
  async function pass(looks: Look[], from: number, to: number): Promise<void> {
    for (const [done, { index, ms, replaces }] of looks.entries()) {
      const { before, move } = turns[index];
      const ratings = await analyst.rate(rules, before, { thinkMs: Math.min(ms, thinkMs), signal, move });
      const review = reviewOf(rules, turns[index], ratings);
      if (replaces(review)) onMove(index, (reviews[index] = review));
      onProgress(from + ((to - from) * (done + 1)) / looks.length);
    }
  }

  // The proofs of a later move are parts of those of an earlier one.
  const latestFirst = [...turns.keys()].reverse();
  const provable = latestFirst.filter((index) => canBeProved(rules, turns[index].before));
  const goesDeeper = thinkMs > QUICK_MS;
  const quickShare = goesDeeper ? QUICK_SHARE[provable.length > 0 ? 'withProofs' : 'without'] : 1;
  await pass(
    latestFirst.map((index) => ({ index, ms: QUICK_MS, replaces: () => true })),
    0,
    quickShare,
  );
  if (goesDeeper) {
    const estimated = latestFirst.filter((index) => !provable.includes(index));
    await pass([...secondOpinions(reviews, estimated), ...furtherProofs(reviews, provable, thinkMs)], quickShare, 1);
    // The other's forced win, proved since at an earlier move, may settle what ran out of time.
    await pass(furtherProofs(reviews, provable, QUICK_MS), 1, 1);
  }
  onProgress(1);
}
