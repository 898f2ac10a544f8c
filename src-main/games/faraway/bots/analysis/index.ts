// Rates the moves of a turn, for a hint or a review.
import type { LineMove } from '@shared/analysis';
import { allowsProofs } from '@shared/games/faraway/dialect';
import type { Faraway, FarawayMove, FarawayView } from '@shared/games/faraway/types';
import { HINTS, type Answer } from '../../../../contract/bot';
import { checkLegal, readMove } from '../../rules/moves';
import { isGuess } from '../guess';
import { enoughPlayOuts, partOf, type Problem } from '../master/problem';
import type { Sampled } from '../master/sampled';
import { isOver, type Limit } from '../master/search';
import { estimate, type Inquiry } from './estimates';
import { lineAfter, typicalLineAfter } from './lines';
import { ratingsOf, type Rated } from './ratings';
import { Verdicts } from './verdicts';

/** The first estimate, which also orders the proofs. */
const GLANCE = { mostMs: 60, playOuts: 1200 };
/** What is kept back from the proofs, for a better estimate of what they leave open. */
const RESERVE = { share: 0.2, mostMs: 300 };
/** Below this chance, the other's forced win is tried first. */
const LOOKS_LOST = 0.35;
const LOOK_UP_MS = 20;
/** The rest is for the leads. */
const SHARE_FOR_MIXES = 0.85;
/** What is kept back for the lines. With less, only those of proved leads are worked out. */
const FOR_LINES = { share: 0.3, mostMs: 600, leastToSampleMs: 150 };

function keyOf(input: FarawayMove): string {
  const move = readMove(input);
  return JSON.stringify(move.type === 'keep' ? move.cards.toSorted() : move);
}

function inquiryOf(problem: Problem, move?: FarawayMove): Inquiry {
  if (!move) return problem;
  checkLegal(problem.state, readMove(move));
  const listed = problem.legal.find((other) => keyOf(other) === keyOf(move));
  return { ...problem, asked: listed ?? move, legal: listed ? problem.legal : [...problem.legal, move] };
}

class Analysis {
  private readonly verdicts: Verdicts;
  private readonly lines = new Map<FarawayMove, LineMove<Faraway>[]>();
  /** The move that is proved to force the greatest lead. */
  private greatest?: FarawayMove;

  constructor(
    private readonly inquiry: Inquiry,
    private estimates: Sampled,
  ) {
    const { limit } = inquiry;
    const reserve = partOf(limit, RESERVE.share, RESERVE.mostMs).until - performance.now();
    this.verdicts = new Verdicts(inquiry, { ...limit, until: limit.until - reserve });
  }

  get ratings(): Rated[] {
    return ratingsOf(this.inquiry, this.estimates, this.verdicts).map((one) => ({
      ...one,
      line: this.lines.get(one.move),
    }));
  }

  /** The moves that were asked about. */
  private get wanted(): Rated[] {
    const { asked } = this.inquiry;
    const ratings = this.ratings;
    if (asked) return ratings.filter(({ move }, place) => move === asked || place === 0);
    const rest = ratings.slice(HINTS - 1);
    return [...ratings.slice(0, HINTS - 1), rest.find(({ move }) => move === this.greatest) ?? rest.slice(0, 1)].flat();
  }

  /** A review gets every move, to show that none of them wins. */
  tell(): void {
    this.inquiry.suggest(this.inquiry.asked ? this.ratings : this.wanted);
  }

  async prove(): Promise<void> {
    const { verdicts, inquiry, estimates } = this;
    // Even in a position that looks good, the table may hold the other's proof from a neighbouring move.
    const looksLost = estimates.moves[0].chance < LOOKS_LOST;
    await verdicts.tryAllLost(looksLost ? partOf(verdicts.limit, 0.7) : partOf(verdicts.limit, 0.1, LOOK_UP_MS));
    for (const move of new Set([inquiry.asked ?? [], ...estimates.moves.map((one) => one.move)].flat())) {
      const wins = await verdicts.tryWin(move);
      this.tell();
      if (wins) break;
    }
    await this.judgeWanted();
    await verdicts.trySolving(partOf(verdicts.limit, SHARE_FOR_MIXES));
    await this.judgeWanted();
    this.tell();
    await this.measure();
  }

