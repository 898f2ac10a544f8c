// Our place in a room on a relay, and one game after another in it.
import { setTimeout as sleep } from 'node:timers/promises';
import { message } from '@shared/message';
import { repeatedName, shorten } from '@shared/names';
import { AUTO, type NetworkPlan, type Tally } from '@shared/network';
import type { Notice } from '@shared/table';
import { freshId } from '../../base/entropy';
import { attempt, Refusal } from '../../base/refusal';
import type { Codec } from '../../contract/codec';
import { rulesOf } from '../../games/lookup';
import type { PeerMemory } from '../../storage/known-peers';
import { SWAP_MS, type Action } from '../following/follower';
import { matchIdOf, type Frame, type FrameOf } from '../frames';
import { anyOpeningIn, codecOf, frameOf, gameIdOf, loadCodecs } from '../game-messages';
import { dealMessage } from '../held/holder';
import { isHeldClass } from '../held/messages';
import { NO_GAMES, withGame } from '../tally';
import { Dealer } from './dealer';
import { ADAPTS, hosts, Members } from './members';
import { MoveExchange } from './move-exchange';
import { RoomLink, type Entry } from './room-link';

/** Moves that overtook the opening message are kept, up to this many. */
const MOST_EARLY = 20;

export interface RoomListener {
  /** The members, or the game beyond its table. */
  changed(): void;
  started(exchange: MoveExchange): void;
  notify(notice: Notice): void;
  /** We are no longer in the room. With `isTold`, a game has stopped for that cause, and its table says so. */
  failed(cause: Refusal, isTold: boolean): void;
}

export class RoomClient {
  readonly members: Members;
  /** The latest game. */
  exchange: MoveExchange | null = null;
  tally: Tally = NO_GAMES;
  /** The time for a turn, where our relay has a referee. */
  refereeMs: number | null = null;
  isClosed = false;
  private link?: RoomLink;
  private codecs: Codec[] = [];
  private readonly dealer: Dealer;
  private seatKey = '';
  private early: Action[] = [];
  /** The latest deal's message, and whether its game is in the tally. */
  private dealt = { payload: '', isCounted: true };
  /** What the ids of this room's games are made from: the relay's key for it, and the number of deals so far. */
  private room = { key: freshId(), deals: 0 };
  private isReady: boolean | null = null;
  private isDealing = false;
  private lastFrame = 0;

  constructor(
    readonly plan: NetworkPlan,
    private readonly memory: PeerMemory,
    private readonly listener: RoomListener,
  ) {
    [this.members, this.dealer] = [new Members(plan), new Dealer(plan)];
  }

  get isHost(): boolean {
    return hosts(this.plan);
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
    [this.codecs, this.seatKey] = [await loadCodecs(), seatKey];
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
    await this.link
      .enter(this.isHost ? gameIdOf(await codecOf(plan.game, plan.variants)) : undefined)
      .catch((error) => {
        void this.close();
        throw error;
      });
  }

