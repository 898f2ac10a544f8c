// Follows a game's messages by the rules: for a player, a spectator and the relay's referee alike.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { Ending, Leaving, SeatEntry } from '@shared/record';
import { deferred } from '../../base/deferred';
import { attempt, Refusal } from '../../base/refusal';
import type { Assumptions, Codec } from '../../contract/codec';
import { Match } from '../../match/match';
import { faultText } from '../../match/report';
import { decodeMessage } from '../game-messages';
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
}

export interface Deal {
  codec: Codec;
  setup: object;
  names: string[];
  at: number;
  /** The same for all who follow this game through our own relay. */
  matchId: string;
}

export interface FollowerOptions extends Assumptions {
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

  /** Whoever joined late is no part of the game. */
  receive({ sender, clazz, payload, at }: Action): void {
    const seat = this.deal.names.indexOf(sender);
    if (seat < 0 || this.hasStopped) return;
    const decoded = attempt(() => decodeMessage(clazz, payload, [this.deal.codec]));
    if (decoded instanceof Refusal || !('move' in decoded)) {
      const cause = decoded instanceof Refusal ? decoded.text : message('peer.secondDeal');
      return this.stop({ reason: 'illegal-move', seat }, message('peer.nonsense', { name: shorten(sender), cause }));
    }
    const letter = { seat, move: decoded.move, at };
    if (this.inbox.push(letter) > MOST_WAITING) return this.outOfTurn(letter);
    for (let due; !this.hasStopped && (due = this.takeDue());) this.play(due);
    if (this.inbox.includes(letter)) this.watch(letter);
    this.options.changed();
  }

  /** Who leaves while another is overdue has only given up waiting. */
  left(name: string): void {
    const seat = this.deal.names.indexOf(name);
    if (seat < 0) return;
    if (this.isOverdue() && seat !== this.match.present.toMove) this.giveUp();
    else this.stop({ reason: 'disconnect', seat }, message('peer.left', { name: shorten(name) }));
  }

  giveUp(): void {
    const { toMove: seat } = this.match.present;
    if (seat !== null) this.stop({ reason: 'timeout', seat }, message('peer.givenUp', { name: this.nameOf(seat) }));
  }

  /** The game is replaced by another, or nobody follows it any more. */
  abandon(): void {
    if (this.isOverdue()) this.giveUp();
    else this.stop({ reason: 'abandoned', seat: null }, message('peer.abandoned'));
  }

  stop(ending: Ending, cause: Message | null): void {
    if (this.hasStopped) return;
    const { seat, reason } = ending;
    if (typeof seat === 'number' && reason === 'illegal-move') this.noteFault(seat, 'illegal');
    if (typeof seat === 'number' && reason === 'timeout') this.noteFault(seat, 'timeout');
    this.match.stop(ending);
    this.finish(cause);
    this.options.changed();
  }

  /** We follow no further, and the game goes on without us. */
  leave(reason: Leaving, cause: Message | null): void {
    this.match.leave(reason);
    this.finish(cause);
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
    const { isLastResort } = readings.likeliest;
    const ms = Math.max(0, Math.round(at - this.turnBegan));
    if (options.limitMs !== null && ms > options.limitMs) this.noteLateness(seat);
    const after = attempt(() => readings.play(move));
    if (after instanceof Refusal) return this.illegal(letter, after.text);
    if (readings.likeliest.isLastResort && !isLastResort) {
      this.noteFault(seat, 'illegal');
      options.warn(message('peer.tolerated', { name: this.nameOf(seat) }));
    }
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

  private isOverdue(): boolean {
    const { limitMs } = this.options;
    return limitMs !== null && performance.now() - this.turnBegan > limitMs;
  }

  private watchClock(): void {
    clearTimeout(this.lateness);
    const { limitMs, changed } = this.options;
    if (limitMs === null) return;
    const noteIt = () => {
      if (this.hasStopped) return;
      this.noteLateness(this.match.present.toMove as Seat);
      changed();
    };
    // Later than the limit, so that a move which is only just in time is judged by its own clock.
    this.lateness = setTimeout(noteIt, this.turnBegan + limitMs + 100 - performance.now()).unref();
  }

  private noteLateness(seat: Seat): void {
    const at = this.match.present.at;
    if (this.noteFault(seat, 'timeout')) this.options.warn(faultText(this.match, { at, seat, kind: 'timeout' }));
  }

  /** False if it is noted already. */
  private noteFault(seat: Seat, kind: 'illegal' | 'timeout'): boolean {
    const at = this.match.present.at;
    const { faults } = this.match;
    if (faults.some((fault) => fault.at === at && fault.seat === seat && fault.kind === kind)) return false;
    faults.push({ at, seat, kind });
    return true;
  }

  private watch(letter: Letter): void {
    setTimeout(() => {
      if (!this.inbox.includes(letter) || this.hasStopped) return;
      const { rules, state } = this.match.present;
      if (this.deal.codec.peers?.mayComeEarly(letter.move, rules.view(state, null))) this.watch(letter);
      else this.outOfTurn(letter);
    }, SWAP_MS).unref();
  }

  private outOfTurn({ seat, move }: Letter): void {
    this.stop({ reason: 'illegal-move', seat, move }, message('peer.outOfTurn', { name: this.nameOf(seat) }));
  }

  private illegal({ seat, move }: Letter, cause: Message): void {
    const about = { name: this.nameOf(seat), cause };
    const settings = Object.entries(dialectAdvice(this.match, this.deal, this.options, move))
      .map(([key, value]) => `${key}: ${value}`)
      .join(', ');
    this.stop(
      { reason: 'illegal-move', seat, move },
      settings ? message('peer.otherDialect', { ...about, settings }) : message('peer.illegal', about),
    );
  }

  private nameOf(seat: Seat): string {
    return this.match.names[seat];
  }
}
