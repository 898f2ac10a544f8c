// A BGW-Net relay, and who may connect to it.
import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { Refusal } from '../../base/refusal';
import { errorCode } from '../../storage/file-errors';
import { checkSecret, OWN_HEADER, OWN_VERSION, RELAY_PATH, SEAT_HEADER } from '../frames';
import { loadCodecs } from '../game-messages';
import { CLOSE_MS, LIMITS, serveClient } from './connection';
import type { RoomWatcher } from './hosted-room';
import { RoomDirectory, type Doorkeeper } from './room-directory';

const HANDSHAKE_MS = 10_000;
/** The course's client takes an address as it is typed, so that may have no path. */
const PATHS = [RELAY_PATH, '/', '/connect'];

export interface Site {
  secret: string;
  port: number;
  address?: string;
  limits?: Partial<typeof LIMITS>;
}

export interface RelayOptions extends Site {
  watch?(room: string): RoomWatcher;
  doorkeeper?: Doorkeeper;
}

/** What becomes of a handshake. */
export interface Service {
  serve(client: WebSocket, request: IncomingMessage): void;
  refused?(status: number, request: IncomingMessage): void;
  /** Added to the answer. */
  headersFor?(request: IncomingMessage): string[];
}

export interface Relay {
  url: string;
  close(): Promise<void>;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export async function startRelay({ watch, doorkeeper, ...site }: RelayOptions): Promise<Relay> {
  const rooms = new RoomDirectory(await loadCodecs(), watch, doorkeeper);
  return listen(site, {
    headersFor: ({ headers }) => (OWN_HEADER in headers ? [`${OWN_HEADER}: ${OWN_VERSION}`] : []),
    serve(client, { headers: { playername, [OWN_HEADER]: own, [SEAT_HEADER]: token } }) {
      const isOurs = own !== undefined;
      // Its digest, so that the time of a comparison tells nothing about it.
      const seatToken = isOurs && token ? digest(String(token)).toString('hex') : null;
      const isCurrent = Number(own) >= OWN_VERSION;
      const limits = { ...LIMITS, ...site.limits };
      serveClient(client, { name: String(playername), isOurs, isCurrent, seatToken }, rooms, limits);
    },
  });
}

/** BGW-Net's handshake, whatever is served behind it. */
export async function listen({ secret, port, address = '127.0.0.1', ...site }: Site, service: Service): Promise<Relay> {
  checkSecret(secret);
  const limits = { ...LIMITS, ...site.limits };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes });
  sockets.on('headers', (headers, request) => headers.push(...(service.headersFor?.(request) ?? [])));
  const addresses = new WeakMap<WebSocket, string | undefined>();

  function refusalOf({ url, headers, socket }: IncomingMessage): [status: number, text: string] | null {
    const { playername, networksecret } = headers;
    if (!PATHS.includes(url?.split('?')[0] ?? '')) return [404, `The relay is at ${RELAY_PATH}.`];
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
    if (status) {
      service.refused?.(status, request);
      return void socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${text}\n`, () =>
        socket.destroy(),
      );
    }
    sockets.handleUpgrade(request, socket, head, (client) => {
      addresses.set(client, request.socket.remoteAddress);
      service.serve(client, request);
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
