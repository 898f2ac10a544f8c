// What all who follow a held game have in common. Even the host takes its own messages only once the relay has them, so
// that everybody has the same ones in the same order.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { TURN_LIMIT_MS } from '@shared/network';
import { parseJsonText } from '../../base/json';
import { attempt, Refusal } from '../../base/refusal';
import { awaitedIn, FAREWELL } from '../farewell';
import type { Verdict } from '../following/blame';
import { Follower, type Action } from '../following/follower';
import { readHeld, shareFor, type HeldEnd, type HeldStep } from './messages';

/** How long a game that has stopped waits for the host to tell the deal. */
const REVEAL_MS = TURN_LIMIT_MS;
/** No move is longer, and the host must be able to quote one that it refuses. */
const LONGEST_INTENTION = 500;

export abstract class HeldFollower extends Follower {
  /** A guest's move that the host has yet to pass on. Only the host, that guest and the referee have its `text`. */
  protected intention: { text: string | null; ms: number } | null = null;
  /** The game has stopped, and the host's last message is still to come. */
  protected pending: { verdict: Verdict; isOwnDoing: boolean; patience: NodeJS.Timeout } | null = null;

  override get isDecided(): boolean {
    return this.hasStopped || this.pending !== null;
  }

  protected get host(): Seat {
    return this.deal.names.indexOf(this.deal.dealer);
  }

  override left(name: string, farewell: string, at?: number): void {
    super.left(name, farewell, at);
    // A host that has only given up waiting is still there.
    if (name === this.deal.dealer && awaitedIn(farewell) === null) this.stopUntold();
  }

  override settle(): void {
    const { pending } = this;
    if (pending) this.stopNow(pending.verdict, pending);
  }

  /** Without the deal, nobody can tell whether a guest was given what it needed. So no guest is blamed. */
  override stopUntold(): void {
    const { pending, host, match } = this;
    if (!pending || !match.seen || pending.verdict.ending.seat === host || pending.verdict.actor === host)
      return this.settle();
    const why = message('peer.dealUntold', { name: this.nameOf(host) });
    this.stopNow({ ending: { reason: 'disconnect', seat: host }, why, actor: host });
  }

  /** Adds the move of a step to the match. Refuses a step that makes no sense. */
  protected abstract takeStep(step: HeldStep, action: Action, ms: number): void;
  /** After it, the match has the deal. Refuses an end that does not fit what came before. */
  protected abstract takeDeal(end: HeldEnd): void;
  /** Whether this program is sent the moves of that guest. */
  protected abstract hears(seat: Seat): boolean;

  protected hear(seat: Seat, action: Action): void {
    const problem = attempt(() => {
      const said = readHeld(action.clazz, action.payload);
      const isHost = seat === this.host;
      // It was on its way when the game before stopped.
      if (said.is === 'intention' && said.commitment !== this.match.commitment) return;
      if (isHost && said.is === 'end') this.hearEnd(said, action);
      else if (this.pending) return isHost && said.is === 'deal' ? this.stopUntold() : undefined;
      else if (isHost && said.is === 'step') this.hearStep(said, action);
      else if (!isHost && said.is === 'intention') this.hearIntention(seat, said.at, action);
      else throw new Refusal(said.is === 'deal' ? 'peer.secondDeal' : 'peer.wrongSender');
    });
    if (!(problem instanceof Refusal)) return;
    const why = message('peer.nonsense', { name: this.nameOf(seat), cause: problem.text });
    if (seat === this.host) this.convictHost(why);
    else this.convict(seat, why);
  }

  protected override stop(verdict: Verdict, { isOwnDoing = false } = {}): void {
    if (this.isDecided) return;
    this.pending = { verdict, isOwnDoing, patience: setTimeout(() => this.stopUntold(), REVEAL_MS).unref() };
    this.options.changed();
  }

  protected override finishing(): void {
    clearTimeout(this.pending?.patience);
    this.pending = null;
  }

  /** An intention's move, if the rules allow it. The match must have the deal, unless the intention is our own. */
  protected moveIn(text: string): AnyMove {
    const { rules, state } = this.match.present;
    const move = rules.readMove(parseJsonText(text));
    rules.play(state, move);
    return move;
  }

  /** Refuses a move of the host's telling that is not the one which the guest has sent. */
  protected checkIntended(move: AnyMove, text: string | null): void {
    if (text === null || isDeepStrictEqual(this.match.rules.readMove(parseJsonText(text)), move)) return;
    throw new Refusal('peer.otherMove');
  }

  protected convictHost(why: Message): void {
    this.stopNow(this.blame.forIllegal(this.host, why));
  }

  private hearIntention(seat: Seat, at: number, action: Action): void {
    if (seat !== this.awaited || at !== this.match.present.at)
      return this.convict(seat, message('peer.outOfTurn', { name: this.nameOf(seat) }));
    const text = this.hears(seat) ? shareFor(this.deal.dealer, action.shares).slice(0, LONGEST_INTENTION) : null;
    this.intention = { text, ms: this.endWait(action.at) };
    this.blame.noteMove(seat);
    this.blame.passer = this.host;
    this.watchClock();
  }

  private hearStep(step: HeldStep, action: Action): void {
    if (step.at !== this.match.present.at) throw new Refusal('peer.otherMove');
    this.takeMove(action, (ms) => this.takeStep(step, action, ms));
  }

  /** The time of a guest's move is that of its intention. What follows is the host's. */
  private takeMove({ at }: Action, play: (ms: number) => void): void {
    const { intention, host, blame, match } = this;
    if (this.awaited !== host) throw new Refusal('peer.otherMove');
    const [index, hostMs] = [match.present.at, this.endWait(at)];
    if (intention && hostMs > intention.ms) blame.noteDelay(index, host, hostMs);
    play(intention?.ms ?? hostMs);
    if (!intention) blame.noteMove(host);
    [this.intention, blame.passer] = [null, null];
    if (this.hasStopped) this.finish(null);
    else this.watchClock();
  }

  private hearEnd(end: HeldEnd, action: Action): void {
    const { match, host, intention } = this;
    const problem = attempt(() => this.takeDeal(end));
    if (problem instanceof Refusal)
      return this.convictHost(message('peer.changedDeal', { name: this.nameOf(host), cause: problem.text }));
    if (this.pending) return this.settle();
    if (end.last) {
      const move = match.rules.readMove(end.last);
      this.checkIntended(move, intention?.text ?? null);
      this.takeMove(action, (ms) => match.play(move, match.present, { ms }));
    } else if (intention && end.refused !== undefined) this.judge(intention.text ?? end.refused);
    this.stopNow(this.blame.forLeaving(host, FAREWELL.leaves, 0));
  }

  /** On a guest's intention that the host has refused. */
  private judge(text: string): void {
    const { rules, toMove } = this.match.present;
    const objection = attempt(() => this.moveIn(text));
    if (!(objection instanceof Refusal) || toMove === null) throw new Refusal('peer.legalRefused');
    const move = attempt(() => rules.readMove(parseJsonText(text)));
    const why = message('peer.illegal', { name: this.nameOf(toMove), cause: objection.text });
    this.stopNow(this.blame.forIllegal(toMove, why, move instanceof Refusal ? undefined : move));
  }
}
