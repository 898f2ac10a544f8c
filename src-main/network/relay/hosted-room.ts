// One room of the relay: its members, and the running game's messages for those who come back or come late.
import { freshId } from '../../base/entropy';
import type { Codec, Decoded } from '../../contract/codec';
import { SWAP_MS, type Action, type Deal } from '../following/follower';
import { matchIdOf, REJOIN_MS, type Frame, type FrameOf } from '../frames';

/** A game with more letters than this can no longer be rejoined. The longest real one has a tenth of it. */
const MOST_KEPT = 1_000_000;

export interface Member {
  name: string;
  /** Whether it knows the frames under `own`. */
  isOurs: boolean;
  send(frame: Frame): void;
  /** Settles once it has answered a ping, or has been dropped. */
  probe(): Promise<void>;
}

/** Is told what happens in a room, after the members. */
export interface RoomWatcher {
  dealt(deal: Deal): void;
  acted(action: Action): void;
  left(name: string): void;
}

interface Place {
  watches: boolean;
  /** It came during a game, which the course's client cannot bear to hear. */
  isQuiet: boolean;
}

interface RunningGame {
  names: string[];
  /** Null once they are too many. */
  actions: Action[] | null;
  letters: number;
  /** The players who have seen its end, or have left for good. */
  done: Set<string>;
}

export class HostedRoom {
  /** In order of arrival. */
  readonly members = new Map<Member, Place>();
  private readonly away = new Map<string, NodeJS.Timeout>();
  private game: RunningGame | null = null;
  private readonly key = freshId();
  private deals = 0;
  /** The last move between games. It may have overtaken its deal. */
  private early: Action | null = null;

  constructor(
    readonly id: string,
    readonly codec: Codec,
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

  awaits({ name, isOurs }: Member): boolean {
    return isOurs && this.away.has(name);
  }

  /** After the response to its request. */
  admit(member: Member, watches: boolean, greeting: string): void {
    const { name, isOurs } = member;
    const returns = !watches && this.awaits(member);
    if (!returns) this.giveUpSeat(name, false);
    clearTimeout(this.away.get(name));
    this.away.delete(name);
    const isQuiet = isOurs && this.isRunning && !returns;
    this.members.set(member, { watches, isQuiet });
    if (returns || (isQuiet && watches)) {
      for (const { at, ...action } of this.game?.actions ?? [])
        member.send({ kind: 'own.PastAction', ...action, agoMs: Math.round(performance.now() - at) });
    }
    const kind = `notification.${watches ? 'Spectator' : 'Player'}JoinedNotification` as const;
    if (returns) return this.tellState();
    this.tell({ kind, message: greeting, sender: name }, (other) => other !== member && (other.isOurs || !isQuiet));
    this.tellState(member);
  }

  /** A spectator's leaving is announced like a player's, as BGW-Net does. */
  remove(member: Member, message: string, isMeant: boolean): void {
    const { name, isOurs } = member;
    const place = this.members.get(member);
    this.members.delete(member);
    const { game } = this;
    if (!isMeant && isOurs && !place?.watches && game?.actions && game.names.includes(name) && !game.done.has(name)) {
      this.away.set(name, setTimeout(() => this.giveUpSeat(name), REJOIN_MS).unref());
      return this.tellState();
    }
    this.announceLeaving(name, message, place?.isQuiet);
    this.closeIfEmpty();
  }

  pass(member: Member, action: FrameOf<'message'>, decoded: Decoded): void {
    const { name: sender } = member;
    this.tell({ ...action, sender }, (other) => other !== member);
    const kept = { sender, clazz: action.clazz, payload: action.payload, at: performance.now() };
    const isPlayer = this.game?.names.includes(sender);
    const { early } = this;
    this.early = null;
    // Whoever joined late cannot end the others' game with a deal.
    if ('names' in decoded && (isPlayer || !this.isRunning)) {
      const matchId = matchIdOf(this.key, ++this.deals, action.payload);
      this.hooks.watcher?.dealt({ ...decoded, codec: this.codec, at: kept.at, matchId });
      this.game = { names: decoded.names, actions: [], letters: 0, done: new Set() };
      this.keep(kept);
      if (early?.sender === sender && kept.at - early.at < SWAP_MS) this.follow(early);
      return;
    }
    if (isPlayer) this.follow(kept);
    if (!this.isRunning) this.early = kept;
  }

  gameOver({ name }: Member): void {
    if (this.game?.names.includes(name)) this.game.done.add(name);
  }

  /** Nobody can come back any more. */
  giveUpSeats(): void {
    for (const name of [...this.away.keys()]) this.giveUpSeat(name);
  }

  private follow(action: Action): void {
    this.hooks.watcher?.acted(action);
    this.keep(action);
  }

  private keep(action: Action): void {
    const { game } = this;
    if (!game) return;
    game.letters += action.clazz.length + action.payload.length;
    if (game.letters > MOST_KEPT) game.actions = null;
    game.actions?.push(action);
  }

  private giveUpSeat(name: string, mayClose = true): void {
    clearTimeout(this.away.get(name));
    if (!this.away.delete(name)) return;
    this.announceLeaving(name, 'disconnected');
    if (mayClose) this.closeIfEmpty();
  }

  private announceLeaving(name: string, message: string, isQuiet = false): void {
    this.tell(
      { kind: 'notification.PlayerLeftNotification', message, sender: name },
      ({ isOurs }) => isOurs || !isQuiet,
    );
    if (!this.game?.names.includes(name)) return;
    this.game.done.add(name);
    this.hooks.watcher?.left(name);
  }

  private closeIfEmpty(): void {
    if (this.members.size + this.away.size === 0) this.hooks.emptied();
  }

  private tellState(only?: Member): void {
    const { players, deals, isRunning, key } = this;
    const host = players.includes(this.host) ? this.host : null;
    const state = { host, players, away: [...this.away.keys()], deals, isRunning, key };
    this.tell({ kind: 'own.RoomState', ...state }, (member) => member.isOurs && member === (only ?? member));
  }

  private tell(frame: Frame, hears: (member: Member) => boolean): void {
    for (const member of this.members.keys()) if (hears(member)) member.send(frame);
  }
}
