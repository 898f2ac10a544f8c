// Rates the moves of a turn, for a hint or a review.
import type { Faraway, FarawayMove, FarawayView } from '@shared/games/faraway/types';
import { HINTS, type Answer, type Candidate } from '../../../../game/bot';
import { checkLegal, readMove } from '../../rules/moves';
import { enoughPlayOuts, partOf, type Problem } from '../master/problem';
import { isOver } from '../master/search';
import { estimate, type Estimates, type Inquiry } from './estimates';
import { ratingsOf } from './ratings';
import { Verdicts } from './verdicts';

/** The first estimate, which also orders the proofs. */
const GLANCE = { mostMs: 60, playOuts: 24_000 };
/** Each estimate takes this many times as long as the one before. */
const GROWTH = 5;
/** What is kept back from the proofs, for a better estimate of what they leave open. */
const RESERVE = { share: 0.2, mostMs: 300 };
/** Below this chance, the other's forced win is tried first. */
const LOOKS_LOST = 0.35;
const LOOK_UP_MS = 20;

function keyOf(input: FarawayMove): string {
  const move = readMove(input);
  return JSON.stringify(move.type === 'keep' ? move.cards.toSorted() : move);
}

function inquiryOf(problem: Problem, { willReshuffle }: FarawayView, move?: FarawayMove): Inquiry {
  if (!move) return { ...problem, willReshuffle };
  checkLegal(problem.state, readMove(move));
  const listed = problem.legal.find((other) => keyOf(other) === keyOf(move));
  return { ...problem, willReshuffle, asked: listed ?? move, legal: listed ? problem.legal : [...problem.legal, move] };
}

class Analysis {
  private readonly verdicts: Verdicts;

  constructor(
    private readonly inquiry: Inquiry,
    private estimates: Estimates,
  ) {
    const { limit } = inquiry;
    const reserve = partOf(limit, RESERVE.share, RESERVE.mostMs).until - performance.now();
    this.verdicts = new Verdicts(inquiry, { ...limit, until: limit.until - reserve });
  }

  get ratings(): Candidate<Faraway>[] {
    return ratingsOf(this.inquiry, this.estimates, this.verdicts);
  }

  /** The moves that were asked about. */
  private get wanted(): Candidate<Faraway>[] {
    const { asked } = this.inquiry;
    if (!asked) return this.ratings.slice(0, HINTS);
    const ratings = this.ratings;
    return ratings.filter(({ move }, place) => move === asked || (place === 0 && !this.verdicts.wins.get(asked)));
  }

  /** A review gets every move, to show that none of them wins. */
  tell(): void {
    this.inquiry.suggest(this.inquiry.asked ? this.ratings : this.wanted);
  }

  async prove(): Promise<void> {
    const { verdicts, inquiry, estimates } = this;
    // Even in a position that looks good, the table may hold the other's proof from a neighbouring move.
    const looksLost = Math.max(...estimates.chances.values()) < LOOKS_LOST;
    await verdicts.tryAllLost(looksLost ? partOf(verdicts.limit, 0.7) : partOf(verdicts.limit, 0.1, LOOK_UP_MS));
    for (const move of new Set([inquiry.asked ?? [], ...estimates.chances.keys()].flat())) {
      const wins = await verdicts.tryWin(move);
      this.tell();
      if (wins) break;
    }
    // A verdict can lift another move among the wanted ones.
    for (let next; (next = this.wanted.find(({ move }) => !verdicts.isTried(move))); this.tell()) {
      if (verdicts.wins.has(next.move)) await verdicts.tryLoss(next.move, estimates.sampled);
      else await verdicts.tryWin(next.move);
    }
  }

  async refine(): Promise<void> {
    const { inquiry } = this;
    const { limit, state, asked } = inquiry;
    // Next to a proof, an estimate has little left to say.
    if (this.wanted.every(({ proven }) => proven)) return;
    const most = enoughPlayOuts(state);
    for (let ms = GLANCE.mostMs * GROWTH, isLast = false; !isLast && !isOver(limit); ms *= GROWTH) {
      const began = performance.now();
      // Nobody watches a review improve, and a step must leave the next one more time than it had itself.
      isLast = asked !== undefined || limit.until - began < 3 * ms;
      const estimates = await estimate(inquiry, isLast ? limit : partOf(limit, 1, ms), most);
      if (limit.signal.aborted) return;
      this.estimates = estimates;
      this.tell();
      // It had all its play-outs.
      isLast ||= performance.now() - began < ms / 2;
    }
  }
}

export async function analyseTurn(problem: Problem, view: FarawayView, move?: FarawayMove): Promise<Answer<Faraway>> {
  const inquiry = inquiryOf(problem, view, move);
  const canProve = view.players.length === 2 && !view.dialect && !view.willReshuffle;
  const glance = await estimate(inquiry, partOf(problem.limit, 0.15, GLANCE.mostMs), GLANCE.playOuts);
  const analysis = new Analysis(inquiry, glance);
  analysis.tell();
  if (canProve) await analysis.prove();
  await analysis.refine();

  const { ratings } = analysis;
  const [best] = ratings;
  if (best.proven === 'win') return { move: best.move, proven: 'win' };
  return { move: best.move, proven: ratings.every(({ proven }) => proven) ? 'none' : undefined };
}
