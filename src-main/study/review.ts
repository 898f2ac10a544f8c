// Compares each move of a game with the best one: all of them quickly, and then those that are worth more time.
import type { MoveReview } from '@shared/analysis';
import { MAX_THINK_MS } from '@shared/pace';
import { moduleOf } from '../games/lookup';
import type { Line } from '../match/lines';
import type { Match } from '../match/match';
import type { Analyst } from './analyst';
import { costOf } from './cost';
import { canBeProved, judge, type PlayedTurn, type Setting } from './judge';

export interface ReviewOptions {
  /** The most for one move. */
  thinkMs?: number;
  signal: AbortSignal;
  /** `index` is the place in `turns`. A move may come again, with more proved or a surer estimate. */
  onMove(index: number, review: MoveReview): void;
  onProgress(share: number): void;
}

/** For a first verdict on all moves together. */
const FIRST_VERDICTS_MS = 2800;
const QUICK_MS = 250;
/** A search now and then misjudges one move by far, so the moves that only seem costly get another. */
const SECOND_OPINIONS = { most: 40, ms: 750 };
/** With more time, the lines are likelier to show what the estimates say. */
const FOR_A_REASON = { most: 8, ms: 2000 };

export function settingOf({ rules, names }: Match, { last }: Line): Setting {
  return { rules, names, end: rules.result(last.after) ? last.after : null };
}

/** 0 when nothing is left to prove. `gaveUpWin` outweighs all else. */
const openQuestions = ({ played, best, runnerUp, gaveUpWin, why }: MoveReview): number =>
  [played, best].reduce(
    (open, { proven, isOpen, isLeadForced }) =>
      open + (proven === null ? 4 : 2 * Number(proven === 'none' && !isOpen)) + Number(!isLeadForced),
    (gaveUpWin === null ? 12 : 0) +
      Number(runnerUp?.isLeadForced === false) / 2 +
      Number(why !== null && !best.line) / 2,
  );

/** Rejects as `Analyst.rate` does. What `onMove` has had by then stands. */
export async function reviewMoves(
  analyst: Analyst,
  setting: Setting,
  turns: PlayedTurn[],
  { thinkMs = MAX_THINK_MS, signal, onMove, onProgress }: ReviewOptions,
): Promise<void> {
  const { rules } = setting;
  const { coach } = moduleOf(rules.id);
  const reviews: MoveReview[] = [];
  let progress = 0;
  const isProvable = (index: number) => canBeProved(rules, turns[index].before);
  const isUnsettled = (index: number) => isProvable(index) && openQuestions(reviews[index]) > 0;

  /** Moves the progress on by this `share` of what is left. */
  async function pass(indices: number[], ms: number, share: number): Promise<void> {
    const from = progress;
    for (const [done, index] of indices.entries()) {
      const { before, move } = turns[index];
      const ratings = await analyst.rate(rules, before, { thinkMs: Math.min(ms, thinkMs), signal, move });
      const review = judge(setting, turns[index], ratings);
      // The table of proofs can lose an entry, and another look must not take back a proof.
      const knowsLess = reviews[index] && isProvable(index) && openQuestions(review) > openQuestions(reviews[index]);
      if (!knowsLess) onMove(index, (reviews[index] = review));
      onProgress((progress = from + ((1 - from) * share * (done + 1)) / indices.length));
    }
  }

  // The proofs of a later move are parts of those of an earlier one.
  const latestFirst = [...turns.keys()].reverse();
  const firstMs = Math.min(QUICK_MS, FIRST_VERDICTS_MS / turns.length);
  await pass(latestFirst, firstMs, 0.2);
  const estimated = latestFirst.filter((index) => !isProvable(index));
  const estimatedShare = estimated.length / turns.length;
  if (Math.min(QUICK_MS, thinkMs) > firstMs) await pass(estimated, QUICK_MS, 0.6 * estimatedShare);
  if (thinkMs > QUICK_MS) {
    const suspects = estimated
      .filter((index) => reviews[index].why)
      .sort((a, b) => costOf(reviews[b], coach) - costOf(reviews[a], coach));
    await pass(suspects.slice(0, SECOND_OPINIONS.most), SECOND_OPINIONS.ms, 0.7 * estimatedShare);
    const unexplained = suspects.filter((index) => reviews[index].why?.key === 'study.why.estimate');
    await pass(unexplained.slice(0, FOR_A_REASON.most), FOR_A_REASON.ms, estimatedShare);
  }
  if (thinkMs > firstMs) {
    await pass(latestFirst.filter(isUnsettled), thinkMs, 1);
    // The other's forced win, proved since at an earlier move, may settle what ran out of time.
    await pass(latestFirst.filter(isUnsettled), QUICK_MS, 1);
  }
  onProgress(1);
}
