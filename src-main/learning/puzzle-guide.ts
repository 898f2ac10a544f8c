import type { AnyMove } from '@shared/game';
import type { PuzzleMark, PuzzleStanding, PuzzleStatus } from '@shared/learning';
import { isKnownMessage } from '@shared/translate';
import { causeOf, Refusal } from '../base/refusal';
import type { Attempt, Theme } from '../contract/learning';
import type { Cursor } from '../match/cursor';
import { passes, type Position, type Step } from '../match/lines';
import type { Match } from '../match/match';
import type { Request } from '../match/player';
import type { Guide, GuideHooks } from './guide';
import { BotSolver } from './solver';

type Verdict = Extract<PuzzleStanding, 'checking' | 'holding' | 'missed' | 'unjudged'>;

/** A theme, for one puzzle. */
export interface Task extends Pick<Theme, 'defend'> {
  length: number;
  holding(attempt: Attempt & { solver: BotSolver }, move?: AnyMove): Promise<AnyMove | null>;
}

/** Judges each move of the person after `start`, defends against it, and notes how the first try went. */
export class PuzzleGuide implements Guide {
  private readonly verdicts = new WeakMap<Step, Verdict>();
  private readonly solutions = new WeakMap<Position, AnyMove>();
  private readonly solver: BotSolver;
  private readonly closing = new AbortController();

  constructor(
    private readonly match: Match,
    private readonly cursor: Cursor,
    private readonly task: Task,
    private readonly puzzle: { mark: PuzzleMark; theme: string; start: Position },
    private readonly hooks: GuideHooks,
  ) {
    this.solver = new BotSolver(match.rules);
  }

  status(): PuzzleStatus {
    const { mark, theme } = this.puzzle;
    const { rules, state, position } = this.cursor;
    const { standing, step } = this.progress();
    if (standing === 'solved') mark.outcome ??= this.match.helps.has('hint') ? 'failed' : 'solved';
    const solution = this.solutions.get(position);
    return {
      kind: 'puzzle',
      theme,
      level: mark.level,
      goal: mark.goal ?? null,
      standing,
      mistake: standing === 'missed' && step ? step.move : null,
      played: mark.played ? rules.readMove(mark.played) : null,
      why: standing === 'solved' && isKnownMessage(mark.why) ? mark.why : null,
      solution: solution ? { move: solution, sketch: rules.report.sketch(state, solution) } : null,
      hasFailed: mark.outcome === 'failed',
    };
  }

  isHalted(): boolean {
    return this.isInPuzzle() && this.cursor.at >= this.puzzle.start.depth + this.task.length;
  }

  async reply({ turn, signal }: Request): Promise<AnyMove | null> {
    if (!this.isInPuzzle()) return null;
    const wanted = AbortSignal.any([signal, this.closing.signal]);
    try {
      return await this.task.defend(this.solver, turn.view, wanted);
    } catch (error) {
      // The seat's own bot takes over, and reports its own faults.
      if (wanted.aborted || error instanceof Refusal) return null;
      throw error;
    }
  }

  /** To just before the move that failed, or else to the puzzle's position. */
  rewind(): void {
    const { cursor } = this;
    const { start } = this.puzzle;
    const { standing, step } = this.progress();
    if (step && standing === 'unjudged') this.verdicts.delete(step);
    if (step) return cursor.seek(step.previous.depth);
    const line = [cursor.line, ...cursor.tree.lines].find((other) => passes(other, start));
    cursor.seek(start.depth, line ?? cursor.tree.addLine(start));
  }

  /** Whether a solution can be shown where the table stands. */
  isSolvable(): boolean {
    return ['open', 'holding'].includes(this.progress().standing) && this.cursor.toMove === this.seat;
  }

  async showSolution(): Promise<void> {
    const position = this.cursor.position;
    const move = await this.holding(position).catch((error) => {
      if (!this.closing.signal.aborted) throw error;
    });
    if (!move) return;
    this.solutions.set(position, move);
    this.puzzle.mark.outcome ??= 'failed';
    this.hooks.onChange();
  }

  close(): void {
    this.closing.abort();
    this.solver.close();
  }

  private get seat(): number | null {
    return this.cursor.rules.toMove(this.puzzle.start.after);
  }

  private isInPuzzle(): boolean {
    const { start } = this.puzzle;
    return this.cursor.at >= start.depth && this.cursor.positionAt(start.depth) === start;
  }

  /** With the first of the person's moves that is not known to keep the aim in reach. */
  private progress(): { standing: PuzzleStanding; step?: Step } {
    if (!this.isInPuzzle()) return { standing: 'away' };
    const { steps, at, toMove } = this.cursor;
    const { depth } = this.puzzle.start;
    const own = steps.slice(depth, Math.min(at, depth + this.task.length)).filter(({ seat }) => seat === this.seat);
    const step = own.find((one) => this.verdictOn(one) !== 'holding');
    if (step) return { standing: this.verdictOn(step), step };
    return { standing: toMove === null || this.isHalted() ? 'solved' : own.length === 0 ? 'open' : 'holding' };
  }

  private verdictOn(step: Step): Verdict {
    if (!this.verdicts.has(step)) {
      this.verdicts.set(step, 'checking');
      void this.judge(step);
    }
    return this.verdicts.get(step) as Verdict;
  }

  private holding({ after: state, depth }: Position, move?: AnyMove): Promise<AnyMove | null> {
    const { mark, start } = this.puzzle;
    const movesLeft = start.depth + this.task.length - depth;
    return this.task.holding(
      { solver: this.solver, state, movesLeft, goal: mark.goal, signal: this.closing.signal },
      move,
    );
  }

  private async judge(step: Step): Promise<void> {
    try {
      const holds = await this.holding(step.previous, step.move);
      this.verdicts.set(step, holds ? 'holding' : 'missed');
      if (!holds) this.puzzle.mark.outcome ??= 'failed';
    } catch (error) {
      if (this.closing.signal.aborted) return;
      this.verdicts.set(step, 'unjudged');
      this.hooks.report(causeOf(error));
    }
    this.hooks.onChange();
  }
}
