// Follows a game's messages by the rules: for a player, a spectator and the relay's referee alike.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { DialectChoices } from '@shared/network';
import type { Ending, Fault, Leaving, SeatEntry } from '@shared/record';
import { deferred } from '../../base/deferred';
import { attempt, Refusal } from '../../base/refusal';
import type { Assumptions, Codec } from '../../contract/codec';
import { Match } from '../../match/match';
import { faultText } from '../../match/report';
import { decodeMessage } from '../game-messages';
import { Blame, type Circumstances, type Verdict } from './blame';
import { dialectAdvice } from './dialect-advice';
import { Readings } from './readings';

/** How long a frame may be ahead of its turn. The course's client can swap two that follow each other closely. */
export const SWAP_MS = 2000;
const MOST_WAITING = 50;

/** A game message, and when it arrived, as `performance.now` counts. */
export interface Action {
  sender: string;
  clazz: string;
  payload: string;
  at: number;
  /** No message, but news from our relay: the sender has stopped playing, or sent something that was refused. `payload` says more. */
  event?: 'stopped' | 'refused';
}

export interface Deal {
  codec: Codec;
  setup: object;
  names: string[];
  at: number;
  /** The same for all who follow this game through our own relay. */
  matchId: string;
  /** Whether the room has had a game before. */
  isLater: boolean;
}

export interface FollowerOptions extends Assumptions, Omit<Circumstances, 'isLater'> {
  seats: SeatEntry[];
  /** A longer turn is a fault. Null where nobody is timed against a limit. */
  limitMs: number | null;
  changed(): void;
  /** About a fault after which the game goes on. */
  warn(text: Message): void;
}

interface Letter {
  seat: Seat;
  move: AnyMove;
  at: number;
}

export class Follower {
  /** Under the likeliest reading. */
  readonly match: Match;
  readonly readings: Readings;
  turnBegan: number;
  /** Why the game stopped before the rules ended it. Null also where that was our own doing. */
  cause: Message | null = null;
  /** Whose move, silence or leaving stopped the game, also where they are not blamed for it. */
  lastActor: Seat | null = null;
  /** The choices under which the move that stopped the game would have been legal. */
  advice: DialectChoices = {};
  private readonly blame: Blame;
  private readonly stopping = deferred<Message | null>();
  private readonly inbox: Letter[] = [];
  private lateness?: NodeJS.Timeout;

  constructor(
    private readonly deal: Deal,
    private readonly options: FollowerOptions,
  ) {
    const { codec, setup, at, matchId } = deal;
    this.match = Match.overNetwork(codec.game, options.seats, setup); // refuses an impossible deal
    this.match.id = matchId;
    this.match.localSeats = this.match.people.filter((seat) => seat === options.own);
    this.readings = new Readings(this.match.rules, codec.peers, setup, options.seats.length, options);
    this.blame = new Blame(this.match, { ...options, isLater: deal.isLater });
    this.adoptReading();
    this.turnBegan = at;
    this.watchClock();
  }

  get hasStopped(): boolean {
    return this.match.status !== 'running';
  }

