// Follows a network game, for a player, a spectator and the relay's referee alike: its clock, its faults and its stop.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { DialectChoices, Quirks } from '@shared/network';
import type { Ending, Fault, Leaving, SeatEntry } from '@shared/record';
import { deferred } from '../../base/deferred';
import type { Assumptions } from '../../contract/codec';
import type { Match } from '../../match/match';
import { faultText } from '../../match/report';
import type { Share } from '../frames';
import type { Opening, Outgoing } from '../game-messages';
import { Blame, type Circumstances, type Verdict } from './blame';

/** How long a frame may be ahead of its turn. The course's client can swap two that follow each other closely. */
export const SWAP_MS = 2000;

/** A game message, and when it arrived, as `performance.now` counts. */
export interface Action {
  sender: string;
  clazz: string;
  payload: string;
  /** Those that this program was sent. */
  shares?: Share[];
  at: number;
  /** No message, but news from our relay: the sender has stopped playing, or sent something that was refused. `payload` says more. */
  event?: 'stopped' | 'refused';
}

export type Deal = Opening &
  Pick<Action, 'at' | 'shares'> & {
    dealer: string;
    /** The same for all who follow this game through our own relay. */
    matchId: string;
    /** Whether the room has had a game before. */
    isLater: boolean;
  };

export interface FollowerOptions extends Assumptions, Omit<Circumstances, 'isLater'> {
  seats: SeatEntry[];
  /** A longer turn is a fault. Null where nobody is timed against a limit. */
  limitMs: number | null;
  /** The referee is sent every player's shares. */
  isReferee: boolean;
  /** Silence after a move that fits only one dialect is taken for a disagreement, even if that is the plain rule. */
  givesBenefitOfDoubt?: boolean;
  changed(): void;
  /** About a fault after which the game goes on. */
  warn(text: Message): void;
}

export abstract class Follower {
  /** Since when the game has waited for the `awaited` seat. */
  turnBegan: number;
  /** Why the game stopped before the rules ended it. Null also where that was our own doing. */
  cause: Message | null = null;
  /** Whose move, silence or leaving stopped the game, also where they are not blamed for it. */
  lastActor: Seat | null = null;
  /** The choices under which the move that stopped the game would have been legal. */
  advice: DialectChoices = {};
  /** By seat, the quirks in which the programs differ, if the game has stopped over them. */
  disagreement: Quirks[] | null = null;
  protected readonly blame: Blame;
  private readonly stopping = deferred<Message | null>();
  private lateness?: NodeJS.Timeout;

  constructor(
    readonly match: Match,
    protected readonly deal: Deal,
    protected readonly options: FollowerOptions,
  ) {
    match.id = deal.matchId;
    match.localSeats = match.people.filter((seat) => seat === options.own);
    this.blame = new Blame(match, { ...options, isLater: deal.isLater });
    this.turnBegan = deal.at;
    this.watchClock();
  }

  get hasStopped(): boolean {
    return this.match.status !== 'running';
  }

  /** Whether no more moves will be taken. The match may still wait for the deal before it stops. */
  get isDecided(): boolean {
    return this.hasStopped;
  }

  /** Gives the `cause`, once the match has stopped. */
  get stopped(): Promise<Message | null> {
    return this.stopping.promise;
  }

  get awaited(): Seat | null {
    return this.blame.awaited;
  }

  /** As the deal names them. Null unless the rules have ended the game. */
  get winner(): string | null {
    const { rules, state } = this.match.present;
    return this.deal.names[rules.result(state)?.winner ?? -1] ?? null;
  }

  /** Whether this player has reason not to take up that dealer's next deal: the dealer has broken this game, or forced it on them. */
  hasWronged(dealer: string, player: string): boolean {
    const { names } = this.deal;
    const { reason, seat } = this.match.present.line.ending ?? {};
    return (
      (reason === 'illegal-move' && seat === names.indexOf(dealer)) || this.blame.isUnwilling(names.indexOf(player))
    );
  }

  /** The message that makes this move of our own seat. */
  abstract messageFor(move: AnyMove): Outgoing;

  /** A message that the others now wait for, and that is no move of our own. */
  owed(): Outgoing | null {
    return null;
  }

  /** What must still be sent when we leave. */
  parting(): Outgoing | null {
    return null;
  }

