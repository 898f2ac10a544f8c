// Compares each move of a game with the best one: all of them quickly, and then those that are worth more time.
import type { MoveReview } from '@shared/analysis';
import { MAX_THINK_MS } from '@shared/pace';
import type { Rules } from '../contract/rules';
import { moduleOf } from '../games/lookup';
import type { Analyst } from './analyst';
import { costOf, isMistake } from './cost';
import { Explainer } from './explainer';
import { canBeProved, judge, type PlayedTurn } from './judge';

export interface ReviewOptions {
  /** The most for one move. */
  thinkMs?: number;
  signal: AbortSignal;
  /** `index` is the place in `turns`. A move may come again: with its reason, with more proved, or with a surer estimate. */
  onMove(index: number, review: MoveReview): void;
  onProgress(share: number): void;
}

/** For a first verdict on all moves together. */
const FIRST_VERDICTS_MS = 2800;
const QUICK_MS = 250;
/** A search now and then misjudges one move by far, so the moves that only seem costly get another. */
const SECOND_OPINIONS = { most: 40, ms: 750 };

/** 0 when nothing is left to prove. `gaveUpWin` outweighs all else. */
const openQuestions = ({ played, best, runnerUp, gaveUpWin }: MoveReview, needsLine: boolean): number =>
  [played, best].reduce(
    (open, { proven, isOpen, isLeadForced }) =>
      open + (proven === null ? 4 : 2 * Number(proven === 'none' && !isOpen)) + Number(!isLeadForced),
    (gaveUpWin === null ? 12 : 0) + Number(runnerUp?.isLeadForced === false) / 2 + Number(needsLine && !best.line) / 2,
  );

/** Rejects as `Analyst.rate` does. What `onMove` has had by then stands. */
export async function reviewMoves(
  analyst: Pick<Analyst, 'rate' | 'compare'>,
  { rules, names }: { rules: Rules; names: string[] },
  turns: PlayedTurn[],
  { thinkMs = MAX_THINK_MS, signal, onMove, onProgress }: ReviewOptions,
): Promise<void> {
  const { coach } = moduleOf(rules.id);
  const explainer = new Explainer(analyst, rules, names);
  const reviews: MoveReview[] = [];
  let progress = 0;
  const openIn = (review: MoveReview) => openQuestions(review, isMistake(review, coach));
  const isProvable = (index: number) => canBeProved(rules, turns[index].before);
  const isUnsettled = (index: number) => isProvable(index) && openIn(reviews[index]) > 0;
  const mistakesAmong = (indices: number[]) =>
    indices
      .filter((index) => isMistake(reviews[index], coach))
      .sort((a, b) => costOf(reviews[b], coach) - costOf(reviews[a], coach));

  const verdictOn = async (index: number, ms: number) => {
    const { before, move } = turns[index];
    return judge(
      rules,
      turns[index],
      await analyst.rate(rules, before, { thinkMs: Math.min(ms, thinkMs), signal, move }),
    );
  };
  const explained = async (index: number, review: MoveReview): Promise<MoveReview> =>
    isMistake(review, coach)
      ? { ...review, reason: await explainer.reasonFor(turns[index].before, review, signal) }
      : review;
  const lookingAgain = (ms: number) => async (index: number) => {
    const review = await verdictOn(index, ms);
    // The table of proofs can lose an entry, and another look must not take back a proof.
    return isProvable(index) && openIn(review) > openIn(reviews[index]) ? reviews[index] : explained(index, review);
  };

  /** Moves the progress on by this `share` of what is left. */
  async function pass(indices: number[], share: number, look: (index: number) => Promise<MoveReview>): Promise<void> {
    const from = progress;
    for (const [done, index] of indices.entries()) {
      onMove(index, (reviews[index] = await look(index)));
      onProgress((progress = from + ((1 - from) * share * (done + 1)) / indices.length));
    }
  }

  // The proofs of a later move are parts of those of an earlier one.
  const latestFirst = [...turns.keys()].reverse();
  const firstMs = Math.min(QUICK_MS, FIRST_VERDICTS_MS / turns.length);
  await pass(latestFirst, 0.15, (index) => verdictOn(index, firstMs));
  await pass(mistakesAmong(latestFirst), 0.1, (index) => explained(index, reviews[index]));
  const estimated = latestFirst.filter((index) => !isProvable(index));
  const estimatedShare = estimated.length / turns.length;
  if (Math.min(QUICK_MS, thinkMs) > firstMs) await pass(estimated, 0.6 * estimatedShare, lookingAgain(QUICK_MS));
  if (thinkMs > QUICK_MS)
    await pass(
      mistakesAmong(estimated).slice(0, SECOND_OPINIONS.most),
      estimatedShare,
      lookingAgain(SECOND_OPINIONS.ms),
    );
  if (thinkMs > firstMs) {
    await pass(latestFirst.filter(isUnsettled), 1, lookingAgain(thinkMs));
    // The other's forced win, proved since at an earlier move, may settle what ran out of time.
    await pass(latestFirst.filter(isUnsettled), 1, lookingAgain(QUICK_MS));
  }
  onProgress(1);
}