  /** Gives the `cause`, once no more moves will come. */
  get stopped(): Promise<Message | null> {
    return this.stopping.promise;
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

  /** Whoever joined late is no part of the game. */
  receive({ sender, clazz, payload, at, event }: Action): void {
    const seat = this.deal.names.indexOf(sender);
    if (seat < 0 || this.hasStopped) return;
    if (event === 'stopped') return this.left(sender, payload, at);
    if (event === 'refused') return this.noteRefusal(seat, payload);
    const decoded = attempt(() => decodeMessage(clazz, payload, [this.deal.codec]));
    const name = this.nameOf(seat);
    if (decoded instanceof Refusal) return this.convict(seat, message('peer.nonsense', { name, cause: decoded.text }));
    if (!('move' in decoded)) {
      // A host that deals again while another player is overdue has only given up waiting.
      const hasGivenUp = seat !== this.match.present.toMove && this.blame.isOverdue(at - this.turnBegan);
      return hasGivenUp
        ? this.giveUp()
        : this.convict(seat, message('peer.nonsense', { name, cause: message('peer.secondDeal') }));
    }
    this.blame.noteArrival(seat);
    const letter = { seat, move: decoded.move, at };
    if (this.inbox.push(letter) > MOST_WAITING) return this.outOfTurn(letter);
    for (let due; !this.hasStopped && (due = this.takeDue());) this.play(due);
    if (this.inbox.includes(letter)) this.watch(letter);
    // A stop outside the rules has told of itself.
    if (!this.match.present.line.ending) this.options.changed();
  }

  left(name: string, farewell: string, at = performance.now()): void {
    const seat = this.deal.names.indexOf(name);
    if (seat < 0 || this.hasStopped) return;
    this.stop(this.blame.forLeaving(seat, farewell, at - this.turnBegan), { isOwnDoing: seat === this.options.own });
  }

  /** On the player who is to move. */
  giveUp(): void {
    const { toMove } = this.match.present;
    if (toMove !== null) this.stop(this.blame.forSilence(toMove));
  }

  /** The game cannot go on, through no player's doing. */
  breakOff(reason: Ending['reason'], why: Message): void {
    this.stop({ ending: { reason, seat: null }, why, actor: null });
  }

  /** We follow no further, and the game goes on without us. */
  leave(reason: Leaving, cause: Message | null): void {
    this.match.leave(reason);
    this.finish(cause);
  }

  private stop({ ending, why, actor }: Verdict, { isOwnDoing = false } = {}): void {
    if (this.hasStopped) return;
    const { match } = this;
    const { seat = null, reason } = ending;
    if (seat !== null && reason === 'illegal-move') match.noteFault({ seat, kind: 'illegal' });
    if (seat !== null && seat === match.present.toMove && reason === 'timeout') {
      const fault =
        match.noteFault({ seat, kind: 'timeout' }) ?? match.faults.findLast(({ kind }) => kind === 'timeout');
      if (fault) fault.ms = Math.max(0, Math.round(performance.now() - this.turnBegan));
    }
    [this.lastActor, match.cause] = [actor, why];
    match.stop(ending);
    this.finish(isOwnDoing ? null : why);
    this.options.changed();
  }

  private takeDue(): Letter | undefined {
    const { rules, state, toMove } = this.match.present;
    const [{ type }] = rules.legal(state);
    const due = this.inbox.findIndex(({ seat, move }) => seat === toMove && move.type === type);
    return due < 0 ? undefined : this.inbox.splice(due, 1)[0];
  }

  private play(letter: Letter): void {
    const { seat, move, at } = letter;
    const { readings, options } = this;
    const { provenDepartures } = readings;
    const objection = readings.objectionTo(move);
    const ms = Math.max(0, Math.round(at - this.turnBegan));
    if (options.limitMs !== null && ms > options.limitMs) this.warnOf({ seat, kind: 'timeout' });
    const after = attempt(() => readings.play(move));
    if (after instanceof Refusal) return this.illegal(letter, after.text);
    this.blame.noteMove(seat);
    const isTolerated = objection && readings.likeliest.isLastResort;
    if (isTolerated) this.tolerate(letter, objection.text);
    if (isTolerated || readings.provenDepartures > provenDepartures) this.blame.noteDeparture(seat);
    this.adoptReading();
    this.turnBegan = Math.max(at, this.turnBegan);
    this.match.play(move, this.match.present, { ms, after });
    if (this.hasStopped) this.finish(null);
    else this.watchClock();
  }

  private adoptReading(): void {
    const { setup } = this.readings.likeliest;
    if (setup !== this.match.setup) this.match.reread(setup);
  }

  private finish(cause: Message | null): void {
    clearTimeout(this.lateness);
    this.cause ??= cause;
    this.readings.settle();
    this.adoptReading();
    this.stopping.resolve(this.cause);
  }

  private watchClock(): void {
    clearTimeout(this.lateness);
    const { limitMs, changed } = this.options;
    if (limitMs === null) return;
    const noteIt = () => {
      const seat = this.match.present.toMove as Seat;
      if (this.hasStopped || this.blame.explainsSilenceOf(seat)) return;
      this.warnOf({ seat, kind: 'timeout' });
      changed();
    };
    // Later than the limit, so that a move which is only just in time is judged by its own clock.
    this.lateness = setTimeout(noteIt, this.turnBegan + limitMs + 100 - performance.now()).unref();
  }

  /** Each fault is noted and told once. */
  private warnOf(about: Omit<Fault, 'at'>): void {
    const fault = this.match.noteFault(about);
    if (fault) this.options.warn(faultText(this.match, fault));
  }

  private noteRefusal(seat: Seat, cause: string): void {
    this.blame.noteRefusal(seat);
    const why = message('peer.refused', { name: this.nameOf(seat), cause: shorten(cause, 200) });
    this.warnOf({ seat, kind: 'illegal', why, isMended: true });
    this.options.changed();
  }

  private watch(letter: Letter): void {
    setTimeout(() => {
      if (!this.inbox.includes(letter) || this.hasStopped) return;
      const { rules, state } = this.match.present;
      if (this.deal.codec.peers?.mayComeEarly(letter.move, rules.view(state, null))) this.watch(letter);
      else this.outOfTurn(letter);
    }, SWAP_MS).unref();
  }

  private convict(seat: Seat, why: Message, move?: AnyMove): void {
    this.stop(this.blame.forIllegal(seat, why, move));
  }

  private outOfTurn({ seat, move }: Letter): void {
    this.convict(seat, message('peer.outOfTurn', { name: this.nameOf(seat) }), move);
  }

  private isExcused(letter: Letter): boolean {
    return this.readings.excuse(letter.seat, [...this.match.present.steps, letter]);
  }

  private tolerate(letter: Letter, cause: Message): void {
    const about = { name: this.nameOf(letter.seat), cause };
    if (this.isExcused(letter)) this.options.warn(message('peer.disagreeAndGoOn', about));
    else this.warnOf({ seat: letter.seat, kind: 'illegal', why: message('peer.tolerated', about) });
  }

  private illegal(letter: Letter, cause: Message): void {
    const { seat, move } = letter;
    const about = { name: this.nameOf(seat), cause };
    this.advice = dialectAdvice(this.match, this.deal, this.options, move);
    if (!this.isExcused(letter)) return this.convict(seat, message('peer.illegal', about), move);
    this.stop({
      ending: { reason: 'illegal-move', seat: null, move },
      why: message('peer.disagree', about),
      actor: seat,
    });
  }

  private nameOf(seat: Seat): string {
    return this.match.names[seat];
  }
}
