// A reviewed move on a copy of the game, where nothing that is played counts or is saved.
import { isDeepStrictEqual } from 'node:util';
import type { LineMove, MoveReview } from '@shared/analysis';
import type { AnyMove } from '@shared/game';
import type { Message } from '@shared/message';
import type { AttemptVerdict, ExerciseStage } from '@shared/study';
import type { TableSnapshot } from '@shared/table';
import { causeOf } from '../base/refusal';
import { moduleOf } from '../games/lookup';
import { Analyst } from '../study/analyst';
import { betterLine } from '../study/better-line';
import { costOf } from '../study/cost';
import { firstChoiceOf, judge, turnAt, type PlayedTurn, type Setting } from '../study/judge';
import { settingOf } from '../study/review';
import { fromRecord, startGame, toRecord, type LoadedGame } from '../table/loaded-game';
import { Person, type Player } from '../table/player';
import { liveSecretIn } from '../table/rematch';
import { TurnLoop } from '../table/turn-loop';
import { recorded } from '../table/variations';

const JUDGING_MS = 3000;
const HIDDEN_ROUNDS = 2;
/** In units of the least cost that makes a mistake. */
const NEGLIGIBLE_COST = 0.2;

const ONLOOKER: Player = { kind: 'remote', decide: () => new Promise(() => undefined), close() {} };

export interface ExerciseHooks {
  onChange(): void;
  report(problem: Message): void;
}

export class ExerciseTable {
  loop: TurnLoop;
  /** The better line, once it is shown, and how many moves of the game come before it. */
  line: { from: number; moves: LineMove[] } | null = null;
  private stage: ExerciseStage = { is: 'preparing' };
  private work = new AbortController();
  private readonly analyst = new Analyst();
  private readonly setting: Setting;
  private readonly turn: PlayedTurn;

  constructor(
    private readonly game: LoadedGame,
    readonly index: number,
    private readonly review: MoveReview,
    private readonly hooks: ExerciseHooks,
  ) {
    this.setting = settingOf(game);
    this.turn = turnAt(game.history, index);
    this.loop = this.tableWith(this.movesBefore(index), index, null);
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
        return ONLOOKER.decide(request);
      },
      submit: (input) => person.submit(input),
      close: () => person.close(),
    };
    this.enter({ is: 'trying', attempt }, this.movesBefore(this.index), this.index, learner);
  }

  show(): void {
    const { header, history } = this.game;
    const { rules, end } = this.setting;
    const [isLive, isHidden] = [liveSecretIn(this.game) !== null, rules.hidesHands(this.turn.before)];
    // Even one move could turn over a card that is still hidden in the game.
    const isAdviceOnly = isLive && isHidden;
    const from = isAdviceOnly ? this.index : firstChoiceOf(history, this.index);
    // With hidden hands no line comes with the rating, and each move must be searched while the learner waits.
    const rounds = isHidden ? HIDDEN_ROUNDS : moduleOf(rules.id).coach.roundsShown;
    // Further moves would go for the others' targets, or draw from a deck, that still count in the game.
    const most = isLive ? 1 : 1 + rounds * header.seats.length;
    this.enter({ is: 'preparing' }, this.movesBefore(this.index), this.index, null);
    this.run(async (signal) => {
      const moves = isAdviceOnly
        ? []
        : await betterLine(this.analyst, rules, history.stateAt(from), this.review, most, signal);
      signal.throwIfAborted();
      const result = end === null ? null : rules.result(end);
      const realEnd = result && { details: rules.report.details(end), result };
      this.line = { from, moves };
      const { best, why } = this.review;
      const advice = { ...best, line: undefined, sketch: rules.report.sketch(this.turn.before, best.move) };
      const stage = {
        is: 'showing',
        advice,
        why,
        canKeep: header.mode !== 'network' && !isAdviceOnly,
        realEnd,
      } as const;
      this.enter(stage, [...this.movesBefore(from), ...moves], this.index, null);
    });
  }

  snapshot(): TableSnapshot {
    const { index, stage, review } = this;
    const snapshot = this.loop.snapshot();
    return {
      ...snapshot,
      canUndo: snapshot.canUndo && this.isShowing,
      exercise: { index, seat: review.seat, played: review.played, stage },
    };
  }

  close(): void {
    this.work.abort();
    this.loop.close();
    this.analyst.close();
  }

  private judgeAttempt(move: AnyMove): void {
    const { rules } = this.setting;
    const { coach } = moduleOf(rules.id);
    const { before } = this.turn;
    const isSame = (other: AnyMove) => isDeepStrictEqual(rules.play(before, move), rules.play(before, other));
    const tell = (review: MoveReview, verdict: AttemptVerdict) =>
      this.try({ rating: { ...review.played, line: undefined }, verdict });

    // These two must be judged as the review has judged them.
    if (isSame(this.review.best.move)) return tell({ ...this.review, played: this.review.best }, 'best');
    if (isSame(this.turn.move)) return tell(this.review, 'same');
    this.enter({ is: 'judging' }, this.movesBefore(this.index), this.index, null);
    this.run(async (signal) => {
      const ratings = await this.analyst.rate(rules, before, { thinkMs: JUDGING_MS, signal, move });
      const review = judge(this.setting, { ...this.turn, move }, ratings);
      const cost = costOf(review, coach);
      if (!review.why) return tell(review, cost < NEGLIGIBLE_COST ? 'best' : 'good');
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

  private movesBefore(index: number): LineMove[] {
    return recorded(this.game.history.steps.slice(0, index));
  }

  /** Without a `learner`, the table is only looked at, as a network game is once it is over. */
  private tableWith(moves: LineMove[], cursor: number, learner: Player | null): TurnLoop {
    const { game, seats, setup } = this.game.header;
    const copy = fromRecord({
      ...toRecord(startGame(game, seats, setup)),
      ...(!learner && { mode: 'network' }),
      moves,
      cursor,
    });
    const players = seats.map((_, seat) => (seat === this.review.seat && learner) || ONLOOKER);
    return new TurnLoop(copy, players, { onChange: this.hooks.onChange, onlooker: this.review.seat });
  }

  private enter(stage: ExerciseStage, moves: LineMove[], cursor: number, learner: Player | null): void {
    this.work.abort();
    this.work = new AbortController();
    this.loop.close();
    [this.stage, this.loop] = [stage, this.tableWith(moves, cursor, learner)];
    this.loop.start();
  }
}