  /** For the host, with the arguments of `Dealer.deal`. False if somebody left before the deal went out. */
  async start(order: string[] | null, options: object, listed = order ?? this.members.players): Promise<boolean> {
    const { plan, members } = this;
    if (!this.isHost || this.isPlaying || this.isDealing) throw new Refusal('room.hostStarts');
    const { names, setup, confirm } = this.dealer.deal(members.players, order, options, listed);
    this.isDealing = true;
    try {
      const codec = await codecOf(plan.game, plan.variants);
      // The course's client fails on a deal that it handles before the response to its joining.
      if (codec?.peers) await sleep(Math.max(0, this.lastFrame + plan.pauseMs - performance.now()));
      if (this.isClosed || names.some((name) => !members.players.includes(name) || members.away.includes(name)))
        return false;
      const opening = frameOf(
        codec?.opening(names, setup) ?? dealMessage(rulesOf(plan.game), names, setup, plan.name, this.seatKey),
        plan.name,
      );
      await this.link?.act(opening);
      confirm();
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

  private entered(entry: Entry): void {
    const { state, past } = entry;
    const [deal, ...moves] = past;
    this.members.noteEntry(entry);
    if (state) {
      const deals = state.deals - Number(Boolean(deal));
      this.room = { key: state.key ?? this.plan.room, deals };
      this.tally = state.tally ?? { games: deals, wins: [], unseen: deals };
      this.noteState(state);
    }
    if (deal) return this.read(deal, moves, { isLate: true });
    if (state?.isRunning) throw new Refusal('room.begun');
    if (this.members.host === null) throw new Refusal('room.hostGone');
    this.listener.changed();
  }

  private rejoined(exchange: MoveExchange, { state, past: [deal, ...moves] }: Entry): void {
    if (!state || deal?.payload !== this.dealt.payload) return this.fail(new Refusal('room.seatLost'));
    this.members.players = state.players;
    this.noteState(state);
    if (this.isReady !== null) this.tellReadiness(this.isReady);
    this.catchUp(exchange, moves);
    this.listener.changed();
  }

  private catchUp(exchange: MoveExchange, moves: Action[]): void {
    exchange.catchUp(moves);
    for (const name of exchange.deal.names) if (!this.members.players.includes(name)) exchange.follower.left(name, '');
  }

  private noteState(state: FrameOf<'own.RoomState'>): void {
    this.members.noteState(state);
    this.refereeMs = state.limitMs ?? null;
  }

  private receive(frame: Frame): void {
    if (this.isClosed) return;
    this.lastFrame = performance.now();
    if (frame.kind === 'message.GameActionMessage' || frame.kind === 'own.SplitAction')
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
    if (isPlaying && (!exchange?.deal.codec || exchange.match.present.line.ending?.reason !== 'timeout')) return;
    // Only the host deals, so to the host nothing that is said between games means anything.
    const problem = this.isHost ? null : attempt(() => this.read(action, this.early));
    if (problem instanceof Refusal)
      this.fail(problem.within(message('room.messageFrom', { name: shorten(action.sender) })));
  }

  private noteMember(notification: FrameOf<'notification'>): void {
    const { isPlaying } = this;
    const { kind, sender, message: greeting } = notification;
    this.members.noteNotification(notification);
    if (!kind.endsWith('LeftNotification')) return;
    if (isPlaying) this.exchange?.follower.left(sender, greeting);
    if (sender === this.members.host && !this.isClosed)
      this.fail(new Refusal('room.hostLeft', { name: shorten(sender) }), isPlaying);
  }

  /** A deal begins a game, with `moves` already made. A move waits in `moves` for a deal that it may have overtaken. */
  private read(action: Action, moves: Action[], { isLate = false } = {}): void {
    const { clazz, payload, shares, at, sender: dealer } = action;
    const opening = anyOpeningIn(clazz, payload, this.codecs);
    if (!opening) return isHeldClass(clazz) ? undefined : this.holdEarly(action);
    const { names } = opening;
    const { plan, memory, members, seatKey } = this;
    const absent = names.find((name) => !isLate && !members.players.includes(name)) ?? repeatedName(names);
    if (absent !== undefined) throw new Refusal('room.absentSeated', { name: shorten(absent) });
    if (plan.role !== 'spectator' && !names.includes(plan.name)) throw new Refusal('room.withoutUs');
    const number = ++this.room.deals;
    const exchange = new MoveExchange(
      { ...opening, at, shares, dealer, matchId: matchIdOf(this.room.key, number, payload), isLater: number > 1 },
      {
        plan,
        memory,
        seatKey,
        refereeMs: this.refereeMs,
        foreignPeers: members.foreignAmong(names),
        send: async (frame) => (await this.link?.act(frame)) ?? false,
        sendLast: (frame) => this.link?.tell(frame),
        isAway: (name) => members.away.includes(name),
        changed: () => this.gameChanged(exchange),
        notify: (notice) => this.isClosed || this.listener.notify(notice),
      },
    );
    [this.exchange, this.early, this.dealt] = [exchange, [], { payload, isCounted: false }];
    [this.isReady, members.eager] = [null, []];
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
    if (follower.isDecided && !this.dealt.isCounted) {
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
