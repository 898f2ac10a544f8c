// One device's socket: what it may send, and whether it is still there.
import type { WebSocket } from 'ws';
import { BEAT_MS, type Dismissal, type HostMessage } from '@shared/device-link';
import { DeviceCall, Hello } from '@shared/devices';
import type { Reply } from '@shared/ipc';
import { Allowance } from '../base/allowance';
import { parseJsonText } from '../base/json';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { LIMITS } from './limits';

const CLOSE_MS = 1000;

export interface ConnectionHooks {
  /** It either gets a seat, or is dismissed. */
  greeted(hello: Hello): void;
  answer(name: string, args: string): Promise<Reply<unknown>>;
  /** Called once, however the connection ends. */
  gone(): void;
}

export class DeviceConnection {
  private stage: 'new' | 'greeted' | 'gone' = 'new';
  private readonly allowance = new Allowance(LIMITS.messages);
  private readonly beat: NodeJS.Timeout;
  private readonly openedAt = performance.now();
  private heardAt = this.openedAt;

  constructor(
    private readonly socket: WebSocket,
    private readonly hooks: ConnectionHooks,
  ) {
    this.beat = setInterval(() => this.check(), BEAT_MS);
    socket.on('error', () => this.end());
    socket.on('close', () => this.end());
    socket.on('ping', () => this.mayGoOn()).on('pong', () => this.mayGoOn());
    socket.on('message', (data) => this.mayGoOn() && this.receive(String(data)));
  }

  send(message: HostMessage): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) this.socket.terminate();
    else if (this.stage !== 'gone') this.socket.send(JSON.stringify(message));
  }

  dismiss(why: Dismissal): void {
    this.send({ type: 'dismissed', why });
    this.end();
  }

  private end(): void {
    if (this.stage === 'gone') return;
    this.stage = 'gone';
    clearInterval(this.beat);
    this.socket.close(1000);
    setTimeout(() => this.socket.terminate(), CLOSE_MS).unref();
    this.hooks.gone();
  }

  private check(): void {
    const now = performance.now();
    const isMute = this.stage === 'new' && now - this.openedAt > LIMITS.helloMs;
    if (isMute || now - this.heardAt > LIMITS.silenceMs) return this.end();
    this.socket.ping();
    // A page cannot see a ping.
    this.send({ type: 'beat' });
  }

  private mayGoOn(): boolean {
    this.heardAt = performance.now();
    if (!this.allowance.take()) this.dismiss('limit');
    return this.stage !== 'gone';
  }

  private receive(text: string): void {
    const said = attempt(() => validate(this.stage === 'new' ? Hello : DeviceCall, parseJsonText(text)));
    if (said instanceof Refusal) return this.dismiss('limit');
    if (this.stage === 'new') {
      this.stage = 'greeted';
      return this.hooks.greeted(said as Hello);
    }
    const { id, name, args } = said as DeviceCall;
    void this.hooks.answer(name, args).then((reply) => this.send({ type: 'reply', id, reply }));
  }
}
