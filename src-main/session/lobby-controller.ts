import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { TURN_LIMIT_MS, type Lobby, type NetworkPlan, type NetworkStatus, type Rematch } from '@shared/network';
import type { Notice } from '@shared/table';
import { Outdated, Refusal } from '../base/refusal';
import { rulesOf } from '../games/lookup';
import type { MoveExchange } from '../network/client/move-exchange';
import type { RoomClient } from '../network/client/room-client';
import { nextOrder } from '../network/client/tally';
import type { Relay } from '../network/relay/server';
import type { PeerMemory } from '../storage/known-peers';

const USUAL_PORT = 47300;

/** Where a relay of ours can listen, those that other computers reach first. */
export function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family }) => family === 'IPv4');
  return all.sort((a, b) => Number(a.internal) - Number(b.internal)).map(({ address }) => address);
}

async function ownRelay(address: string, secret: string): Promise<Relay> {
  if (!ownAddresses().includes(address)) throw new Refusal('server.noSuchAddress');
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
  private place: { room: RoomClient; relay: Relay | null } | null = null;
  /** The game on the table. A later one waits until its player asks for it. */
  private seated: MoveExchange | null = null;
  private wantsRematch = false;
  /** As the host last dealt. */
  private options: object | null = null;

  constructor(
    private readonly memory: PeerMemory,
    private readonly hooks: LobbyHooks,
  ) {}

  /** `typed` may be empty. A relay of our own then gets a new secret, which is shown; the environment's never is. */
  async open(plan: NetworkPlan, typed: string): Promise<void> {
    const isLocal = plan.role === 'local';
    const secret = typed || (isLocal ? randomBytes(5).toString('hex') : (process.env.SPIELTISCH_SECRET ?? ''));
    const relay = isLocal ? await ownRelay(plan.address, secret) : null;
    const invitation = relay && { server: relay.url.replace('ws://', ''), secret };
    const room: RoomClient = new (await import('../network/client/room-client')).RoomClient(plan, this.memory, {
      changed: () =>
        room.exchange
          ? this.hooks.statusChanged()
          : this.show({ plan, players: room.players, spectators: room.spectators, invitation }),
      started: (exchange) => {
        // Nobody is taken away from a score sheet, unless a bot has to move.
        const waits =
          this.seated && !this.wantsRematch && !room.isHost && (plan.bot === null || exchange.seat === null);
        if (waits) this.hooks.statusChanged();
        else this.seat(exchange);
      },
      notify: this.hooks.notify,
      failed: ({ text }, isTold) => {
        if (!isTold && (!room.exchange || this.wantsRematch)) this.hooks.notify({ kind: 'problem', text });
        void this.leaveRoom();
      },
    });
    this.place = { room, relay };
    await room.enter(relay?.url ?? plan.server, secret).catch(async (error) => {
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
    this.wantsRematch = true;
    this.hooks.statusChanged();
    if (!room.isHost) return;
    const options = this.options ?? rulesOf(room.plan.game).defaultOptions;
    await this.start(nextOrder(room.exchange.deal.names, room.players), options).finally(() => {
      this.wantsRematch = false;
      this.hooks.statusChanged();
    });
  }

  /** On a player who has been silent for longer than a turn may take. */
  giveUp(): void {
    const { follower, seat = null } = this.seated ?? {};
    const isSilent =
      follower && follower.match.present.toMove !== seat && performance.now() - follower.turnBegan > TURN_LIMIT_MS;
    if (seat === null || !isSilent) throw new Outdated('play.outdated');
    follower.giveUp();
  }

  /** Ends the game on the table for everybody. */
  giveUpSeat(): void {
    this.seated?.close();
  }

  private statusOf(exchange: MoveExchange, room: RoomClient): NetworkStatus {
    const { follower, seat, deal, dialect } = exchange;
    return {
      turnBegan: Math.round(Date.now() + follower.turnBegan - performance.now()),
      limitMs: seat === null ? room.plan.limitMs : TURN_LIMIT_MS,
      away: room.away.map((name) => deal.names.indexOf(name)).filter((away) => away >= 0),
      isReconnecting: room.isReconnecting,
      isSeated: seat !== null,
      findings: dialect.findings,
      tally: room.tally,
      rematch: this.rematchState(),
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
    const { room, relay } = this.place ?? {};
    [this.place, this.wantsRematch] = [null, false];
    this.hideLobby();
    room?.close();
    this.hooks.statusChanged();
    await relay?.close();
  }

  private seat(exchange: MoveExchange): void {
    const { room } = this.place ?? {};
    [this.seated, this.wantsRematch] = [exchange, false];
    if (room) this.hooks.started(exchange, () => this.statusOf(exchange, room));
  }

  private rematchState(): Rematch | null {
    const { room } = this.place ?? {};
    if (!room?.exchange || !this.seated?.follower.hasStopped) return null;
    if (room.exchange !== this.seated) return 'dealt';
    if (room.players.length < 2) return null;
    return this.wantsRematch ? 'asked' : 'possible';
  }

  private show(lobby: Lobby | null): void {
    this.shown = lobby;
    this.hooks.showLobby(lobby);
  }
}
