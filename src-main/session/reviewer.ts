import type { MoveReview } from '@shared/analysis';
import type { Message } from '@shared/message';
import type { Review } from '@shared/study';
import { causeOf } from '../base/refusal';
import { Analyst } from '../study/analyst';
import { findingsOf } from '../study/findings';
import { turnAt } from '../study/judge';
import { reviewMoves, settingOf } from '../study/review';
import { isOutdated, reviewsIn, storedReviewOf, type StoredReview } from '../study/stored-review';
import type { Step } from '../table/lines';
import { wouldBetray } from '../table/timeline';
import type { TurnLoop } from '../table/turn-loop';

export interface ReviewerHooks {
  report(problem: Message): void;
  /** Those in the record, and any kept elsewhere. */
  stored(): Promise<unknown[]>;
  store(review: StoredReview): void;
}

/** Reviews the line that is visited. What it finds stays with each move, so variations share it. */
export class Reviewer {
  private readonly found = new WeakMap<Step, MoveReview>();
  /** The moves of reviews that ran to their end. */
  private readonly finished = new WeakSet<Step>();
  private running: { progress: number; stop: AbortController } | null = null;
  private loading?: Promise<void>;

  constructor(
    private readonly loop: TurnLoop,
    private readonly hooks: ReviewerHooks,
  ) {}

  /** Takes in the stored reviews, once. One from an older method is made again. */
  load(): Promise<void> {
    return (this.loading ??= this.hooks.stored().then((stored) => {
      const reviews = stored.flatMap((one) => [...reviewsIn(this.loop.game, one)]);
      for (const [step, review] of reviews) {
        this.found.set(step, review);
        this.finished.add(step);
      }
      if (reviews.length === 0 && stored.some(isOutdated)) this.start();
    }));
  }

  start(): void {
    this.loop.checkUnlocked();
    this.cancel();
    const { game } = this.loop;
    const run = (this.running = { progress: 0, stop: new AbortController() });
    const { signal } = run.stop;
    const steps = this.openSteps().filter((step) => !this.finished.has(step));
    const turns = steps.map(({ depth }) => turnAt(game.history, depth - 1));
    const analyst = new Analyst();
    signal.addEventListener('abort', () => analyst.close());
    reviewMoves(analyst, settingOf(game), turns, {
      signal,
      onMove: (index, review) => this.found.set(steps[index], review),
      onProgress: (share) => (run.progress = share),
    })
      .then(() => signal.aborted || this.finish(steps))
      .catch((error) => signal.aborted || this.hooks.report(causeOf(error)))
      .finally(() => this.running === run && this.cancel());
  }

  cancel(): void {
    this.running?.stop.abort();
    this.running = null;
  }

  /** Null for a move that is not reviewed, or would betray a secret. */
  moveAt(index: number): MoveReview | null {
    const { game, people } = this.loop;
    const step = game.history.steps.at(index);
    return (step && !wouldBetray(game, people, step) && this.found.get(step)) || null;
  }

  review(): Review {
    const { history } = this.loop.game;
    const { rules, steps, line, cursor, state } = history;
    const open = this.openSteps();
    // The window has no use for the lines, and asks often.
    const moves = steps
      .map((_, index) => this.moveAt(index))
      .map((one) => one && { ...one, best: { ...one.best, line: undefined } });
    const best = moves[cursor]?.best;
    return {
      ...findingsOf(rules, history.stateAt(0), moves, line.last.after),
      line: line.id,
      progress: this.running?.progress ?? null,
      missing: open.filter((step) => !this.finished.has(step)).length,
      sealed: steps.length - open.length,
      advice: best ? { ...best, cursor, sketch: rules.report.sketch(state, best.move) } : null,
    };
  }

  private finish(steps: Step[]): void {
    for (const step of steps) this.finished.add(step);
    this.hooks.store(
      storedReviewOf(this.loop.game, (step) => (this.finished.has(step) ? this.found.get(step) : undefined)),
    );
  }

  private openSteps(): Step[] {
    const { game, people } = this.loop;
    return game.history.steps.filter((step) => !wouldBetray(game, people, step));
  }
}
