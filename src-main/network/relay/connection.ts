// One client of the relay: how much it may send, and whether it is still there.
import type { WebSocket } from 'ws';
import { Allowance } from '../../base/allowance';
import { attempt, Refusal } from '../../base/refusal';
import { decodeFrame, encodeFrame, RATE } from '../frames';
import type { Member } from './hosted-room';
import type { RoomDirectory } from './room-directory';

export const LIMITS = {
  connections: 512,
  /** So that one computer cannot take every place. */
  connectionsPerAddress: 256,
  frameBytes: 8192,
  ...RATE,
  /** Waiting for a client that does not read. */
  unreadBytes: 16_000_000,
  /** For the answer to a ping, when somebody else needs its room or name. */
  probeMs: 4000,
};
const HEARTBEAT_MS = 30_000;
export const CLOSE_MS = 1000;

export function serveClient(
  socket: WebSocket,
  who: Pick<Member, 'name' | 'isOurs' | 'isCurrent' | 'seatToken'>,
  rooms: RoomDirectory,
  limits: typeof LIMITS,
): void {
  const allowance = new Allowance({ burst: limits.burst, perSecond: limits.framesPerSecond });
  let isAlive = true;
  let probing: Promise<void> | null = null;
  const member: Member = {
    ...who,
    send: (frame) =>
      socket.bufferedAmount > limits.unreadBytes ? socket.terminate() : socket.send(encodeFrame(frame)),
    probe: () => (probing ??= probe().finally(() => (probing = null))),
  };
  function probe(): Promise<void> {
    return new Promise((resolve) => {
      const patience = setTimeout(() => socket.terminate(), limits.probeMs);
      function end() {
        clearTimeout(patience);
        socket.off('pong', end).off('close', end);
        resolve();
      }
      socket.on('pong', end).on('close', end).ping();
    });
  }
  function dismiss(code: number, reason: string) {
    rooms.leave(member, 'disconnected');
    socket.close(code, reason);
    setTimeout(() => socket.terminate(), CLOSE_MS).unref();
  }
  function mayGoOn(): boolean {
    if (socket.readyState !== socket.OPEN) return false;
    isAlive = true;
    if (allowance.take()) return true;
    dismiss(1008, `More than ${limits.framesPerSecond} frames a second`);
    return false;
  }

  /** Frames wait behind a request that waits for a probe, since responses come in order. */
  const waiting: string[] = [];
  async function serveWaiting(): Promise<void> {
    for (; waiting.length > 0 && socket.readyState === socket.OPEN; waiting.shift()) {
      const frame = attempt(() => decodeFrame(waiting[0]));
      if (frame instanceof Refusal) return dismiss(1011, 'Not a BGW-Net frame');
      const doubted = frame ? rooms.inTheWayOf(member, frame) : [];
      if (doubted.length > 0) await Promise.all(doubted.map((other) => other.probe()));
      if (socket.readyState !== socket.OPEN) return;
      if (!frame || !rooms.handle(member, frame)) return dismiss(1011, 'Not a BGW-Net request');
    }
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
    rooms.leave(member);
  });
  socket.on('message', (data) => {
    if (mayGoOn() && waiting.push(String(data)) === 1) serveWaiting().catch(() => dismiss(1011, 'Not a BGW-Net frame'));
  });
}