  /** A verdict can lift another move among the wanted ones. */
  private async judgeWanted(): Promise<void> {
    const { verdicts, estimates } = this;
    for (let next; (next = this.wanted.find(({ move }) => !verdicts.isTried(move))); this.tell()) {
      if (verdicts.wins.has(next.move)) await verdicts.tryLoss(next.move, estimates);
      else await verdicts.tryWin(next.move);
    }
  }

  /** First the greatest lead of all, and then that of each wanted move. */
  private async measure(): Promise<void> {
    const { margins, limit } = this.verdicts;
    const ratings = this.ratings;
    this.greatest = await margins.greatest(
      ratings.map(({ move }) => move),
      ratings[0].lead,
      limit,
    );
    await this.verdicts.tryWin(this.greatest);
    const measured = new Set<FarawayMove>();
    for (let next; (next = this.wanted.find(({ move }) => !measured.has(move))); this.tell()) {
      measured.add(next.move);
      await margins.of(next.move).settle(next.lead, limit);
      await this.judgeWanted();
    }
    // How good a find the move under review was.
    const [best, ...others] = this.ratings;
    if (best.move !== this.inquiry.asked || others.length === 0) return;
    await margins.greatest(
      others.map(({ move }) => move),
      others[0].lead,
      limit,
    );
    this.tell();
  }

  /** A keep has none, nor has a game whose cards are only guessed. */
  async drawLines(limit: Limit): Promise<void> {
    const { inquiry, verdicts } = this;
    if (inquiry.state.phase === 'keep' || isGuess(inquiry.state)) return;
    const maySample = limit.until > inquiry.limit.until;
    const wanted = this.wanted.filter(
      ({ move, forcedLead }, place) =>
        forcedLead !== undefined || (maySample && (place === 0 || move === inquiry.asked)),
    );
    for (const [done, { move, lead, forcedLead }] of wanted.entries()) {
      const found = await (forcedLead === undefined
        ? typicalLineAfter(inquiry, move, lead, partOf(limit, 1 / (wanted.length - done)))
        : lineAfter(inquiry, move, verdicts.margins.of(move), limit));
      if (found) this.lines.set(move, found.line);
    }
    if (this.lines.size > 0) this.tell();
  }

  async refine(): Promise<void> {
    const { inquiry } = this;
    // Next to a proof, an estimate has little left to say.
    if (this.wanted.every(({ proven }) => proven) || isOver(inquiry.limit)) return;
    const update = (estimates: Sampled) => {
      // A search that has just begun knows less than the glance.
      if (estimates.playOuts < this.estimates.playOuts) return;
      this.estimates = estimates;
      this.tell();
    };
    // Nobody watches a review improve.
    update(await estimate(inquiry, inquiry.limit, enoughPlayOuts(inquiry.state), inquiry.asked ? undefined : update));
  }
}

export async function analyseTurn(problem: Problem, view: FarawayView, move?: FarawayMove): Promise<Answer<Faraway>> {
  const { limit } = problem;
  const forLines = partOf(limit, FOR_LINES.share, FOR_LINES.mostMs).until - performance.now();
  const until = limit.until - (forLines >= FOR_LINES.leastToSampleMs && !isGuess(problem.state) ? forLines : 0);
  const inquiry = inquiryOf({ ...problem, limit: { ...limit, until } }, move);
  const canProve =
    view.players.length === 2 && allowsProofs(view.dialect) && !view.willReshuffle && !isGuess(problem.state);
  const glance = await estimate(inquiry, partOf(problem.limit, 0.15, GLANCE.mostMs), GLANCE.playOuts);
  const analysis = new Analysis(inquiry, glance);
  analysis.tell();
  if (canProve) await analysis.prove();
  await analysis.refine();
  await analysis.drawLines(limit);

  const { ratings } = analysis;
  const [best] = ratings;
  if (best.proven === 'win') return { move: best.move, proven: 'win' };
  const value = best.share === undefined ? undefined : best.winChance;
  return { move: best.move, proven: ratings.every(({ proven }) => proven) ? 'none' : undefined, value };
}
