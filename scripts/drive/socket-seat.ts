// A device that is only its socket, and draws nothing.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { HostMessage } from '@shared/device-link';
import type { AnyMove } from '@shared/game';
import type { TableSnapshot } from '@shared/table';

export class SocketSeat {
  table: TableSnapshot | null = null;
  /** The moves that a position has shown to be made. Until then, a real device would send one again. */
  readonly accepted: AnyMove[] = [];
  /** The replies that tell of an error in the host. */
  readonly crashes: string[] = [];
  private readonly key = randomBytes(16).toString('hex');
  private readonly sent = new Map<number, { move: AnyMove; revision: number }>();
  private answered: { move: AnyMove; revision: number } | null = null;
  private socket: WebSocket | null = null;
  private lastId = 0;

  /** `link` is what the seat's QR code says. */
  constructor(private readonly link: URL) {}

  get isThere(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  async connect(): Promise<void> {
    this.table = this.answered = null;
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
    const played = { move, revision: this.table?.revision ?? 0 };
    const call = this.callOf('play', played);
    this.sent.set(call.id, played);
    this.send(JSON.stringify(call));
  }

  private hear(text: string): void {
    const said: HostMessage = JSON.parse(text);
    if (said.type === 'game') this.table = said.game.table;
    if (this.answered && this.table && this.table.revision > this.answered.revision) {
      this.accepted.push(this.answered.move);
      this.answered = null;
    }
    if (said.type !== 'reply') return;
    if ('answer' in said.reply) this.answered = this.sent.get(said.id) ?? this.answered;
    if ('refusal' in said.reply && said.reply.refusal.key === 'unexpected') this.crashes.push(text);
  }
}
