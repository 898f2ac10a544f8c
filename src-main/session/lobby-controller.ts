import { randomBytes } from 'node:crypto';
import { message } from '@shared/message';
import { TURN_LIMIT_MS, type Lobby, type NetworkPlan, type NetworkStatus, type Rematch } from '@shared/network';
import type { Notice } from '@shared/table';
import { causeOf, Outdated, Refusal } from '../base/refusal';
import { cores } from '../bots/cores';
import { rulesOf } from '../games/lookup';
import { isOwnAddress } from '../network/addresses';
import type { MoveExchange } from '../network/client/move-exchange';
import type { RoomClient } from '../network/client/room-client';
import { nextOrder } from '../network/tally';
import type { Relay } from '../network/relay/server';
import type { PeerMemory } from '../storage/known-peers';

const USUAL_PORT = 47300;

async function ownRelay(address: string, secret: string): Promise<Relay> {
  if (!isOwnAddress(address)) throw new Refusal('server.noSuchAddress');
  const { startRelay } = await import('../network/relay/server');
  return startRelay({ address, secret, port: USUAL_PORT }).catch(() => startRelay({ address, secret, port: 0 }));
}

export interface LobbyHooks {
  showLobby(lobby: Lobby | null): void;
  started(exchange: MoveExchange, status: () => NetworkStatus): void;
  /** What `status` gives may have changed. */
  statusChanged(): void;
  notify(notice: Notice): void;
}

/** The window's place on the network, with its own relay if it hosts one. The network code loads only on use. */
export class LobbyController {
  /** What the window last got. */
  shown: Lobby | null = null;
  private place: { room: RoomClient; relay: Relay | null; freeCores(): void } | null = null;
  /** The game on the table. A later one waits until its player asks for it. */
  private seated: MoveExchange | null = null;
  private waiting: MoveExchange | null = null;
  /** `dealing` is the host's, once nobody lingers any more. */
  private wish: 'none' | 'rematch' | 'dealing' = 'none';
  /** As the host last dealt. */
  private options: object | null = null;

  constructor(
    private readonly memory: PeerMemory,
    private readonly hooks: LobbyHooks,
  ) {}

  /** `typed` may be empty. A relay of our own then gets a new secret, which is shown; the environment's never is. */
  async open(plan: NetworkPlan, typed: string, seatKey: string): Promise<void> {
    const isLocal = plan.role === 'local';
    const secret = typed || (isLocal ? randomBytes(5).toString('hex') : (process.env.SPIELTISCH_SECRET ?? ''));
    const relay = isLocal ? await ownRelay(plan.address, secret) : null;
    const invitation = relay && { server: relay.url.replace('ws://', ''), secret };
    const room: RoomClient = new (await import('../network/client/room-client')).RoomClient(plan, this.memory, {
      changed: () =>
        room.exchange
          ? this.roomChanged(room)
          : this.show({ plan, players: room.members.players, spectators: room.members.spectators, invitation }),
      started: (exchange) => {
        // Nobody is taken away from a score sheet, unless a bot has to move or the game waits for them.
        const waits =
          this.seated && this.wish === 'none' && !room.isHost && (plan.bot === null || exchange.seat === null);
        if (!waits) return this.seat(exchange);
        this.waiting = exchange;
        if (exchange.seat !== null) this.hooks.notify({ kind: 'info', text: message('room.nextDealt') });
        this.roomChanged(room);
      },
      notify: this.hooks.notify,
      failed: ({ text }, isTold) => {
        if (!isTold && (!room.exchange || this.wish !== 'none')) this.hooks.notify({ kind: 'problem', text });
        void this.leaveRoom();
      },
    });
    this.place = { room, relay, freeCores: cores.claim() };
    await room.enter(relay?.url ?? plan.server, secret, seatKey).catch(async (error) => {
      await this.close();
      throw error;
    });
  }

  async start(order: string[] | null, options: object, listed?: string[]): Promise<void> {
    if (!this.place) throw new Refusal('room.none');
    this.options = options;
    if (!(await this.place.room.start(order, options, listed))) throw new Refusal('room.somebodyLeft');
  }

