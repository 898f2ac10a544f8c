import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import type { Message } from '@shared/message';
import type { Lobby, NetworkPlan } from '@shared/network';
import { Refusal } from '../base/refusal';
import type { MoveExchange } from '../network/client/move-exchange';
import type { RoomClient } from '../network/client/room-client';
import { RELAY_PATH } from '../network/frames';
import type { Relay } from '../network/relay/server';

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
  started(exchange: MoveExchange): void;
  report(problem: Message): void;
}

/** The window's place on the network, with its own relay if it hosts one. The network code loads only on use. */
export class LobbyController {
  /** What the window last got. */
  shown: Lobby | null = null;
  private place: { room: RoomClient; relay: Relay | null } | null = null;

  constructor(private readonly hooks: LobbyHooks) {}

  /** `typed` may be empty. A relay of our own then gets a new secret, which is shown; the environment's never is. */
  async open(plan: NetworkPlan, typed: string): Promise<void> {
    const isLocal = plan.role === 'local';
    const secret = typed || (isLocal ? randomBytes(5).toString('hex') : (process.env.SPIELTISCH_SECRET ?? ''));
    const relay = isLocal ? await ownRelay(plan.address, secret) : null;
    const invitation = relay && { server: relay.url.replace('ws://', '').replace(RELAY_PATH, ''), secret };
    const room: RoomClient = new (await import('../network/client/room-client')).RoomClient(plan, {
      changed: () => this.show({ plan, players: room.players, spectators: room.spectators, invitation }),
      started: this.hooks.started,
      failed: ({ text }) => {
        this.hooks.report(text);
        void this.close();
      },
    });
    this.place = { room, relay };
    await room.enter(relay?.url ?? plan.server, secret).catch(async (error) => {
      await this.close();
      throw error;
    });
  }

  async start(order: string[] | null, options: object): Promise<void> {
    if (!this.place) throw new Refusal('room.none');
    await this.place.room.start(order, options);
  }

  hideLobby(): void {
    if (this.shown) this.show(null);
  }

  async close(): Promise<void> {
    const { room, relay } = this.place ?? {};
    this.place = null;
    this.hideLobby();
    room?.close();
    await relay?.close();
  }

  private show(lobby: Lobby | null): void {
    this.shown = lobby;
    this.hooks.showLobby(lobby);
  }
}
