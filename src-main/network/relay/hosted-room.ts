// One room of the relay: its members, and the running game's messages for those who come back or come late.
import { isSameName } from '@shared/names';
import type { Tally } from '@shared/network';
import { freshId } from '../../base/entropy';
import { sum } from '../../base/lists';
import type { Codec } from '../../contract/codec';
import { FAREWELL } from '../farewell';
import { SWAP_MS, type Action, type Deal } from '../following/follower';
import { matchIdOf, REJOIN_MS, type ActionFrame, type Frame, type FrameOf, type Share } from '../frames';
import type { Opening } from '../game-messages';
import { RoomTally } from './room-tally';

/** A game with more letters than this can no longer be rejoined. That is more than a thousand moves of any game. */
const MOST_KEPT = 3_000_000;

export interface Member {
  name: string;
  /** Whether it knows the frames under `own`. */
  isOurs: boolean;
  /** Whether it knows those of a game whose host holds the deal, too. */
  isCurrent: boolean;
  /** Only the program that has this token again gets a seat back. Without one, no seat is kept. */
  seatToken: string | null;
  send(frame: Frame): void;
  /** Settles once it has answered a ping, or has been dropped. */
  probe(): Promise<void>;
}

/** Is told what happens in a room, after the members. */
export interface RoomWatcher {
  /** The time for a turn. */
  limitMs: number;
  /** `present` are the players in the room. */
  dealt(deal: Deal, action: Action, present: string[]): void;
  acted(action: Action): void;
  /** Somebody has come or gone. */
  seated?(players: string[]): void;
  /** Of the latest game: null if it has stopped with no winner, and undefined while it runs. */
  winner(): string | null | undefined;
}

interface Place {
  watches: boolean;
  /** It came during a game, which the course's client cannot bear to hear. */
  isQuiet: boolean;
  /** For the next game, if it has said so. */
  isReady?: boolean;
}

interface RunningGame {
  names: string[];
  /** Null once they are too many. */
  actions: Action[] | null;
  letters: number;
  /** The players who have seen its end, or have left for good. */
  done: Set<string>;
}

const pastFrame = ({ at, ...action }: Action): Frame => ({
  kind: 'own.PastAction',
  ...action,
  agoMs: Math.round(performance.now() - at),
});

export class HostedRoom {
  /** In order of arrival. */
  readonly members = new Map<Member, Place>();
  private readonly away = new Map<string, { token: string; expiry: NodeJS.Timeout }>();
  private game: RunningGame | null = null;
  private readonly key = freshId();
  private readonly tally = new RoomTally();
  /** The last move between games. From another maker's program, it may have overtaken its deal. */
  private early: Action | null = null;

  constructor(
    readonly id: string,
    /** Null where the host holds the deal. */
    readonly codec: Codec | null,
    readonly greeting: string,
    private readonly host: string,
    private readonly hooks: { watcher?: RoomWatcher; emptied(): void },
  ) {}

  get players(): string[] {
    return [...[...this.members].flatMap(([{ name }, { watches }]) => (watches ? [] : [name])), ...this.away.keys()];
  }

  get isRunning(): boolean {
    return this.game?.done.size === 0;
  }

  /** Whether a seat is kept for this very program. */
  awaits({ name, seatToken }: Member): boolean {
    return this.away.get(name)?.token === seatToken;
  }

  /** The seats of the running game that are kept for others than this member. */
  keptFrom(member: Member): string[] {
    return this.isRunning ? [...this.away.keys()].filter((name) => name !== member.name || !this.awaits(member)) : [];
  }

  /** After the response to its request. */
  admit(member: Member, watches: boolean, greeting: string): void {
    const { name, isOurs } = member;
    const returns = !watches && this.awaits(member);
    for (const kept of [...this.away.keys()]) if (!returns && isSameName(kept, name)) this.giveUpSeat(kept, false);
    clearTimeout(this.away.get(name)?.expiry);
    this.away.delete(name);
    const isQuiet = isOurs && this.isRunning && !returns;
    this.members.set(member, { watches, isQuiet });
    this.hooks.watcher?.seated?.(this.players);
    const past = ((returns || (isQuiet && watches)) && this.game?.actions) || [];
    for (const action of past) member.send(pastFrame({ ...action, shares: this.sharesFor(member, action) }));
    const tally = this.tally.total({ withLatest: past.length === 0 });
    const kind = `notification.${watches ? 'Spectator' : 'Player'}JoinedNotification` as const;
    if (returns) return this.tellState({ tally });
    this.tell({ kind, message: greeting, sender: name }, (other) => other !== member && (other.isOurs || !isQuiet));
    this.tellState({ tally, only: member });
  }

  /** A spectator's leaving is announced like a player's, as BGW-Net does. */
  remove(member: Member, message: string, isMeant: boolean): void {
    const { name, seatToken: token } = member;
    const place = this.members.get(member);
    this.members.delete(member);
    const { game } = this;
    if (
      !isMeant &&
      token !== null &&
      !place?.watches &&
      game?.actions &&
      game.names.includes(name) &&
      !game.done.has(name)
    ) {
      this.away.set(name, { token, expiry: setTimeout(() => this.giveUpSeat(name), REJOIN_MS).unref() });
      return this.tellState();
    }
    this.announceLeaving(name, message, place?.isQuiet);
    this.closeIfEmpty();
  }

