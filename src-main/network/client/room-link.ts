// Our connection to one room. On our own relay, one that breaks during a game is made again.
import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NetworkPlan } from '@shared/network';
import { deferred } from '../../base/deferred';
import { Refusal } from '../../base/refusal';
import type { Action } from '../following/follower';
import { REJOIN_MS, type ActionFrame, type Frame, type FrameOf } from '../frames';
import { RelaySocket } from './relay-socket';

const RETRY_MS = 1000;

export interface Entry {
  response: FrameOf<'response'>;
  /** Null on the course's relay, which tells neither. */
  state: FrameOf<'own.RoomState'> | null;
  /** The running game's messages, from its deal on, if we have a place in it. */
  past: Action[];
}

export interface LinkListener {
  /** Called before any later frame. */
  entered(entry: Entry): void;
  frame(frame: Frame): void;
  wantsToRejoin(): boolean;
  reconnecting(): void;
  lost(cause: Refusal): void;
}

/** A relay that refuses the connection has stopped, and has forgotten the game. */
const mayPass = ({ text: { key, values } }: Refusal): boolean =>
  key === 'server.unreachable'
    ? values?.cause !== 'ECONNREFUSED'
    : ['server.lost', 'server.silent', 'server.full', 'room.nameTaken'].includes(key);

export class RoomLink {
  /** Null while we reconnect. */
  private socket: RelaySocket | null = null;
  private rejoined: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly plan: NetworkPlan,
    private readonly access: { server: string; secret: string; greeting: string; seatKey: string },
    private readonly listener: LinkListener,
  ) {}

  get isReconnecting(): boolean {
    return !this.socket && !this.isClosed;
  }

  /** With `gameID`, it creates the room. */
  async enter(gameID?: string): Promise<void> {
    const { role, room: sessionID, name } = this.plan;
    const { server, secret, greeting, seatKey } = this.access;
    // The relay never learns the key, and a token is of no use in another room.
    const seatToken = createHmac('sha256', seatKey)
      .update(JSON.stringify([secret, sessionID, name]))
      .digest('hex');
    const past: Action[] = [];
    const stated = deferred<FrameOf<'own.RoomState'>>();
    const socket = await RelaySocket.open(
      { server, secret, name, seatToken },
      {
        frame: (frame) => {
          if (this.socket === socket) this.listener.frame(frame);
          else if (frame.kind === 'own.PastAction') past.push({ ...frame, at: performance.now() - frame.agoMs });
          else if (frame.kind === 'own.RoomState') stated.resolve(frame);
        },
        lost: (cause) => (this.socket === socket ? this.broke(socket, cause) : stated.reject(cause)),
      },
    );
    try {
      const response = await socket.request(
        gameID === undefined
          ? { kind: `request.${role === 'spectator' ? 'Spectator' : ''}JoinGameMessage`, sessionID, greeting }
          : { kind: 'request.CreateGameMessage', gameID, sessionID, greetingMessage: greeting },
      );
      const state = socket.isOurs ? await stated.promise : null;
      if (this.isClosed) return socket.close();
      // A broken frame right behind the answer is noticed before we get here.
      socket.checkOpen();
      this.socket = socket;
      this.listener.entered({ response, state, past });
    } catch (error) {
      void socket.close();
      throw error;
    }
  }

  /** False if the connection broke meanwhile. It is then there again, or lost for good; `entered` has told what arrived. */
  async act(action: ActionFrame): Promise<boolean> {
    const { socket } = this;
    try {
      if (socket) return Boolean(await socket.request(action));
    } catch (error) {
      if (socket?.isOpen || this.isClosed) throw error;
    }
    await this.rejoined;
    if (this.isClosed) throw new Refusal('server.closed');
    return false;
  }

  /** Only our own relay is told. */
  tell(frame: Frame): void {
    this.socket?.tell(frame);
  }

  async close(farewell?: string): Promise<void> {
    this.isClosed = true;
    await this.socket?.close(farewell);
  }

  private broke({ isOurs }: RelaySocket, cause: Refusal): void {
    this.socket = null;
    if (isOurs && mayPass(cause) && this.listener.wantsToRejoin()) this.rejoined = this.rejoin(cause);
    else this.giveUp(cause);
  }

  private async rejoin(cause: Refusal): Promise<void> {
    this.listener.reconnecting();
    for (
      const until = performance.now() + REJOIN_MS;
      performance.now() < until && !this.isClosed;
      await sleep(RETRY_MS)
    ) {
      try {
        return await this.enter();
      } catch (error) {
        if (!(error instanceof Refusal && mayPass(error))) break;
      }
    }
    this.giveUp(cause);
  }

  private giveUp(cause: Refusal): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.listener.lost(cause);
  }
}
