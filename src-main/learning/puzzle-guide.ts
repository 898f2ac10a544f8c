import type { AnyMove } from '@shared/game';
import type { PuzzleLevel, PuzzleStanding, PuzzleStatus } from '@shared/learning';
import { causeOf, Refusal } from '../base/refusal';
import type { Puzzles } from '../game/learning';
import type { History } from '../table/history';
import { passes, type Step } from '../table/lines';
import type { Request } from '../table/player';
import type { Guide, GuideHooks } from './guide';
import { BotSolver } from './solver';

type Verdict = Extract<PuzzleStanding, 'checking' | 'holding' | 'missed' | 'unjudged'>;

/** Judges each move of the person after `start`, and defends against it. */
export class PuzzleGuide implements Guide {
  private readonly verdicts = new WeakMap<Step, Verdict>();
  private readonly solver: BotSolver;
  private readonly closing = new AbortController();

  constructor(
    private readonly history: History,
    private readonly puzzles: Puzzles,
    private readonly puzzle: { level: PuzzleLevel; start: Step },
    private readonly hooks: GuideHooks,
  ) {
    this.solver = new BotSolver(history.rules);
    this.solver.warmUp();
  }

  status(): PuzzleStatus {
    const { standing, step } = this.progress();
    return {
      kind: 'puzzle',
      level: this.puzzle.level,
      standing,
      mistake: standing === 'missed' && step ? step.move : null,
    };
  }

  async reply({ turn, signal }: Request): Promise<AnyMove | null> {
    if (!this.isInPuzzle()) return null;
    const wanted = AbortSignal.any([signal, this.closing.signal]);
    try {
      return await this.puzzles.defend(this.solver, turn.view, wanted);
    } catch (error) {
      // The seat's own bot takes over, and reports its own faults.
      if (wanted.aborted || error instanceof Refusal) return null;
      throw error;
    }
  }

  /** To just before the move that failed, or else to the puzzle's position. */
  rewind(): void {
    const { history } = this;
    const { start } = this.puzzle;
    const { standing, step } = this.progress();
    if (step && standing === 'unjudged') this.verdicts.delete(step);
    if (step) return history.seek(step.previous.depth);
    const line = [history.line, ...history.lines].find((other) => passes(other, start));
    history.seek(start.depth, line ?? history.addLine(start));
  }

  close(): void {
    this.closing.abort();
    this.solver.close();
  }

  private isInPuzzle(): boolean {
    const { start } = this.puzzle;
    return this.history.cursor >= start.depth && this.history.positionAt(start.depth) === start;
  }

  /** With the first of the person's moves that is not known to keep the win. */
  private progress(): { standing: PuzzleStanding; step?: Step } {
    if (!this.isInPuzzle()) return { standing: 'away' };
    const { rules, steps, cursor, toMove } = this.history;
    const { start } = this.puzzle;
    const own = steps.slice(start.depth, cursor).filter(({ seat }) => seat === rules.toMove(start.after));
    const step = own.find((one) => this.verdictOn(one) !== 'holding');
    if (step) return { standing: this.verdictOn(step), step };
    return { standing: toMove === null ? 'solved' : own.length === 0 ? 'open' : 'holding' };
  }

  private verdictOn(step: Step): Verdict {
    if (!this.verdicts.has(step)) {
      this.verdicts.set(step, 'checking');
      void this.judge(step);
    }
    return this.verdicts.get(step) as Verdict;
  }

  private async judge(step: Step): Promise<void> {
    const { signal } = this.closing;
    try {
      const win = await this.solver.winAmong(step.previous.after, [step.move], signal);
      this.verdicts.set(step, win ? 'holding' : 'missed');
    } catch (error) {
      if (signal.aborted) return;
      this.verdicts.set(step, 'unjudged');
      this.hooks.report(causeOf(error));
    }
    this.hooks.onChange();
  }
}
