// One connection to a relay: requests and their responses, and why it ended.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { PlainKey } from '@shared/message';
import { shorten } from '@shared/names';
import { causeOf, Refusal } from '../../base/refusal';
import { errorCode } from '../../storage/file-errors';
import { FAREWELL } from '../farewell';
import {
  checkName,
  checkSecret,
  decodeFrame,
  encodeFrame,
  OWN_HEADER,
  OWN_VERSION,
  RATE,
  RELAY_PATH,
  SEAT_HEADER,
  type Frame,
  type FrameOf,
} from '../frames';

const ANSWER_MS = 10_000;
/** Often enough for proxies, which drop quiet connections. A ping with no answer by the next one ends the connection. */
const PING_MS = 10_000;
const MAX_FRAME_BYTES = 100_000;
/** The share of our relay's rate that we use. The rest is for pings, and for frames that arrive in a bunch. */
const RATE_USED = 0.8;
const GOING_AWAY = 1001;

const STATUSES = new Map<string, PlainKey>([
  ['INVALID_SESSION_ID', 'room.unknown'],
  ['PLAYER_NAME_ALREADY_TAKEN', 'room.nameTaken'],
  ['SESSION_WITH_ID_ALREADY_EXISTS', 'room.exists'],
  ['GAME_ID_DOES_NOT_EXIST', 'server.noSuchGame'],
]);
const HTTP_STATUSES = new Map<number, PlainKey>([
  [401, 'server.wrongSecret'],
  [404, 'server.noRelay'],
  [503, 'server.full'],
]);

/** Takes `host:port` too, and adds the usual path if there is none. */
export function relayUrl(server: string): URL {
  const text = server.includes('://') ? server.trim() : `ws://${server.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.username || url.password || url.hash) {
    throw new Refusal('server.badAddress');
  }
  if (url.pathname === '/') url.pathname = RELAY_PATH;
  return url;
}

export interface Access {
  server: string;
  secret: string;
  name: string;
  seatToken: string;
}

export interface RelayListener {
  frame(frame: Frame): void;
  /** Not called after `close`. */
  lost(cause: Refusal): void;
}

export class RelaySocket {
  private readonly waiting: { resolve(frame: FrameOf<'response'>): void; reject(cause: Refusal): void }[] = [];
  private ended: Refusal | null = null;
  private readonly pinging: NodeJS.Timeout;
  /** When the relay's allowance for us would be full again. */
  private restedAt = 0;

  private constructor(
    private readonly socket: WebSocket,
    private readonly listener: RelayListener,
    /** Of the frames under `own`, as the relay knows them. It is 0 for a relay that is not ours. */
    readonly version: number,
  ) {
    let isAlive = true;
    this.pinging = setInterval(() => {
      if (isAlive) socket.ping();
      else this.lose(silent());
      isAlive = false;
    }, PING_MS);
    socket.on('pong', () => (isAlive = true));
    socket.on('message', (data) => this.receive(String(data)));
    socket.on('error', (error) => this.lose(lostBecause(error.message)));
    socket.on('close', (code, reason) =>
      this.lose(
        code === GOING_AWAY && this.isOurs
          ? new Refusal('server.stopped')
          : lostBecause(`${code} ${shorten(String(reason), 80)}`.trim()),
      ),
    );
  }

  static async open({ server, secret, name, seatToken }: Access, listener: RelayListener): Promise<RelaySocket> {
    const url = relayUrl(server);
    checkName(name);
    checkSecret(secret);
    const headers = {
      PlayerName: name,
      NetworkSecret: secret,
      [OWN_HEADER]: String(OWN_VERSION),
      [SEAT_HEADER]: seatToken,
    };
    const socket = new WebSocket(url, {
      headers,
      handshakeTimeout: ANSWER_MS,
      maxPayload: MAX_FRAME_BYTES,
      perMessageDeflate: false,
      // Whoever awaits a response has then dealt with it before the next frame.
      allowSynchronousEvents: false,
    });
    return new Promise((resolve, reject) => {
      let version = 0;
      socket.on('upgrade', (response) => (version = Number(response.headers[OWN_HEADER] ?? 0)));
      socket.on('open', () => resolve(new RelaySocket(socket, listener, version)));
      socket.on('unexpected-response', (_, { statusCode = 0 }) => {
        const known = HTTP_STATUSES.get(statusCode);
        reject(known ? new Refusal(known) : new Refusal('server.refusedConnection', { status: statusCode }));
        socket.terminate();
      });
      socket.on('error', (error) => {
        const cause = errorCode(error) ?? error.message;
        reject(new Refusal('server.unreachable', { host: url.host, cause }));
      });
    });
  }

  /** Responses come in the order of the requests. Any status but success is a refusal. */
  async request(frame: Frame): Promise<FrameOf<'response'>> {
    const wait = this.restedAt - performance.now() - (1000 * RATE_USED * RATE.burst) / RATE.framesPerSecond;
    if (wait > 0) await sleep(wait);
    this.checkOpen();
    const patience = setTimeout(() => this.lose(silent()), ANSWER_MS);
    const response = await new Promise<FrameOf<'response'>>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.send(frame);
    }).finally(() => clearTimeout(patience));
    if (response.status === 'SUCCESS') return response;
    const details = shorten(
      [response.status, ...('errorMessages' in response ? Object.values(response.errorMessages).flat() : [])].join(
        ': ',
      ),
      200,
    );
    const known = STATUSES.get(response.status);
    if (known === 'server.noSuchGame' && this.isOurs && this.version < OWN_VERSION)
      throw new Refusal('server.outdated');
    throw known ? new Refusal(known) : new Refusal('server.refusedMessage', { details });
  }

  /** For a frame whose response, if it has one, no longer matters. */
  tell(frame: Frame): void {
    if (this.isOurs && !this.ended) this.send(frame);
  }

  /** Throws the cause of its end. */
  checkOpen(): void {
    if (this.ended) throw this.ended;
  }

  get isOurs(): boolean {
    return this.version > 0;
  }

  get isOpen(): boolean {
    return !this.ended;
  }

  /** Settles once the relay has had the goodbye, or after a second. */
  async close(goodbyeMessage = FAREWELL.leaves): Promise<void> {
    if (this.ended) return;
    const { socket } = this;
    this.send({ kind: 'request.LeaveGameMessage', goodbyeMessage });
    this.end(new Refusal('server.closed'));
    socket.close(1000);
    setTimeout(() => socket.terminate(), 1000).unref();
    await new Promise((resolve) => socket.once('close', resolve));
  }

  private send(frame: Frame): void {
    this.restedAt = Math.max(this.restedAt, performance.now()) + 1000 / (RATE_USED * RATE.framesPerSecond);
    this.socket.send(encodeFrame(frame));
  }

  private receive(text: string): void {
    if (this.ended) return;
    let frame: Frame | null;
    try {
      frame = decodeFrame(text);
    } catch (error) {
      return this.lose(new Refusal('server.foreign', { cause: causeOf(error) }));
    }
    if (frame?.kind.startsWith('response.')) this.waiting.shift()?.resolve(frame as FrameOf<'response'>);
    else if (frame) this.listener.frame(frame);
  }

  private end(cause: Refusal): void {
    this.ended = cause;
    clearInterval(this.pinging);
    for (const { reject } of this.waiting.splice(0)) reject(cause);
  }

  private lose(cause: Refusal): void {
    if (this.ended) return;
    this.end(cause);
    this.socket.terminate();
    this.listener.lost(cause);
  }
}

const silent = () => new Refusal('server.silent');

const lostBecause = (cause: string) => new Refusal('server.lost', { cause });
