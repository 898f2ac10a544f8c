import type { MoveReview } from '@shared/analysis';
import type { Message } from '@shared/message';
import type { StoredReview } from '@shared/record';
import type { Review } from '@shared/study';
import { causeOf } from '../base/refusal';
import type { Match } from '../match/match';
import { Secrets } from '../view/secrets';
import type { Viewer } from '../view/viewer';
import { Analyst } from './analyst';
import { findingsOf } from './findings';
import { turnAt } from './judge';
import { reviewMoves } from './review';
import { isOutdated, reviewsIn, storedReviewOf } from './stored-review';
import type { Step } from '../match/lines';

export interface ReviewerHooks {
  report(problem: Message): void;
  /** Those in the record, and any kept elsewhere. */
  stored(): Promise<(StoredReview | null)[]>;
  store(review: StoredReview): void;
}

/** Reviews the line that a viewer visits. What it finds stays with each move, so variations and viewers share it. */
export class Reviewer {
  private readonly found = new WeakMap<Step, MoveReview>();
  /** The moves of reviews that ran to their end. */
  private readonly finished = new WeakSet<Step>();
  private running: { progress: number; stop: AbortController } | null = null;
  private loading?: Promise<void>;

  constructor(
    private readonly match: Match,
    private readonly hooks: ReviewerHooks,
  ) {}

  /** Takes in the stored reviews, once. One that is outdated shows while it is made again. */
  load(viewer: Viewer): Promise<void> {
    return (this.loading ??= this.hooks.stored().then((stored) => {
      for (const one of stored) {
        for (const [step, review] of reviewsIn(this.match, one)) {
          if (!isOutdated(one)) this.finished.add(step);
          if (!isOutdated(one) || !this.finished.has(step)) this.found.set(step, review);
        }
      }
      if (stored.some(isOutdated) && stored.every((one) => !one || isOutdated(one))) this.start(viewer);
    }));
  }

  start(viewer: Viewer): void {
    this.cancel();
    const run = (this.running = { progress: 0, stop: new AbortController() });
    const { signal } = run.stop;
    const steps = this.openSteps(viewer).filter((step) => !this.finished.has(step));
    const turns = steps.map(({ depth }) => turnAt(viewer.cursor, depth - 1));
    const analyst = new Analyst();
    signal.addEventListener('abort', () => analyst.close());
    reviewMoves(analyst, this.match, turns, {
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
  moveAt(viewer: Viewer, index: number): MoveReview | null {
    const step = viewer.cursor.steps.at(index);
    return (step && !new Secrets(this.match, viewer).hidesAdviceOn(step) && this.found.get(step)) || null;
  }

  review(viewer: Viewer): Review {
    const { rules, steps, line, at: cursor, state, tree } = viewer.cursor;
    const open = this.openSteps(viewer);
    // The window has no use for the lines, and asks often.
    const moves = steps
      .map((_, index) => this.moveAt(viewer, index))
      .map((one) => one && { ...one, best: { ...one.best, line: undefined } });
    const best = moves[cursor]?.best;
    return {
      ...findingsOf(rules, tree.start.after, moves, line.last.after, this.match.people),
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
      storedReviewOf(this.match, (step) => (this.finished.has(step) ? this.found.get(step) : undefined)),
    );
  }

  private openSteps(viewer: Viewer): Step[] {
    const secrets = new Secrets(this.match, viewer);
    return viewer.cursor.steps.filter((step) => !secrets.hidesAdviceOn(step));
  }
}