  /** Whoever joined late is no part of the game. */
  receive(action: Action): void {
    const { sender, payload, at, event } = action;
    const seat = this.deal.names.indexOf(sender);
    if (seat < 0 || this.hasStopped) return;
    if (event === 'stopped') return this.left(sender, payload, at);
    if (event === 'refused') return this.noteRefusal(seat, payload);
    this.blame.noteArrival(seat);
    this.hear(seat, action);
    // A stop outside the rules has told of itself.
    if (!this.match.present.line.ending) this.options.changed();
  }

  left(name: string, farewell: string, at = performance.now()): void {
    const seat = this.deal.names.indexOf(name);
    if (seat < 0 || this.hasStopped) return;
    this.stop(this.blame.forLeaving(seat, farewell, at - this.turnBegan), { isOwnDoing: seat === this.options.own });
  }

  /** On the player who is awaited. */
  giveUp(): void {
    if (this.awaited !== null) this.stop(this.blame.forSilence(this.awaited));
  }

  /** The game cannot go on, through no player's doing. */
  breakOff(reason: Ending['reason'], why: Message): void {
    this.settle();
    this.stopNow({ ending: { reason, seat: null }, why, actor: null });
  }

  /** We follow no further, and the game goes on without us. */
  leave(reason: Leaving, cause: Message | null): void {
    this.settle();
    this.match.leave(reason);
    this.finish(cause);
  }

  /** A game that is decided waits for nothing more. */
  settle(): void {}

  /** The same, since its dealer cannot tell the deal any more. */
  stopUntold(): void {}

  protected abstract hear(seat: Seat, action: Action): void;

  /** Just before `stopped` is told. */
  protected abstract finishing(): void;

  protected stop(verdict: Verdict, how?: { isOwnDoing: boolean }): void {
    this.stopNow(verdict, how);
  }

  protected stopNow({ ending, why, actor }: Verdict, { isOwnDoing = false } = {}): void {
    if (this.hasStopped) return;
    const { match } = this;
    const { seat = null, reason } = ending;
    if (seat !== null && reason === 'illegal-move') match.noteFault({ seat, kind: 'illegal' });
    if (seat !== null && seat === this.awaited && reason === 'timeout') {
      const fault = match.noteFault(this.lateFault(seat)) ?? match.faults.findLast(({ kind }) => kind === 'timeout');
      if (fault) fault.ms = Math.max(0, Math.round(performance.now() - this.turnBegan));
    }
    [this.lastActor, match.cause] = [actor, why];
    match.stop(ending);
    this.finish(isOwnDoing ? null : why);
    this.options.changed();
  }

  protected finish(cause: Message | null): void {
    clearTimeout(this.lateness);
    this.cause ??= cause;
    this.finishing();
    this.stopping.resolve(this.cause);
  }

  /** The awaited message has come. Gives how long it took, which may be a fault. */
  protected endWait(at: number): number {
    const { awaited, options } = this;
    const ms = Math.max(0, Math.round(at - this.turnBegan));
    if (awaited !== null && options.limitMs !== null && ms > options.limitMs) this.warnOf(this.lateFault(awaited));
    this.turnBegan = Math.max(at, this.turnBegan);
    return ms;
  }

  protected watchClock(): void {
    clearTimeout(this.lateness);
    const { limitMs, changed } = this.options;
    if (limitMs === null) return;
    const noteIt = () => {
      const seat = this.awaited as Seat;
      if (this.isDecided || this.blame.explainsSilenceOf(seat)) return;
      this.warnOf(this.lateFault(seat));
      changed();
    };
    // Later than the limit, so that a move which is only just in time is judged by its own clock.
    this.lateness = setTimeout(noteIt, this.turnBegan + limitMs + 100 - performance.now()).unref();
  }

  /** Each fault is noted and told once. */
  protected warnOf(about: Omit<Fault, 'at'>): void {
    const fault = this.match.noteFault(about);
    if (fault) this.options.warn(faultText(this.match, fault));
  }

  protected convict(seat: Seat, why: Message, move?: AnyMove): void {
    this.stop(this.blame.forIllegal(seat, why, move));
  }

  protected nameOf(seat: Seat): string {
    return this.match.names[seat];
  }

  private lateFault(seat: Seat): Omit<Fault, 'at'> {
    const why = seat !== this.match.present.toMove && message('peer.heldUp', { name: this.nameOf(seat) });
    return { seat, kind: 'timeout', ...(why && { why }) };
  }

  private noteRefusal(seat: Seat, cause: string): void {
    this.blame.noteRefusal(seat);
    const why = message('peer.refused', { name: this.nameOf(seat), cause: shorten(cause, 200) });
    this.warnOf({ seat, kind: 'illegal', why, isMended: true });
    this.options.changed();
  }
}
