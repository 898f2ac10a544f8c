// Our place in a room on a relay: who is there, and one game after another.
import { setTimeout as sleep } from 'node:timers/promises';
import { message } from '@shared/message';
import { isSameName, repeatedName, shorten } from '@shared/names';
import { AUTO, type NetworkPlan, type Tally } from '@shared/network';
import type { Notice } from '@shared/table';
import { freshId, freshRandom } from '../../base/entropy';
import { without } from '../../base/lists';
import { attempt, Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { Codec, GameMessage } from '../../contract/codec';
import { checkPlayerCount, rulesOf } from '../../games/lookup';
import type { PeerMemory } from '../../storage/known-peers';
import { SWAP_MS, type Action } from '../following/follower';
import { matchIdOf, type Frame, type FrameOf } from '../frames';
import { codecOf, decodeMessage, loadCodecs } from '../game-messages';
import { NO_GAMES, withGame } from '../tally';
import { MoveExchange } from './move-exchange';
import { RoomLink, type Entry } from './room-link';

/** Moves that overtook the opening message are kept, up to this many. */
const MOST_EARLY = 20;
/** Tells other copies of this program that they need not guess a dialect. */
const ADAPTS = 'Hello from Spieltisch, in any dialect';

export interface RoomListener {
  /** The members, or the game beyond its table. */
  changed(): void;
  started(exchange: MoveExchange): void;
  notify(notice: Notice): void;
  /** We are no longer in the room. With `isTold`, a game has stopped for that cause, and its table says so. */
  failed(cause: Refusal, isTold: boolean): void;
}

export class RoomClient {
  players: string[] = [];
  spectators: string[] = [];
  /** Players whose connection has broken, and whose seats the relay keeps. */
  away: string[] = [];
  /** The other players whom the next game must wait for, and those who have asked for it. Only our relay tells. */
  lingering: string[] = [];
  eager: string[] = [];
  /** The latest game. */
  exchange: MoveExchange | null = null;
  tally: Tally = NO_GAMES;
  /** The time for a turn, where our relay has a referee. */
  refereeMs: number | null = null;
  isClosed = false;
  private link?: RoomLink;
  private codecs: Codec[] = [];
  private host: string | null = null;
  private readonly adaptive = new Set<string>();
  private early: Action[] = [];
  /** The latest deal's message, and whether its game is in the tally. */
  private dealt = { payload: '', isCounted: true };
  /** What the ids of this room's games are made from: the relay's key for it, and the number of deals so far. */
  private room = { key: freshId(), deals: 0 };
  private firstListed: string[] | null = null;
  private isReady: boolean | null = null;
  private isDealing = false;
  private lastFrame = 0;

  constructor(
    readonly plan: NetworkPlan,
    private readonly memory: PeerMemory,
    private readonly listener: RoomListener,
  ) {}

  get isHost(): boolean {
    return this.plan.role === 'host' || this.plan.role === 'local';
  }

  get isPlaying(): boolean {
    return this.exchange?.follower.hasStopped === false;
  }

  get isReconnecting(): boolean {
    return this.link?.isReconnecting ?? false;
  }

  /** Whoever has the same `seatKey` can take our seat again after a crash. */
  async enter(server: string, secret: string, seatKey = freshId()): Promise<void> {
    const { plan } = this;
    if (plan.room.trim() === '') throw new Refusal('room.unnamed');
    this.codecs = await loadCodecs();
    const adapts = Object.values(plan.dialect).every((choice) => choice === AUTO);
    this.link = new RoomLink(
      plan,
      { server, secret, seatKey, greeting: adapts ? ADAPTS : 'Hello' },
      {
        entered: (entry) => (this.exchange ? this.rejoined(this.exchange, entry) : this.entered(entry)),
        frame: (frame) => this.receive(frame),
        wantsToRejoin: () => this.isPlaying,
        reconnecting: () => this.listener.changed(),
        lost: (cause) => this.fail(cause),
      },
    );
    await this.link.enter(this.isHost ? (await codecOf(plan.game, plan.variants)).gameId : undefined).catch((error) => {
      void this.close();
      throw error;
    });
  }

  /** For the host. Without `order`, it is drawn. What the first `options` say of a seat stays with the player who
   * was `listed` there. False if somebody left before the deal went out. */
  async start(order: string[] | null, options: object, listed = order ?? this.players): Promise<boolean> {
    if (!this.isHost || this.isPlaying || this.isDealing) throw new Refusal('room.hostStarts');
    const random = freshRandom();
    const names = order ?? random.shuffled(this.players);
    if (String(names.toSorted()) !== String(this.players.toSorted()))
      throw new Refusal('room.badOrder', { present: this.players.map((name) => shorten(name)).join(', ') });
    const rules = rulesOf(this.plan.game);
    checkPlayerCount(rules, names.length);
    const twice = repeatedName(names);
    if (twice !== undefined) throw new Refusal('setup.sameName', { name: shorten(twice) });
    const given = validate(rules.schemas.options, { ...options, variants: this.plan.variants ?? [] }, 'options');
    const known = names.every((name) => this.firstListed?.includes(name));
    const owners = (known && this.firstListed) || [...listed];
    const setup = rules.deal(
      names.length,
      rules.reseat(
        given,
        names.map((name, seat) => (owners.includes(name) ? owners.indexOf(name) : seat)),
        Math.max(owners.length, names.length),
      ),
      random,
    );
    this.isDealing = true;
    try {
      const codec = await codecOf(rules.id, this.plan.variants);
      // The course's client fails on a deal that it handles before the response to its joining.
      if (codec.peers) await sleep(Math.max(0, this.lastFrame + this.plan.pauseMs - performance.now()));
      if (this.isClosed || names.some((name) => !this.players.includes(name) || this.away.includes(name))) return false;
      const opening = this.actionOf(codec.opening(names, setup));
      await this.link?.act(opening);
      this.firstListed = owners;
      // From the message, so that we play exactly the deal that the others got.
      if (!this.isClosed) this.read({ ...opening, at: performance.now() }, []);
      return true;
    } finally {
      this.isDealing = false;
    }
  }

  /** Tells the others whether the next game must wait for us, or is wanted. */
  tellReadiness(isReady: boolean): void {
    this.isReady = isReady;
    this.link?.tell({ kind: 'own.Readiness', isReady });
  }

  /** The listener hears nothing more: it may be in another room by then. Settles once the relay knows. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.exchange?.close();
    await this.link?.close(this.exchange?.farewell);
  }

  private actionOf({ clazz, payload, prettyPrint }: GameMessage): FrameOf<'message'> {
    const { name: sender } = this.plan;
    return { kind: 'message.GameActionMessage', clazz, payload: JSON.stringify(payload), prettyPrint, sender };
  }

  private entered({ response, state, past: [deal, ...moves] }: Entry): void {
    const { role, name } = this.plan;
    const others = 'opponents' in response ? response.opponents : 'players' in response ? response.players : [];
    this.players = state?.players ?? (role === 'spectator' ? others : [...others, name]);
    if (role === 'spectator') this.spectators.push(name);
    // The course's relay takes a name twice if its capitals differ.
    if (!state && others.some((other) => isSameName(other, name))) throw new Refusal('room.nameTaken');
    if (state) {
      const deals = state.deals - Number(Boolean(deal));
      this.room = { key: state.key ?? this.plan.room, deals };
      this.tally = state.tally ?? { games: deals, wins: [], unseen: deals };
      this.noteState(state);
    }
    this.host = this.isHost ? name : state ? state.host : (others.at(0) ?? null);
    if ('message' in response && response.message === ADAPTS && this.host) this.adaptive.add(this.host);
    if (deal) return this.read(deal, moves, { isLate: true });
    if (state?.isRunning) throw new Refusal('room.begun');
    if (this.host === null) throw new Refusal('room.hostGone');
    this.listener.changed();
  }

  private rejoined(exchange: MoveExchange, { state, past: [deal, ...moves] }: Entry): void {
    if (!state || deal?.payload !== this.dealt.payload) return this.fail(new Refusal('room.seatLost'));
    this.players = state.players;
    this.noteState(state);
    if (this.isReady !== null) this.tellReadiness(this.isReady);
    this.catchUp(exchange, moves);
    this.listener.changed();
  }

  private catchUp(exchange: MoveExchange, moves: Action[]): void {
    exchange.catchUp(moves);
    for (const name of exchange.deal.names) if (!this.players.includes(name)) exchange.follower.left(name, '');
  }

  private noteState({ away, limitMs, lingering = [], eager = [] }: FrameOf<'own.RoomState'>): void {
    const { name } = this.plan;
    [this.away, this.refereeMs, this.lingering, this.eager] = [
      away,
      limitMs ?? null,
      without(lingering, name),
      without(eager, name),
    ];
  }

  private receive(frame: Frame): void {
    if (this.isClosed) return;
    this.lastFrame = performance.now();
    if (frame.kind === 'message.GameActionMessage')
      return this.receiveAction({ ...frame, at: this.lastFrame, event: undefined });
    if (frame.kind === 'own.PastAction' && frame.event) this.exchange?.receive({ ...frame, at: this.lastFrame });
    else if (frame.kind === 'own.RoomState') this.noteState(frame);
    else if (frame.kind.startsWith('notification.')) this.noteMember(frame as FrameOf<'notification'>);
    if (!this.isClosed) this.listener.changed();
  }

  private receiveAction(action: Action): void {
    const { exchange, isPlaying } = this;
    if (isPlaying) exchange?.receive(action);
    // A message that ends a game on time is the deal of a host who has given up waiting.
    if (isPlaying && exchange?.match.present.line.ending?.reason !== 'timeout') return;
    // Only the host deals, so to the host nothing that is said between games means anything.
    const problem = this.isHost ? null : attempt(() => this.read(action, this.early));
    if (problem instanceof Refusal)
      this.fail(problem.within(message('room.messageFrom', { name: shorten(action.sender) })));
  }

  private noteMember({ kind, sender, message: greeting }: FrameOf<'notification'>): void {
    const { isPlaying } = this;
    for (const list of ['players', 'spectators', 'away', 'lingering', 'eager'] as const)
      this[list] = without(this[list], sender);
    if (kind === 'notification.PlayerJoinedNotification') this.players.push(sender);
    if (kind === 'notification.SpectatorJoinedNotification') this.spectators.push(sender);
    if (greeting === ADAPTS) this.adaptive.add(sender);
    else this.adaptive.delete(sender);
    if (!kind.endsWith('LeftNotification')) return;
    if (isPlaying) this.exchange?.follower.left(sender, greeting);
    if (sender === this.host && !this.isClosed)
      this.fail(new Refusal('room.hostLeft', { name: shorten(sender) }), isPlaying);
  }

  /** A deal begins a game, with `moves` already made. A move waits in `moves` for a deal that it may have overtaken. */
  private read(action: Action, moves: Action[], { isLate = false } = {}): void {
    const decoded = decodeMessage(action.clazz, action.payload, this.codecs);
    if (!('names' in decoded)) return this.holdEarly(action);
    const { names } = decoded;
    const { plan, memory } = this;
    const absent = names.find((name) => !isLate && !this.players.includes(name)) ?? repeatedName(names);
    if (absent !== undefined) throw new Refusal('room.absentSeated', { name: shorten(absent) });
    if (plan.role !== 'spectator' && !names.includes(plan.name)) throw new Refusal('room.withoutUs');
    const number = ++this.room.deals;
    const exchange = new MoveExchange(
      { ...decoded, at: action.at, matchId: matchIdOf(this.room.key, number, action.payload), isLater: number > 1 },
      {
        plan,
        memory,
        refereeMs: this.refereeMs,
        foreignPeers: names.filter((name) => name !== plan.name && !this.adaptive.has(name)),
        send: async (move) => (await this.link?.act(this.actionOf(move))) ?? false,
        changed: () => this.gameChanged(exchange),
        notify: (notice) => this.isClosed || this.listener.notify(notice),
      },
    );
    [this.exchange, this.early, this.dealt] = [exchange, [], { payload: action.payload, isCounted: false }];
    [this.isReady, this.eager] = [null, []];
    this.catchUp(exchange, moves);
    this.listener.started(exchange);
  }

  private holdEarly(action: Action): void {
    const { early } = this;
    // After a game of our own, it is a late move of that one.
    const giveUp = () => (this.exchange ? early.splice(0) : this.isClosed || this.fail(new Refusal('room.begun')));
    if (early.push(action) > MOST_EARLY) giveUp();
    else setTimeout(giveUp, SWAP_MS).unref();
  }

  private gameChanged({ follower, deal, farewell }: MoveExchange): void {
    if (this.isClosed) return;
    this.lastFrame = performance.now();
    if (follower.hasStopped && !this.dealt.isCounted) {
      this.dealt.isCounted = true;
      this.tally = withGame(this.tally, deal.names, follower.winner);
      this.link?.tell({ kind: 'own.GameOver', deal: this.room.deals, winner: follower.winner, farewell });
    }
    this.listener.changed();
  }

  private fail(cause: Refusal, isTold = this.isPlaying): void {
    this.exchange?.lose(cause.text);
    if (this.isClosed) return;
    void this.close();
    this.listener.failed(cause, isTold);
  }
}
