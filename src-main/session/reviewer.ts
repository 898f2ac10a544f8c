import type { MoveReview } from '@shared/analysis';
import type { Message } from '@shared/message';
import type { Review } from '@shared/study';
import { causeOf } from '../base/refusal';
import { Analyst } from '../study/analyst';
import { findingsOf } from '../study/findings';
import { reviewMoves } from '../study/review';
import type { Step } from '../table/lines';
import { wouldBetray } from '../table/timeline';
import type { TurnLoop } from '../table/turn-loop';

/** Reviews the line that is visited. What it finds stays with each move, so variations share it. */
export class Reviewer {
  private readonly found = new WeakMap<Step, MoveReview>();
  /** The moves of reviews that ran to their end. */
  private readonly finished = new WeakSet<Step>();
  private running: { progress: number; stop: AbortController } | null = null;

  constructor(
    private readonly loop: TurnLoop,
    private readonly report: (problem: Message) => void,
  ) {}

  start(): void {
    this.loop.checkUnlocked();
    this.cancel();
    const run = (this.running = { progress: 0, stop: new AbortController() });
    const { signal } = run.stop;
    const steps = this.openSteps().filter((step) => !this.finished.has(step));
    const turns = steps.map(({ previous, move }) => ({ before: previous.after, move }));
    const analyst = new Analyst();
    signal.addEventListener('abort', () => analyst.close());
    reviewMoves(analyst, this.loop.game.history.rules, turns, {
      signal,
      onMove: (index, review) => this.found.set(steps[index], review),
      onProgress: (share) => (run.progress = share),
    })
      .then(() => signal.aborted || steps.forEach((step) => this.finished.add(step)))
      .catch((error) => signal.aborted || this.report(causeOf(error)))
      .finally(() => this.running === run && this.cancel());
  }

  cancel(): void {
    this.running?.stop.abort();
    this.running = null;
  }

  review(): Review {
    const { rules, steps, line, cursor, state } = this.loop.game.history;
    const open = new Set(this.openSteps());
    const moves = steps.map((step) => (open.has(step) && this.found.get(step)) || null);
    const best = moves[cursor]?.best;
    return {
      ...findingsOf(rules, this.loop.game.history.stateAt(0), moves, rules.result(line.last.after)),
      line: line.id,
      progress: this.running?.progress ?? null,
      missing: [...open].filter((step) => !this.finished.has(step)).length,
      sealed: steps.length - open.size,
      advice: best ? { ...best, cursor, sketch: rules.report.sketch(state, best.move) } : null,
    };
  }

  private openSteps(): Step[] {
    const { game, people } = this.loop;
    return game.history.steps.filter((step) => !wouldBetray(game, people, step));
  }
}
