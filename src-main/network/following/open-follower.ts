// Follows a game in which every program has the deal, by the rules and in every dialect that still fits.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { attempt, Refusal } from '../../base/refusal';
import type { Codec } from '../../contract/codec';
import { Match } from '../../match/match';
import { decodeMessage, type Outgoing } from '../game-messages';
import { dialectAdvice } from './dialect-advice';
import { Follower, SWAP_MS, type Action, type Deal, type FollowerOptions } from './follower';
import { Readings } from './readings';

const MOST_WAITING = 50;

interface Letter {
  seat: Seat;
  move: AnyMove;
  at: number;
}

/** Its match is under the likeliest reading. */
export class OpenFollower extends Follower {
  readonly readings: Readings;
  private readonly inbox: Letter[] = [];

  constructor(
    protected override readonly deal: Deal & { codec: Codec; setup: object },
    options: FollowerOptions,
  ) {
    const { codec, setup } = deal;
    super(Match.overNetwork(codec.game, options.seats, setup), deal, options); // refuses an impossible deal
    this.readings = new Readings(this.match.rules, codec.peers, setup, options.seats.length, options);
    this.adoptReading();
  }

  messageFor(move: AnyMove): Outgoing {
    return this.deal.codec.encode(move);
  }

  protected hear(seat: Seat, { clazz, payload, at }: Action): void {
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
    const letter = { seat, move: decoded.move, at };
    if (this.inbox.push(letter) > MOST_WAITING) return this.outOfTurn(letter);
    for (let due; !this.hasStopped && (due = this.takeDue());) this.play(due);
    if (this.inbox.includes(letter)) this.watch(letter);
  }

  protected finishing(): void {
    this.readings.settle();
    this.adoptReading();
    const { steps, line } = this.match.present;
    const { lastActor: seat } = this;
    if (seat === null || line.ending?.seat !== null || this.blame.isUnwilling(seat)) return;
    const move = line.ending.move as AnyMove | undefined;
    const { own = {}, others = {} } = this.readings.differenceOf(seat, move ? [...steps, { seat, move }] : steps) ?? {};
    this.disagreement = this.deal.names.map((_, one) => (one === seat ? own : others));
  }

  private takeDue(): Letter | undefined {
    const { rules, state, toMove } = this.match.present;
    const [{ type }] = rules.legal(state);
    const due = this.inbox.findIndex(({ seat, move }) => seat === toMove && move.type === type);
    return due < 0 ? undefined : this.inbox.splice(due, 1)[0];
  }

  private play(letter: Letter): void {
    const { seat, move, at } = letter;
    const { readings } = this;
    const { provenDepartures } = readings;
    const objection = readings.objectionTo(move);
    const isDoubtful = this.options.givesBenefitOfDoubt && this.mayStopPeers(move);
    const ms = this.endWait(at);
    const after = attempt(() => readings.play(move));
    if (after instanceof Refusal) return this.illegal(letter, after.text);
    this.blame.noteMove(seat);
    const isTolerated = objection && readings.likeliest.isLastResort;
    if (isTolerated) this.tolerate(letter, objection.text);
    const departs = isTolerated || readings.provenDepartures > provenDepartures;
    if (departs && !this.options.isBinding) this.blame.noteDeparture(seat);
    else if (isDoubtful) this.blame.noteDoubt(seat);
    this.adoptReading();
    this.match.play(move, this.match.present, { ms, after });
    if (this.hasStopped) this.finish(null);
    else this.watchClock();
  }

  private mayStopPeers(move: AnyMove): boolean {
    const { readings, deal } = this;
    if (readings.open.length === 0 || readings.objectionTo(move)) return false;
    return Object.keys(readings.ruledOutBy(move)).some((quirk) => deal.codec.peers?.stopsPeers(quirk));
  }

  private adoptReading(): void {
    const { setup } = this.readings.likeliest;
    if (setup !== this.match.setup) this.match.reread(setup);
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
}
