// One planned game, from the moment that it is due until it has a verdict.
import { isDeepStrictEqual } from 'node:util';
import type { DayTerms } from '@shared/day';
import { message, type Message } from '@shared/message';
import { isSameName, shorten } from '@shared/names';
import type { Fault } from '@shared/record';
import { Refusal } from '../../base/refusal';
import type { Codec } from '../../contract/codec';
import type { Deal, Follower } from '../../network/following/follower';
import type { Knock } from '../../network/relay/room-directory';
import type { Now, Play, Verdict } from './folder';
import { silenceMsOf } from './terms';
import { marksOfDeal, misdeal, verdictOn, walkover } from './verdicts';

/** Whoever comes at the last moment leaves the other so long to join, or to deal. */
const LAST_CALL_MS = 60_000;

export interface PlannedRoomHooks {
  /** The play is new, or has its verdict now. */
  played(play: Play): void;
  changed(): void;
}

export class PlannedRoom {
  /** Who has tried to enter. A guest cannot before its host has come. */
  readonly hasCome = [false, false];
  isOver = false;
  private present: string[] = [];
  private follower: Follower | null = null;
  private deadline: number;
  private readonly called = new Set<number>();

  /** `names` has the host first. */
  constructor(
    readonly id: string,
    readonly names: string[],
    private readonly terms: DayTerms,
    private readonly codec: Codec,
    private readonly hooks: PlannedRoomHooks,
  ) {
    this.deadline = performance.now() + terms.walkoverMs;
  }

  get isRunning(): boolean {
    return this.follower !== null && !this.isOver;
  }

  get isInside(): boolean[] {
    return this.names.map((name) => this.present.some((one) => isSameName(one, name)));
  }

  get status(): Now['rooms'][number] {
    const until = this.follower ? null : Math.round(performance.timeOrigin + this.deadline);
    return { room: this.id, arrived: this.there, until };
  }

  /** Why a player may not enter, or null. */
  knock({ name, role, gameId }: Knock): Message | null {
    const side = this.sideOf(name);
    const [host, guest] = this.names;
    if (side < 0) return message('day.door.others', { room: this.id, host, guest });
    if (side !== Number(role === 'guest')) return message('day.door.role', { room: this.id, host, guest });
    if (role === 'host' && gameId !== this.codec.gameId) return message('day.door.game', { id: this.codec.gameId });
    this.hasCome[side] = true;
    this.hooks.changed();
    return null;
  }

  seated(players: string[]): void {
    this.present = players;
    const count = this.isInside.filter(Boolean).length;
    const isWaitedFor = count > 0 && this.hasCome.every(Boolean) && !this.called.has(count);
    if (isWaitedFor) {
      this.called.add(count);
      this.deadline = Math.max(this.deadline, performance.now() + Math.min(LAST_CALL_MS, this.terms.walkoverMs));
    }
    this.hooks.changed();
  }

  /** Whether the game counts. Refuses a deal that the terms do not allow. */
  admits(deal: Deal, present: string[]): boolean {
    if (this.follower || this.isOver || !deal.codec || present.length < 2) return false;
    if (this.sideOf(deal.dealer) !== 0) throw new Refusal('day.deal.byGuest');
    if (String(deal.names.toSorted()) !== String(present.toSorted()))
      throw new Refusal('day.deal.names', { names: shorten(deal.names.join(', '), 80) });
    if (!isDeepStrictEqual(this.codec.inspect(deal.setup).options, this.terms.options))
      throw new Refusal(this.codec.describeOptions(this.terms.options));
    return true;
  }

  misdealt({ dealer }: Deal, cause: Message): void {
    const side = this.sideOf(dealer);
    this.settleUnplayed(misdeal(side, this.names[side], cause));
  }

  begun(follower: Follower, file: string): void {
    const { match } = (this.follower = follower);
    const marks = marksOfDeal(this.codec.inspect(match.setup).piles);
    const play: Play = { room: this.id, names: this.names, file, verdict: null, ...marks };
    this.hooks.played(play);
    void follower.stopped.then(() => {
      play.verdict = verdictOn(match, seatsIn(match.fullNames, this.names), this.disagreementIn(follower));
      this.isOver = true;
      this.hooks.played(play);
    });
  }

  /** Of a bot that this machine plays. The referee cannot see those by itself. */
  noteFault(name: string, fault: Pick<Fault, 'kind' | 'why'>): void {
    const match = this.follower?.match;
    if (match && !this.isOver) match.noteFault({ seat: match.fullNames.indexOf(name), ...fault });
  }

  /** Gives the verdicts that only time brings. */
  checkClock(): void {
    const { follower, terms } = this;
    const now = performance.now();
    if (follower && now > follower.turnBegan + silenceMsOf(terms)) follower.giveUp();
    else if (!follower && now > this.deadline) this.settleUnplayed(walkover(this.names, this.there));
  }

  /** It is no longer planned. */
  close(): void {
    this.isOver = true;
    this.follower?.breakOff('abandoned', message('peer.abandoned'));
  }

  settleUnplayed(verdict: Verdict): void {
    if (this.isOver) return;
    this.isOver = true;
    this.hooks.played({ room: this.id, names: this.names, file: null, verdict, piles: [], isUnshuffled: false });
  }

  private get there(): boolean[] {
    const [host, guest] = this.isInside;
    return [host, guest || (this.hasCome[1] && !host)];
  }

  private sideOf(name: string): number {
    return this.names.findIndex((planned) => isSameName(planned, name));
  }

  private disagreementIn({ disagreement, match }: Follower): Message[] | null {
    if (!disagreement) return null;
    const readings = disagreement.flatMap((quirks, seat) =>
      Object.entries(quirks).flatMap(([quirk, value]) => {
        const cause = this.codec.peers?.describe(quirk, value);
        return cause ? message('within', { place: match.names[seat], cause }) : [];
      }),
    );
    return [message('day.verdict.disagree'), ...readings];
  }
}

/** Where each of the `planned` sits. A program may spell its name with other capitals. */
export const seatsIn = (seated: readonly string[], planned: string[]): number[] =>
  planned.map((name) => seated.findIndex((one) => isSameName(one, name)));
