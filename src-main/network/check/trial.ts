// One game against the program under test: who sends when, and how long each may take.
import { message, type Message } from '@shared/message';
import { isSameName, shorten } from '@shared/names';
import type { Quirks } from '@shared/network';
import type { Ending } from '@shared/record';
import { range } from '../../base/lists';
import { attempt, Refusal } from '../../base/refusal';
import type { GameMessage } from '../../contract/codec';
import type { Exercise, Finding } from '../../contract/examiner';
import type { Match } from '../../match/match';
import { SWAP_MS } from '../following/follower';
import { frameOf } from '../game-messages';
import type { Findings } from './findings';
import { Judge, type MoveLetter, type Subject } from './judge';
import { both, quoted, shortName } from './strict';
import type { Letter, Visitor } from './visitor';

const OWN_NAME = 'Checker';
/** How long a program may stay after a game before it is sent away. */
const LINGER_MS = 2000;
const PONG_MS = 2000;
const MOST_EARLY = 20;

export const isOwnName = (name: string): boolean => new RegExp(`^${OWN_NAME}\\d*$`).test(name);

export interface Conditions {
  exercise: Exercise;
  pauseMs: number;
  isRushed: boolean;
  limitMs: number;
  /** For a host's deal, which a person may have to start. */
  waitMs: number;
  signal: AbortSignal;
  findings: Findings;
  /** From the program's earlier games. This one adds to both. */
  memory: { quirks: Quirks; deals: object[] };
  fail(finding: Finding): void;
}

export interface Outcome {
  /** Null if there was no possible deal. */
  match: Match | null;
  isFinished: boolean;
  /** The program has fallen silent or left, and nothing in the position says why. */
  stall: Finding | null;
}

export class Trial {
  private readonly ownNames: string[];
  private judge: Judge | null = null;
  private stopped: { ending: Ending; cause: Message | null } | null = null;
  private stall: Finding | null = null;
  private hasLeft = false;
  private answersPings = true;
  /** Moves that came before their turn. */
  private readonly early: MoveLetter[] = [];
  /** The program's last message, and the check's. */
  private previous: Letter | null = null;
  private sent: GameMessage | null = null;
  /** When the last message was sent, and how many the check has sent since the program's last. */
  private last = { at: performance.now(), ownInARow: 0 };

  constructor(
    private readonly subject: Subject,
    private readonly visitor: Visitor,
    private readonly conditions: Conditions,
  ) {
    const { players = 2 } = conditions.exercise.deal ?? {};
    this.ownNames = range(players, 1)
      .map((number) => (number === 1 ? OWN_NAME : `${OWN_NAME}${number}`))
      .filter((name) => !isSameName(name, visitor.name))
      .slice(0, players - 1);
  }

  async play(): Promise<Outcome> {
    const { exercise, findings } = this.conditions;
    await (exercise.deal ? this.deal(exercise.deal) : this.awaitDeal());
    const { judge } = this;
    while (judge && judge.toMove !== null && this.goesOn)
      await (judge.toMove === judge.seat ? this.theirTurn(judge) : this.ownTurn(judge));
    const isFinished = judge?.toMove === null;
    if (isFinished) {
      findings.pass('turn-order', 'connection', 'time');
      await this.listen(performance.now() + LINGER_MS, () => this.hasLeft);
    }
    if (!this.hasLeft) this.visitor.dismiss(this.ownNames[0]);
    const { ending, cause } = this.stopped ?? { ending: { reason: 'abandoned', seat: null } as const, cause: null };
    return { match: judge?.match(ending, cause) ?? null, isFinished, stall: this.stall };
  }

  private get goesOn(): boolean {
    return !this.stopped && !this.conditions.signal.aborted;
  }

  /** Whether the program has had two messages with no gap since its own last. */
  private get wasRushed(): boolean {
    return this.conditions.isRushed && this.last.ownInARow > 1;
  }

  private async deal({ setup, seat }: NonNullable<Exercise['deal']>): Promise<void> {
    const { visitor, ownNames, subject } = this;
    visitor.admit('guest', ownNames);
    await this.pause();
    if (!this.goesOn) return;
    const names = ownNames.toSpliced(seat, 0, visitor.name);
    this.judge = new Judge(subject, names, seat, setup, this.conditions.memory.quirks);
    this.send(subject.codec.opening(names, setup), ownNames[0]);
  }

