// A BGW-Net relay: who may connect, and how much each may send.
import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { Refusal } from '../../base/refusal';
import { errorCode } from '../../storage/file-errors';
import { checkSecret, decodeFrame, encodeFrame, RELAY_PATH, type Frame } from '../frames';
import { loadCodecs } from '../game-messages';
import { RoomDirectory } from './room-directory';

export const LIMITS = {
  connections: 512,
  /** So that one computer cannot take every place. */
  connectionsPerAddress: 256,
  frameBytes: 8192,
  /** A client may send this many frames at once, and then `framesPerSecond`. */
  burst: 1000,
  framesPerSecond: 100,
  /** Waiting for a client that does not read. */
  unreadBytes: 16_000_000,
};
const HEARTBEAT_MS = 30_000;
const HANDSHAKE_MS = 10_000;
const CLOSE_MS = 1000;

export interface RelayOptions {
  secret: string;
  port: number;
  address?: string;
  limits?: Partial<typeof LIMITS>;
}

export interface Relay {
  url: string;
  close(): Promise<void>;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

function serveClient(socket: WebSocket, name: string, rooms: RoomDirectory, limits: typeof LIMITS): void {
  let [allowance, lastFrame, isAlive] = [limits.burst, performance.now(), true];
  const member = {
    name,
    send: (frame: Frame) =>
      socket.bufferedAmount > limits.unreadBytes ? socket.terminate() : socket.send(encodeFrame(frame)),
  };
  function dismiss(code: number, reason: string) {
    rooms.leave(member, 'disconnected');
    socket.close(code, reason);
    setTimeout(() => socket.terminate(), CLOSE_MS).unref();
  }
  function mayGoOn(): boolean {
    if (socket.readyState !== socket.OPEN) return false;
    const now = performance.now();
    allowance = Math.min(limits.burst, allowance + ((now - lastFrame) / 1000) * limits.framesPerSecond) - 1;
    [lastFrame, isAlive] = [now, true];
    if (allowance < 0) dismiss(1008, `More than ${limits.framesPerSecond} frames a second`);
    return allowance >= 0;
  }

  const heartbeat = setInterval(() => {
    if (isAlive) socket.ping();
    else socket.terminate();
    isAlive = false;
  }, HEARTBEAT_MS);
  socket.on('ping', mayGoOn).on('pong', mayGoOn);
  socket.on('error', () => undefined); // ws closes the socket itself, with 1009 for an oversized frame
  socket.on('close', () => {
    clearInterval(heartbeat);
    rooms.leave(member, 'disconnected');
  });
  socket.on('message', (data) => {
    if (!mayGoOn()) return;
    try {
      const frame = decodeFrame(String(data));
      if (!frame || !rooms.handle(member, frame)) dismiss(1011, 'Not a BGW-Net request');
    } catch {
      dismiss(1011, 'Not a BGW-Net frame');
    }
  });
}

export async function startRelay({ secret, port, address = '127.0.0.1', ...options }: RelayOptions): Promise<Relay> {
  checkSecret(secret);
  const limits = { ...LIMITS, ...options.limits };
  const rooms = new RoomDirectory(await loadCodecs());
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes });
  const addresses = new WeakMap<WebSocket, string | undefined>();

  function refusalOf({ url, headers, socket }: IncomingMessage): [status: number, text: string] | null {
    const { playername, networksecret } = headers;
    if (url?.split('?')[0] !== RELAY_PATH) return [404, `The relay is at ${RELAY_PATH}.`];
    if (
      typeof playername !== 'string' ||
      typeof networksecret !== 'string' ||
      playername === '' ||
      playername.length > 200
    ) {
      return [400, 'The headers PlayerName (up to 200 characters) and NetworkSecret are needed.'];
    }
    if (!timingSafeEqual(digest(networksecret), digest(secret))) return [401, 'The secret is wrong.'];
    const neighbours = [...sockets.clients].filter((client) => addresses.get(client) === socket.remoteAddress).length;
    if (sockets.clients.size < limits.connections && neighbours < limits.connectionsPerAddress) return null;
    return [503, `At most ${limits.connections} connections, and ${limits.connectionsPerAddress} from one address.`];
  }

  const server = createServer((_, response) => response.writeHead(426).end('This is a BGW-Net relay.\n'));
  // These two bound the sockets that never finish their handshake. ws lifts the timeout from the others.
  server.maxConnections = 2 * limits.connections;
  server.timeout = HANDSHAKE_MS;
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => undefined);
    const [status, text] = refusalOf(request) ?? [];
    if (status)
      return void socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${text}\n`, () =>
        socket.destroy(),
      );
    sockets.handleUpgrade(request, socket, head, (client) => {
      addresses.set(client, request.socket.remoteAddress);
      serveClient(client, String(request.headers.playername), rooms, limits);
    });
  });

  await once(server.listen(port, address), 'listening').catch((error) => {
    const code = String(errorCode(error));
    throw code === 'EADDRINUSE'
      ? new Refusal('server.portInUse', { address, port })
      : new Refusal('server.cannotListen', { address, port, code });
  });
  const host = address.includes(':') ? `[${address}]` : address;
  return {
    url: `ws://${host}:${(server.address() as AddressInfo).port}${RELAY_PATH}`,
    async close() {
      for (const client of sockets.clients) client.close(1001, 'The relay was stopped');
      const impatience = setTimeout(() => sockets.clients.forEach((client) => client.terminate()), CLOSE_MS);
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(impatience);
    },
  };
}
