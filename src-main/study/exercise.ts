// A reviewed move on a copy of the game, where nothing that is played counts or is saved.
import { isDeepStrictEqual } from 'node:util';
import type { LineMove, MoveReview } from '@shared/analysis';
import type { AnyMove } from '@shared/game';
import type { Message } from '@shared/message';
import type { AttemptVerdict, ExerciseStage } from '@shared/study';
import type { TableSnapshot } from '@shared/table';
import { causeOf } from '../base/refusal';
import { moduleOf } from '../games/lookup';
import type { Cursor } from '../match/cursor';
import type { Match } from '../match/match';
import { Secrets } from '../view/secrets';
import { snapshotOf } from '../view/snapshot';
import { Table } from '../view/table';
import type { Viewer } from '../view/viewer';
import { Analyst } from './analyst';
import { betterLine } from './better-line';
import { costOf, isMistake } from './cost';
import { firstChoiceOf, judge, turnAt, type PlayedTurn } from './judge';
import { Person, type Player } from '../match/player';

const JUDGING_MS = 3000;
const HIDDEN_ROUNDS = 2;
/** In units of the least cost that makes a mistake. */
const NEGLIGIBLE_COST = 0.2;

export interface ExerciseHooks {
  onChange(): void;
  report(problem: Message): void;
}

export class Exercise {
  table: Table;
  /** The better line, once it is shown, and how many moves of the game come before it. */
  line: { from: number; moves: LineMove[] } | null = null;
  private stage: ExerciseStage = { is: 'preparing' };
  private work = new AbortController();
  private readonly analyst = new Analyst();
  private readonly turn: PlayedTurn;
  /** On the line of the game that the move belongs to. */
  private readonly source: Cursor;
  private readonly hidesDeal: boolean;

  constructor(
    private readonly match: Match,
    viewer: Viewer,
    readonly index: number,
    private readonly review: MoveReview,
    private readonly hooks: ExerciseHooks,
  ) {
    this.source = viewer.cursor.copy();
    this.hidesDeal = new Secrets(match, viewer).hidesDeal;
    this.turn = turnAt(this.source, index);
    this.table = this.tableWith(this.movesBefore(index), null);
  }

  /** Only the better line can be browsed. */
  get isShowing(): boolean {
    return this.stage.is === 'showing';
  }

  try(attempt: Extract<ExerciseStage, { is: 'trying' }>['attempt'] = null): void {
    const person = new Person();
    const learner: Player = {
      kind: 'person',
      decide: (request) => {
        void person.decide(request).then((move) => this.judgeAttempt(move));
        // The move is judged, and not played.
        return new Promise(() => undefined);
      },
      submit: (input) => person.submit(input),
      close: () => person.close(),
    };
    this.enter({ is: 'trying', attempt }, this.movesBefore(this.index), learner);
  }

  show(): void {
    const { match, source, hidesDeal } = this;
    const [{ rules }, { after: end }] = [match, source.line.last];
    const isHidden = rules.hidesHands(this.turn.before);
    // Even one move could turn over a card that is still hidden in the game.
    const isAdviceOnly = hidesDeal && isHidden;
    const from = isAdviceOnly ? this.index : firstChoiceOf(source, this.index);
    // With hidden hands no line comes with the rating, and each move must be searched while the learner waits.
    const rounds = isHidden ? HIDDEN_ROUNDS : moduleOf(rules.id).coach.roundsShown;
    // Further moves would go for the others' targets, or draw from a deck, that still count in the game.
    const most = hidesDeal ? 1 : 1 + rounds * match.seats.length;
    this.enter({ is: 'preparing' }, this.movesBefore(this.index), null);
    this.run(async (signal) => {
      const moves = isAdviceOnly
        ? []
        : await betterLine(this.analyst, rules, source.stateAt(from), this.review, most, signal);
      signal.throwIfAborted();
      const result = rules.result(end);
      const realEnd = result && { details: rules.report.details(end), result };
      this.line = { from, moves };
      const { best, reason } = this.review;
      const advice = { ...best, line: undefined, sketch: rules.report.sketch(this.turn.before, best.move) };
      const stage = {
        is: 'showing',
        advice,
        reason,
        canKeep: !match.isRemote && !isAdviceOnly,
        realEnd,
      } as const;
      this.enter(stage, [...this.movesBefore(from), ...moves], null);
    });
  }

  snapshot(): TableSnapshot {
    const { index, stage, review } = this;
    const snapshot = snapshotOf(this.table, this.table.screen);
    return {
      ...snapshot,
      canUndo: snapshot.canUndo && this.isShowing,
      exercise: { index, seat: review.seat, played: review.played, stage },
    };
  }

  close(): void {
    this.work.abort();
    this.table.close();
    this.analyst.close();
  }

  private judgeAttempt(move: AnyMove): void {
    const { rules } = this.match;
    const { coach } = moduleOf(rules.id);
    const { before } = this.turn;
    const isSame = (other: AnyMove) => isDeepStrictEqual(rules.play(before, move), rules.play(before, other));
    const tell = (review: MoveReview, verdict: AttemptVerdict) =>
      this.try({ rating: { ...review.played, line: undefined }, verdict });

    // These two must be judged as the review has judged them.
    if (isSame(this.review.best.move)) return tell({ ...this.review, played: this.review.best }, 'best');
    if (isSame(this.turn.move)) return tell(this.review, 'same');
    this.enter({ is: 'judging' }, this.movesBefore(this.index), null);
    this.run(async (signal) => {
      const ratings = await this.analyst.rate(rules, before, { thinkMs: JUDGING_MS, signal, move });
      const review = judge(rules, { ...this.turn, move }, ratings);
      const cost = costOf(review, coach);
      if (!isMistake(review, coach)) return tell(review, cost < NEGLIGIBLE_COST ? 'best' : 'good');
      tell(review, cost < costOf(this.review, coach) - NEGLIGIBLE_COST ? 'better' : 'worse');
    });
  }

  private run(work: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.work;
    work(signal).catch((error) => {
      if (signal.aborted) return;
      this.hooks.report(causeOf(error));
      this.try();
    });
  }

  private movesBefore(index: number): AnyMove[] {
    return this.source.steps.slice(0, index).map(({ move }) => move);
  }

  /** Without a `learner`, the table is only looked at. */
  private tableWith(moves: AnyMove[], learner: Player | null): Table {
    const { match, index, review, hooks } = this;
    const copy = match.fork(match.seats, moves);
    copy.present.seek(index);
    // The learner's move is never played, so nobody else is ever asked.
    const players = learner ? match.seats.map(() => learner) : undefined;
    return new Table(copy, { as: 'exercise', seat: review.seat, players }, { onChange: hooks.onChange });
  }

  private enter(stage: ExerciseStage, moves: AnyMove[], learner: Player | null): void {
    this.work.abort();
    this.work = new AbortController();
    this.table.close();
    [this.stage, this.table] = [stage, this.tableWith(moves, learner)];
    this.table.start();
  }
}