  private async awaitDeal(): Promise<void> {
    const { waitMs } = this.conditions;
    this.visitor.admit('host', []);
    await this.pause();
    this.visitor.announce(this.ownNames[0]);
    await this.listen(performance.now() + waitMs, () => this.judge !== null);
    if (this.judge || !this.goesOn) return;
    const why = message('check.deal.never', { player: this.ownNames[0], seconds: waitMs / 1000 });
    this.stop('timeout', { check: 'deal', why });
  }

  private takeDeal({ names, setup, name }: Exclude<Letter, MoveLetter>): void {
    const { subject, visitor } = this;
    const { memory, findings } = this.conditions;
    const refuse = (cause: Message) =>
      this.stop('illegal-move', { check: 'deal', why: message('check.deal.impossible', { name, cause }) });
    const present = [visitor.name, ...this.ownNames];
    const listed = (all: string[]) => quoted(all.map((one) => `“${shorten(one)}”`).join(', '));
    if (names.length !== present.length || !present.every((one) => names.includes(one)))
      return refuse(message('check.deal.names', { given: listed(names), present: listed(present) }));
    const start = attempt(() => subject.rules.start(setup, names.length));
    if (start instanceof Refusal) return refuse(start.text);
    const fault = subject.examiner.shuffleFault(setup, memory.deals);
    if (fault) this.fail({ check: 'shuffle', why: fault });
    // One deal cannot show that the next is another.
    findings.pass('deal', ...(memory.deals.push(setup) > 1 ? ['shuffle'] : []));
    this.judge = new Judge(subject, names, names.indexOf(visitor.name), setup, memory.quirks);
    this.last = { at: performance.now(), ownInARow: 0 };
  }

  private async ownTurn(judge: Judge): Promise<void> {
    const { exercise, isRushed } = this.conditions;
    if (!isRushed || this.last.ownInARow === 0) await this.pause();
    if (!this.goesOn) return;
    const sender = judge.names[judge.toMove ?? 0];
    this.send(this.subject.codec.encode(judge.playOwn(exercise)), sender);
  }

  private send(outgoing: GameMessage, sender: string): void {
    this.last = { at: performance.now(), ownInARow: this.last.ownInARow + 1 };
    this.sent = outgoing;
    this.visitor.send(frameOf(outgoing, sender));
  }

  private async theirTurn(judge: Judge): Promise<void> {
    const { limitMs } = this.conditions;
    const { early } = this;
    const dueAt = () => early.findIndex(({ move }) => judge.isDue(move));
    const wasEarly = dueAt() >= 0;
    // A late move is still played, so that a slow program learns about its other bugs too.
    const giveUp = this.last.at + 2 * limitMs;
    await this.listen(giveUp, () => early.length > 0);
    if (dueAt() < 0) await this.listen(Math.min(giveUp, performance.now() + SWAP_MS), () => dueAt() >= 0);
    if (!this.goesOn) return;
    if (dueAt() >= 0) return this.take(judge, early.splice(dueAt(), 1)[0], wasEarly);
    // It has sent something else instead, which is noted already.
    if (early.length > 0) return this.stop('illegal-move', null);
    const why = message('check.silent', { name: judge.awaited, seconds: (2 * limitMs) / 1000 });
    this.stalled('timeout', { check: 'time', why });
  }

  private take(judge: Judge, letter: MoveLetter, wasEarly: boolean): void {
    const { limitMs, findings } = this.conditions;
    const ms = Math.max(0, Math.round(letter.at - this.last.at));
    findings.slowestMs = Math.max(findings.slowestMs, ms);
    if (ms > limitMs) this.fail({ check: 'time', why: message('check.late', { name: letter.name, ms, limitMs }) });
    const { place } = judge;
    const { isPlayed, findings: found, cases } = judge.playTheirs(letter, ms);
    findings.pass(...cases, ...(isPlayed && this.wasRushed ? ['back-to-back'] : []));
    // A move that was made too early was made in another position.
    const excuses = wasEarly ? ['turn-order'] : [];
    for (const { yieldsTo = [], ...finding } of found)
      this.fail({ ...finding, yieldsTo: [...yieldsTo, ...excuses] }, place);
    if (isPlayed) this.last = { at: Math.max(letter.at, this.last.at), ownInARow: 0 };
    else
      this.stopped = { ending: { reason: 'illegal-move', seat: judge.seat, move: letter.move }, cause: found[0].why };
  }