  /** `opening` is set if the message is a deal. */
  pass(member: Member, action: ActionFrame, opening: Opening | null): void {
    const { name: sender } = member;
    const shares = 'shares' in action ? action.shares : undefined;
    const kept = { sender, clazz: action.clazz, payload: action.payload, shares, at: performance.now() };
    for (const other of this.members.keys())
      if (other !== member) other.send({ ...action, sender, ...(shares && { shares: this.sharesFor(other, kept) }) });
    const isPlayer = this.game?.names.includes(sender);
    const { early } = this;
    this.early = null;
    // Whoever joined late cannot end the others' game with a deal.
    if (opening && (isPlayer || !this.isRunning)) {
      const { tally } = this;
      const { watcher } = this.hooks;
      // A game that the watcher still follows is broken off by this deal.
      if (watcher) tally.note(tally.deals, null);
      tally.dealt(opening.names);
      const matchId = matchIdOf(this.key, tally.deals, action.payload);
      const deal = { ...opening, at: kept.at, shares, dealer: sender, matchId, isLater: tally.deals > 1 };
      watcher?.dealt(deal, kept, this.players);
      const wasWanted = [...this.members.values()].filter(({ isReady }) => isReady);
      for (const place of wasWanted) place.isReady = undefined;
      if (wasWanted.length > 0) this.tellState();
      this.game = { names: opening.names, actions: [], letters: 0, done: new Set() };
      this.keep(kept);
      if (early?.sender === sender && kept.at - early.at < SWAP_MS) this.follow(early);
      return;
    }
    if (isPlayer) this.follow(kept);
    if (!this.isRunning && this.codec) this.early = kept;
  }

  /** The others never get such a message, but whoever judges the game must know that it was sent. */
  refused({ name }: Member, cause: string): void {
    const last = this.game?.actions?.at(-1);
    const isRepeated = last?.event === 'refused' && last.sender === name;
    if (this.isRunning && !isRepeated) this.report(name, 'refused', cause);
  }

  gameOver({ name }: Member, { deal = this.tally.deals, winner, farewell }: FrameOf<'own.GameOver'>): void {
    if (winner !== undefined && !this.hooks.watcher) this.tally.note(deal, winner);
    if (deal !== this.tally.deals || !this.game?.names.includes(name) || this.game.done.has(name)) return;
    if (farewell !== undefined) this.report(name, 'stopped', farewell);
    this.game.done.add(name);
  }

  setReadiness(member: Member, isReady: boolean): void {
    const place = this.members.get(member);
    if (!place || place.watches || place.isReady === isReady) return;
    place.isReady = isReady;
    this.tellState();
  }

  /** Nobody can come back any more. */
  giveUpSeats(): void {
    for (const name of [...this.away.keys()]) this.giveUpSeat(name);
  }

  /** A player gets the shares that name them, and after a return also those that they have sent. */
  private sharesFor(member: Member, { sender, shares }: Action): Share[] | undefined {
    const watches = this.members.get(member)?.watches;
    return shares?.filter(({ to }) => !watches && [to, sender].includes(member.name));
  }

  private follow(action: Action): void {
    const { watcher } = this.hooks;
    watcher?.acted(action);
    const winner = watcher?.winner();
    if (winner !== undefined) this.tally.note(this.tally.deals, winner);
    this.keep(action);
  }

  /** Tells of a player in the game: the watcher, our own clients, and those who come back later. */
  private report(sender: string, event: Action['event'], payload: string): void {
    if (!this.game?.names.includes(sender)) return;
    const action = { sender, clazz: '', payload, event, at: performance.now() };
    this.tell(pastFrame(action), ({ isOurs, name }) => isOurs && name !== sender);
    this.follow(action);
  }

  private keep(action: Action): void {
    const { game } = this;
    if (!game) return;
    const texts = [action.clazz, action.payload, ...(action.shares ?? []).flatMap(({ to, text }) => [to, text])];
    game.letters += sum(texts.map(({ length }) => length));
    if (game.letters > MOST_KEPT) game.actions = null;
    game.actions?.push(action);
  }

  private giveUpSeat(name: string, mayClose = true): void {
    clearTimeout(this.away.get(name)?.expiry);
    if (!this.away.delete(name)) return;
    this.announceLeaving(name, FAREWELL.neverReturned);
    if (mayClose) this.closeIfEmpty();
  }

  private announceLeaving(name: string, message: string, isQuiet = false): void {
    this.tell(
      { kind: 'notification.PlayerLeftNotification', message, sender: name },
      ({ isOurs }) => isOurs || !isQuiet,
    );
    this.hooks.watcher?.seated?.(this.players);
    if (!this.game?.names.includes(name)) return;
    this.game.done.add(name);
    this.follow({ sender: name, clazz: '', payload: message, event: 'stopped', at: performance.now() });
  }

  private closeIfEmpty(): void {
    if (this.members.size + this.away.size === 0) this.hooks.emptied();
  }

  private tellState({ only, tally }: { only?: Member; tally?: Tally } = {}): void {
    const { players, isRunning, key } = this;
    const saying = (isReady: boolean) =>
      [...this.members].flatMap(([{ name }, place]) => (place.isReady === isReady ? name : []));
    const state = {
      host: players.includes(this.host) ? this.host : null,
      players,
      away: [...this.away.keys()],
      deals: this.tally.deals,
      isRunning,
      key,
      limitMs: this.hooks.watcher?.limitMs,
      tally,
      lingering: saying(false),
      eager: saying(true),
    };
    this.tell({ kind: 'own.RoomState', ...state }, (member) => member.isOurs && member === (only ?? member));
  }

  private tell(frame: Frame, hears: (member: Member) => boolean): void {
    for (const member of this.members.keys()) if (hears(member)) member.send(frame);
  }
}
