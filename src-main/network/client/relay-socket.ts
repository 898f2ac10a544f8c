// One connection to a relay: requests and their responses, and why it ended.
import { WebSocket } from 'ws';
import { shorten } from '@shared/names';
import { causeOf, Refusal } from '../../base/refusal';
import { errorCode } from '../../storage/file-errors';
import { checkName, checkSecret, decodeFrame, encodeFrame, RELAY_PATH, type Frame, type FrameOf } from '../frames';

const ANSWER_MS = 10_000;
/** Often enough for proxies, which drop quiet connections. A ping with no answer by the next one ends the link. */
const PING_MS = 20_000;
const MAX_FRAME_BYTES = 100_000;

const STATUSES: Record<string, [string, string] | undefined> = {
  INVALID_SESSION_ID: [
    'There is no such room. Names of rooms are case-sensitive.',
    'Diesen Raum gibt es nicht. Groß- und Kleinschreibung zählt.',
  ],
  PLAYER_NAME_ALREADY_TAKEN: [
    'That name is already taken in this room.',
    'Dieser Name ist in diesem Raum schon vergeben.',
  ],
  SESSION_WITH_ID_ALREADY_EXISTS: ['A room of that name already exists.', 'Einen Raum mit diesem Namen gibt es schon.'],
  GAME_ID_DOES_NOT_EXIST: ['The server does not offer this game.', 'Der Server bietet dieses Spiel nicht an.'],
};
const HTTP_STATUSES: Record<number, [string, string] | undefined> = {
  401: ['The secret is wrong.', 'Das Secret ist falsch.'],
  404: ['There is no relay at this address. Check its path.', 'Unter dieser Adresse ist kein Relay. Prüfe den Pfad.'],
  503: ['The server has too many connections.', 'Der Server hat zu viele Verbindungen.'],
};

/** Takes `host:port` too, and adds the usual path if there is none. */
export function relayUrl(server: string): URL {
  const text = server.includes('://') ? server.trim() : `ws://${server.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.username || url.password || url.hash) {
    throw new Refusal(
      'The server’s address must look like host:port or ws://host/path.',
      'Die Serveradresse muss wie host:port oder ws://host/pfad aussehen.',
    );
  }
  if (url.pathname === '/') url.pathname = RELAY_PATH;
  return url;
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

  private constructor(
    private readonly socket: WebSocket,
    private readonly listener: RelayListener,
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
    socket.on('close', (code, reason) => this.lose(lostBecause(`${code} ${shorten(String(reason), 80)}`.trim())));
  }

  static async open(server: string, secret: string, name: string, listener: RelayListener): Promise<RelaySocket> {
    const url = relayUrl(server);
    checkName(name);
    checkSecret(secret);
    const headers = { PlayerName: name, NetworkSecret: secret };
    const socket = new WebSocket(url, {
      headers,
      handshakeTimeout: ANSWER_MS,
      maxPayload: MAX_FRAME_BYTES,
      perMessageDeflate: false,
    });
    return new Promise((resolve, reject) => {
      socket.on('open', () => resolve(new RelaySocket(socket, listener)));
      socket.on('unexpected-response', (_, { statusCode = 0 }) => {
        reject(
          new Refusal(
            ...(HTTP_STATUSES[statusCode] ?? [
              `The server refused the connection (HTTP ${statusCode}).`,
              `Der Server hat die Verbindung abgelehnt (HTTP ${statusCode}).`,
            ]),
          ),
        );
        socket.terminate();
      });
      socket.on('error', (error) => {
        const cause = errorCode(error) ?? error.message;
        reject(
          new Refusal(
            `The server ${url.host} cannot be reached (${cause}).`,
            `Der Server ${url.host} ist nicht erreichbar (${cause}).`,
          ),
        );
      });
    });
  }

  /** Responses come in the order of the requests. Any status but success is a refusal. */
  async request(frame: Frame): Promise<FrameOf<'response'>> {
    if (this.ended) throw this.ended;
    const patience = setTimeout(() => this.lose(silent()), ANSWER_MS);
    const response = await new Promise<FrameOf<'response'>>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.socket.send(encodeFrame(frame));
    }).finally(() => clearTimeout(patience));
    if (response.status === 'SUCCESS') return response;
    const details = shorten(
      [response.status, ...('errorMessages' in response ? Object.values(response.errorMessages).flat() : [])].join(
        ': ',
      ),
      200,
    );
    const known = Object.hasOwn(STATUSES, response.status) ? STATUSES[response.status] : undefined;
    throw new Refusal(
      ...(known ?? [
        `The server refused our message (${details}).`,
        `Der Server hat unsere Nachricht abgelehnt (${details}).`,
      ]),
    );
  }

  close(): void {
    if (this.ended) return;
    this.socket.send(encodeFrame({ kind: 'request.LeaveGameMessage', goodbyeMessage: 'Bye' }));
    this.end(new Refusal('The connection was closed.', 'Die Verbindung wurde geschlossen.'));
    this.socket.close(1000);
    setTimeout(() => this.socket.terminate(), 1000).unref();
  }

  private receive(text: string): void {
    if (this.ended) return;
    let frame: Frame | null;
    try {
      frame = decodeFrame(text);
    } catch (error) {
      const { en, de } = causeOf(error);
      return this.lose(
        new Refusal(
          `The server sent something that is not BGW-Net 0.10. ${en}`,
          `Der Server hat etwas gesendet, das nicht BGW-Net 0.10 ist. ${de}`,
        ),
      );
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

const silent = () =>
  new Refusal(
    'The connection was lost: the server no longer answers.',
    'Die Verbindung ist verloren: Der Server antwortet nicht mehr.',
  );

const lostBecause = (cause: string) =>
  new Refusal(`The connection was lost (${cause}).`, `Die Verbindung ist verloren (${cause}).`);
