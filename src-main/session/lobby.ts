import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import type { Lobby, NetworkPlan } from '@shared/network';
import { Refusal } from '../engine/refusal';
import { RELAY_PATH } from '../network/frames';
import type { Relay } from '../network/relay';
import type { Room, RoomListener } from '../network/room';

const USUAL_PORT = 47300;

/** Where a relay of ours can listen, those that other computers reach first. */
export function ownAddresses(): string[] {
  const all = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family }) => family === 'IPv4');
  return all.sort((a, b) => Number(a.internal) - Number(b.internal)).map(({ address }) => address);
}

async function ownRelay(address: string, secret: string): Promise<Relay> {
  if (!ownAddresses().includes(address))
    throw new Refusal('This computer has no such address.', 'Dieser Computer hat keine solche Adresse.');
  const { startRelay } = await import('../network/relay');
  return startRelay({ address, secret, port: USUAL_PORT }).catch(() => startRelay({ address, secret, port: 0 }));
}

/** The window's room, with its own relay if it hosts one. The network code loads only now. */
export class Connection {
  private constructor(
    readonly room: Room,
    private readonly own: { relay: Relay; secret: string } | null,
  ) {}

  /** `typed` may be empty. A relay of our own then gets a new secret, which is shown; the environment's never is. */
  static async open(
    plan: NetworkPlan,
    typed: string,
    listener: RoomListener,
    onMade: (connection: Connection) => void,
  ): Promise<void> {
    const isLocal = plan.role === 'local';
    const secret = typed || (isLocal ? randomBytes(5).toString('hex') : (process.env.SPIELTISCH_SECRET ?? ''));
    const own = isLocal ? { relay: await ownRelay(plan.address, secret), secret } : null;
    const connection = new Connection(new (await import('../network/room')).Room(plan, listener), own);
    onMade(connection);
    await connection.room.enter(own?.relay.url ?? plan.server, secret);
  }

  get lobby(): Lobby {
    const { plan, players, spectators } = this.room;
    const server = this.own?.relay.url.replace('ws://', '').replace(RELAY_PATH, '');
    return { plan, players, spectators, invitation: this.own && server ? { server, secret: this.own.secret } : null };
  }

  async close(): Promise<void> {
    this.room.close();
    await this.own?.relay.close();
  }
}
