// A device that is only its socket, and draws nothing.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { HostMessage } from '@shared/device-link';
import type { AnyMove } from '@shared/game';
import type { TableSnapshot } from '@shared/table';

export class SocketSeat {
  table: TableSnapshot | null = null;
  /** The moves that the host has said yes to. */
  readonly accepted: AnyMove[] = [];
  /** The replies that tell of an error in the host. */
  readonly crashes: string[] = [];
  private readonly key = randomBytes(16).toString('hex');
  private readonly sent = new Map<number, AnyMove>();
  private socket: WebSocket | null = null;
  private lastId = 0;

  /** `link` is what the seat's QR code says. */
  constructor(private readonly link: URL) {}

  get isThere(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  async connect(): Promise<void> {
    this.table = null;
    const socket = new WebSocket(`ws://${this.link.host}/`, { headers: { Origin: this.link.origin } });
    this.socket = socket.on('error', () => socket.terminate()).on('message', (text) => this.hear(String(text)));
    const hello = JSON.stringify({ token: this.link.hash.slice(1), key: this.key });
    await once(socket, 'open').then(
      () => socket.send(hello),
      () => undefined,
    );
  }

  /** A call as it goes over the socket. */
  callOf(name: string, args: unknown) {
    return { id: ++this.lastId, name, args: JSON.stringify(args) };
  }

  send(text: string): void {
    this.socket?.send(text);
  }

  play(move: AnyMove): void {
    const call = this.callOf('play', { revision: this.table?.revision, move });
    this.sent.set(call.id, move);
    this.send(JSON.stringify(call));
  }

  private hear(text: string): void {
    const said: HostMessage = JSON.parse(text);
    if (said.type === 'game') this.table = said.game.table;
    if (said.type !== 'reply') return;
    const move = this.sent.get(said.id);
    if (move && 'answer' in said.reply) this.accepted.push(move);
    if ('refusal' in said.reply && said.reply.refusal.key === 'unexpected') this.crashes.push(text);
  }
}