  /** Gives a program that would send out of turn the time to do so. */
  private async pause(): Promise<void> {
    await this.listen(this.last.at + this.conditions.pauseMs, () => false);
    // A ping is answered once all before it is read. After the second, what the program does at once has arrived.
    for (let pings = 0; pings < 2 && this.answersPings && this.goesOn; pings++) {
      this.visitor.ping();
      this.answersPings = await this.listen(performance.now() + PONG_MS, (hasPong) => hasPong);
    }
  }

  /** Deals with all that happens until the wait is over. False if the time has run out, or the game has stopped. */
  private async listen(deadline: number, isOver: (hasPong: boolean) => boolean): Promise<boolean> {
    for (let hasPong = false; !isOver(hasPong);) {
      const news = this.goesOn && !this.hasLeft ? await this.visitor.news.next(deadline) : null;
      if (!news) return false;
      if (news.is === 'pong') hasPong = true;
      else if (news.is === 'letter') this.receive(news.letter);
      else if (news.is === 'left') this.left(news.goodbye);
      else if (news.isFatal) this.stop('illegal-move', news.finding);
      else this.fail(news.finding);
    }
    return true;
  }

  private receive(letter: Letter): void {
    const { judge, previous } = this;
    const { exercise, findings } = this.conditions;
    const about = { name: letter.name, payload: quoted(letter.payload) };
    const outOfTurn = (why: Message) => void this.fail({ check: 'turn-order', why });
    findings.pass('class-names', 'keys-and-types', 'envelope');
    this.previous = letter;
    if (previous?.payload === letter.payload) return outOfTurn(message('check.order.twice', about));
    if (judge?.toMove === null) return outOfTurn(message('check.order.afterEnd', about));
    if (!('move' in letter))
      return judge || exercise.deal ? outOfTurn(message('check.order.secondDeal', about)) : this.takeDeal(letter);
    if (!judge) outOfTurn(message('check.order.beforeDeal', about));
    else if (!this.isInTurn(judge, letter))
      this.fail({ ...judge.due, why: both(message('check.order.early', about), judge.due.why) });
    if (this.early.push(letter) > MOST_EARLY) this.stop('illegal-move', null);
  }

  private isInTurn(judge: Judge, { move }: MoveLetter): boolean {
    return judge.isDue(move) || judge.mayComeEarly(move);
  }

  private left(goodbye: string | null): void {
    this.hasLeft = true;
    if (this.judge?.toMove === null) return;
    const why = goodbye === null ? message('check.hungUp') : message('check.left', { goodbye: quoted(goodbye) });
    this.stalled('disconnect', { check: 'connection', why });
  }

  private stalled(reason: Ending['reason'], { check, why: cause }: Finding): void {
    const { sent } = this;
    const last = sent && { name: shortName(sent.clazz), payload: quoted(JSON.stringify(sent.payload)) };
    const why = last ? both(cause, message('check.lastSent', last)) : cause;
    const rushed = this.wasRushed ? { check: 'back-to-back', why: message('check.rushed') } : null;
    const likely = this.judge?.explainStop() ?? rushed;
    if (likely) this.fail({ check: likely.check, why: both(why, likely.why), yieldsTo: [check], isInferred: true });
    else this.stall = this.fail({ check, why: both(why, message('check.stalled')), isInferred: true });
    this.stop(reason, null, cause);
  }

  private stop(reason: Ending['reason'], finding: Finding | null, cause = finding?.why ?? null): void {
    if (finding) this.fail(finding);
    this.stopped = { ending: { reason, seat: this.judge?.seat ?? null }, cause };
  }

  private fail(finding: Finding, place = this.judge?.place): Finding {
    const placed = place ? { ...finding, why: message('within', { place, cause: finding.why }) } : finding;
    this.conditions.fail(placed);
    return placed;
  }
}
