// Who answers for a player's silence or leaving. All who follow a game ask here, so that they give one account of it.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { TURN_LIMIT_MS } from '@shared/network';
import type { Ending } from '@shared/record';
import type { Match } from '../../match/match';
import { awaitedIn, FAREWELL } from '../farewell';

/** The claimant's clock started a little before or after ours. */
const CLOCKS_DIFFER_MS = 250;

export interface Verdict {
  ending: Ending;
  why: Message;
  /** Whose move, silence or leaving stopped the game, also where they are not blamed for it. */
  actor: Seat | null;
}

export interface Circumstances {
  /** The time for a turn, where a referee has set one. */
  refereeMs: number | null;
  /** A later game of a room can be dealt to somebody who is already on the way out. */
  isLater: boolean;
  /** The seats that never agreed to this deal, each with the reason. */
  excuses?: Map<Seat, Message>;
}

export class Blame {
  /** The host of a held game, from a guest's move until it has passed that on. */
  passer: Seat | null = null;
  /** By their indexes, the moves that took longer to pass on than to make. */
  private readonly delays = new Map<number, { seat: Seat; ms: number }>();
  /** Why a seat need not go on with the game. It holds until that seat moves. */
  private readonly excuses = new Map<Seat, Message>();
  /** The same, but for silence alone. */
  private readonly doubts = new Map<Seat, Message>();
  /** The same for a seat that has not taken up the deal at all. */
  private readonly unwilling: Map<Seat, Message>;
  /** The seats whose last message the relay has refused. */
  private readonly refused = new Set<Seat>();

  constructor(
    private readonly match: Match,
    private readonly circumstances: Circumstances,
  ) {
    this.unwilling = new Map(circumstances.excuses);
  }

  get awaited(): Seat | null {
    return this.passer ?? this.match.present.toMove;
  }

  noteDelay(at: number, seat: Seat, ms: number): void {
    this.delays.set(at, { seat, ms });
  }

  noteMove(seat: Seat): void {
    this.excuses.delete(seat);
    this.doubts.delete(seat);
    this.unwilling.delete(seat);
  }

  /** A move has come, and may still have to wait for its turn. */
  noteArrival(seat: Seat): void {
    this.refused.delete(seat);
  }

  isUnwilling(seat: Seat): boolean {
    return this.unwilling.has(seat);
  }

  noteRefusal(seat: Seat): void {
    this.refused.add(seat);
  }

  /** A move that the plain rules forbid was let pass. A program that keeps to them may well stop at it. */
  noteDeparture(seat: Seat): void {
    const { names } = this.match;
    names.forEach((name, other) => {
      if (other !== seat) this.excuses.set(other, message('peer.stoppedAtDeparture', { name, other: names[seat] }));
    });
  }

  /** A move has shown one dialect. A program with another falls silent at it, which looks like any other silence. */
  noteDoubt(seat: Seat): void {
    const { names } = this.match;
    names.forEach((name, other) => {
      if (other !== seat) this.doubts.set(other, message('peer.stoppedAtReading', { name, other: names[seat] }));
    });
  }

  /** Whether this seat's silence has a known cause, and is no lateness. */
  explainsSilenceOf(seat: Seat): boolean {
    return [this.excuses, this.doubts, this.unwilling, this.refused].some((seats) => seats.has(seat));
  }

  isOverdue(waitedMs: number): boolean {
    return waitedMs > (this.circumstances.refereeMs ?? TURN_LIMIT_MS);
  }

  /** A seat that has not taken up the deal may still be playing the game before. */
  forIllegal(seat: Seat, why: Message, move?: AnyMove): Verdict {
    const excuse = this.unwilling.get(seat);
    return {
      ending: { reason: 'illegal-move', seat: excuse ? null : seat, ...(move && { move }) },
      why: excuse ?? why,
      actor: seat,
    };
  }

  forSilence(seat: Seat): Verdict {
    return this.against(seat, 'timeout', message('peer.givenUp', { name: this.match.names[seat] }));
  }

  /** `waitedMs` is how long the present turn had lasted by then. */
  forLeaving(seat: Seat, farewell: string, waitedMs: number): Verdict {
    const { awaited } = this;
    const { steps } = this.match.present;
    const name = this.match.names[seat];
    const silent = this.givenUpOn(awaitedIn(farewell), waitedMs);
    if (silent !== null && silent !== seat) return this.forSilence(silent);
    const isChosen = farewell === FAREWELL.leaves || awaitedIn(farewell) !== null;
    // Other programs do not say why they go.
    const mayHaveGivenUp = !isChosen && !Object.values(FAREWELL).includes(farewell) && this.isOverdue(waitedMs);
    if (mayHaveGivenUp && awaited !== null && awaited !== seat) return this.forSilence(awaited);
    if (this.circumstances.isLater && !this.refused.has(seat) && !steps.some((step) => step.seat === seat))
      return { ending: { reason: 'abandoned', seat: null }, why: message('peer.leftBefore', { name }), actor: seat };
    const why = message('peer.left', { name });
    return isChosen
      ? { ending: { reason: 'abandoned', seat }, why, actor: seat }
      : this.against(seat, 'disconnect', why);
  }

  /** Whose move with this index was rightly given up on. It may have come after all, while the claim was on its way. */
  private givenUpOn(at: number | null, waitedMs: number): Seat | null {
    const { steps } = this.match.present;
    if (at === null || at > steps.length) return null;
    const { seat, ms = 0 } = this.delays.get(at) ?? steps.at(at) ?? { seat: this.awaited, ms: waitedMs };
    return ms + CLOCKS_DIFFER_MS > (this.circumstances.refereeMs ?? 0) ? seat : null;
  }

  private against(seat: Seat, reason: Ending['reason'], why: Message): Verdict {
    const name = this.match.names[seat];
    const doubt = reason === 'timeout' ? this.doubts.get(seat) : undefined;
    const excuse = this.unwilling.get(seat) ?? this.excuses.get(seat) ?? doubt;
    if (this.refused.has(seat))
      return { ending: { reason: 'illegal-move', seat }, why: message('peer.neverResent', { name }), actor: seat };
    return { ending: { reason, seat: excuse ? null : seat }, why: excuse ?? why, actor: seat };
  }
}
