// Serves the built page to browsers, and hands on the sockets that this page opens.
import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { Refusal } from '../base/refusal';
import { errorCode } from '../storage/file-errors';
import { allowances } from './allowances';
import { LIMITS } from './limits';

/** For a goodbye to arrive. */
const CLOSE_MS = 200;

export interface ServerOptions {
  address: string;
  port: number;
  /** Of the built page. Only the files that are in it now are ever served. */
  folder: string;
  accept(socket: WebSocket, address: string): void;
}

export interface DeviceServer {
  port: number;
  /** As a browser names it. */
  host: string;
  close(): Promise<void>;
}

const headersFor = (host: string) => ({
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; " +
    `connect-src 'self' ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
});

export async function startDeviceServer({ address, port, folder, accept }: ServerOptions): Promise<DeviceServer> {
  const files = sirv(folder, {
    gzip: true,
    // The name of each asset has the hash of its content.
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-store'),
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const requestsFrom = allowances(LIMITS.requests);
  const open = new Map<string, number>();
  let host = '';

  /** A page of another site can make a browser ask us, but not under our own name. */
  function refusalOf({ headers, socket, method }: IncomingMessage, isSocket: boolean): number | null {
    if (!requestsFrom(String(socket.remoteAddress)).take()) return 429;
    if (headers.host !== host) return 421;
    if ((isSocket || headers.origin !== undefined) && headers.origin !== `http://${host}`) return 403;
    return method === 'GET' || method === 'HEAD' ? null : 405;
  }

  const timeouts = {
    headersTimeout: LIMITS.helloMs,
    requestTimeout: LIMITS.helloMs,
    connectionsCheckingInterval: 1000,
  };
  const server = createServer(timeouts, (request, response) => {
    for (const [name, value] of Object.entries(headersFor(host))) response.setHeader(name, value);
    const status = refusalOf(request, false);
    if (status) return void response.writeHead(status, { Connection: 'close' }).end();
    // The page needs no parts of files, and sirv throws on a range that ends before it begins.
    delete request.headers.range;
    files(request, response);
  });
  server.maxConnections = LIMITS.connections;
  // ws lifts it from its sockets.
  server.timeout = LIMITS.silenceMs;
  server.on('connection', (socket) => {
    const from = String(socket.remoteAddress);
    const count = (change: number) => open.set(from, (open.get(from) ?? 0) + change).get(from) || open.delete(from);
    socket.on('close', () => count(-1));
    if (Number(count(1)) > LIMITS.connectionsPerAddress) socket.destroy();
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => undefined);
    const status = refusalOf(request, true);
    if (status) socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
    else sockets.handleUpgrade(request, socket, head, (ws) => accept(ws, String(request.socket.remoteAddress)));
  });

  await once(server.listen(port, address), 'listening').catch((error) => {
    throw new Refusal('device.cannotListen', { address, code: String(errorCode(error)) });
  });
  const bound = (server.address() as AddressInfo).port;
  host = `${address}:${bound}`;
  return {
    port: bound,
    host,
    async close() {
      const impatience = setTimeout(() => sockets.clients.forEach((client) => client.terminate()), CLOSE_MS);
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      clearTimeout(impatience);
    },
  };
}