  async rematch(): Promise<void> {
    const { room } = this.place ?? {};
    const rematch = this.rematchState();
    if (!room?.exchange || !rematch) throw new Outdated('room.none');
    if (rematch === 'dealt') return this.seat(room.exchange);
    if (rematch === 'asked') return;
    this.wish = 'rematch';
    room.tellReadiness(true);
    this.hooks.statusChanged();
    await this.dealAgain(room);
  }

  /** On a player who has been silent for longer than a turn may take. */
  giveUp(): void {
    const { seated } = this;
    const isSilent =
      seated && seated.follower.awaited !== seated.seat && performance.now() > seated.mayGiveUpFrom(TURN_LIMIT_MS);
    if (!isSilent || seated.seat === null) throw new Outdated('play.outdated');
    seated.giveUp();
  }

  /** Whether the others' game depends on this program's relay. */
  get hasRelay(): boolean {
    return Boolean(this.place?.relay);
  }

  /** Ends the game on the table for everybody. */
  giveUpSeat(): void {
    this.seated?.close();
  }

  private statusOf(exchange: MoveExchange, room: RoomClient): NetworkStatus {
    const { follower, seat, deal, dialect } = exchange;
    return {
      awaited: follower.awaited,
      mayGiveUp: seat !== null && follower.awaited !== seat && !follower.isDecided,
      turnBegan: Math.round(follower.turnBegan),
      limitMs: seat === null ? room.plan.limitMs : Math.max(TURN_LIMIT_MS, room.refereeMs ?? 0),
      away: room.members.away.map((name) => deal.names.indexOf(name)).filter((away) => away >= 0),
      isReconnecting: room.isReconnecting,
      isSeated: seat !== null,
      findings: dialect?.findings ?? [],
      tally: room.tally,
      rematch: this.rematchState(),
      eager: room.members.eager,
      lingering: room.members.lingering,
    };
  }

  hideLobby(): void {
    if (this.shown) this.show(null);
  }

  async close(): Promise<void> {
    this.seated = null;
    await this.leaveRoom();
  }

  /** The table keeps its game. */
  async leaveRoom(): Promise<void> {
    const { room, relay, freeCores } = this.place ?? {};
    freeCores?.();
    [this.place, this.wish] = [null, 'none'];
    this.hideLobby();
    const goodbye = room?.close();
    this.hooks.statusChanged();
    // The others must hear who has left before the relay goes.
    if (relay) await goodbye?.then(relay.close);
  }

  private roomChanged(room: RoomClient): void {
    const { exchange } = room;
    // Another program, or the course's relay, has dealt without asking.
    const waitsForUs = room.isPlaying && exchange?.match.present.toMove === exchange?.seat;
    if (exchange && exchange === this.waiting && waitsForUs) return this.seat(exchange);
    this.hooks.statusChanged();
    this.dealAgain(room).catch((error) => this.hooks.notify({ kind: 'problem', text: causeOf(error) }));
  }

  /** The host deals once every person has asked for it, or has left. */
  private async dealAgain(room: RoomClient): Promise<void> {
    if (this.wish !== 'rematch' || !room.isHost || !room.exchange || room.members.lingering.length > 0) return;
    this.wish = 'dealing';
    const options = this.options ?? rulesOf(room.plan.game).defaultOptions;
    try {
      if (room.members.players.length > 1)
        await this.start(nextOrder(room.exchange.deal.names, room.members.players), options);
    } finally {
      this.wish = 'none';
      this.hooks.statusChanged();
    }
  }

  private seat(exchange: MoveExchange): void {
    const { room } = this.place ?? {};
    [this.seated, this.waiting, this.wish] = [exchange, null, 'none'];
    // A person will want to see the score before the next game's clock runs.
    if (exchange.seat !== null && room?.plan.bot === null) room.tellReadiness(false);
    if (room) this.hooks.started(exchange, () => this.statusOf(exchange, room));
  }

  private rematchState(): Rematch | null {
    const { room } = this.place ?? {};
    if (!room?.exchange || !this.seated?.follower.hasStopped) return null;
    if (room.exchange !== this.seated) return 'dealt';
    if (room.members.players.length < 2) return null;
    return this.wish === 'none' ? 'possible' : 'asked';
  }

  private show(lobby: Lobby | null): void {
    this.shown = lobby;
    this.hooks.showLobby(lobby);
  }
}
