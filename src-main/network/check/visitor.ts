// One connection of the program under test. To it, the check is a plain BGW-Net relay with one room.
import type { IncomingMessage } from 'node:http';
import type { WebSocket } from 'ws';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import { english } from '@shared/translate';
import { Allowance } from '../../base/allowance';
import type { Codec, Decoded } from '../../contract/codec';
import type { Finding } from '../../contract/examiner';
import { errorCode } from '../../storage/file-errors';
import { encodeFrame, type Frame, type FrameOf } from '../frames';
import { CLOSE_MS, LIMITS } from '../relay/connection';
import type { FrameLog } from './frame-log';
import { Mailbox } from './mailbox';
import { handshakeFlaws, readFrame, readMessage } from './strict';

export const ROOM = 'check';
const GREETING = 'Hello';

export type Role = 'guest' | 'host';

/** A game message whose meaning is clear. */
export type Letter = Decoded & { name: string; payload: string; at: number };

export type News =
  | { is: 'letter'; letter: Letter }
  /** After a fatal one, no more can be understood. */
  | { is: 'flaw'; finding: Finding; isFatal: boolean }
  | { is: 'left'; goodbye: string | null }
  | { is: 'pong' };

/** A program that asks for the room, or one that could not get so far. */
export type Arrival =
  | { visitor: Visitor; role: Role }
  /** With `mayBeSlip`, its user may only have mistyped. */
  | { findings: Finding[]; mayBeSlip: boolean };

export interface Surroundings {
  codec: Codec;
  log: FrameLog;
  arrivals: Mailbox<Arrival>;
  signal: AbortSignal;
}

export class Visitor {
  readonly name: string;
  /** Of its present stay in the room. */
  news: Mailbox<News>;
  private place: 'outside' | 'knocking' | 'inside' | 'gone' = 'outside';
  /** Found before a game was there to hear of them. */
  private flaws: Finding[];
  /** Frames wait behind a request for the room, since responses come in order. */
  private readonly waiting: string[] = [];

  constructor(
    private readonly socket: WebSocket,
    request: IncomingMessage,
    private readonly around: Surroundings,
  ) {
    this.name = String(request.headers.playername);
    this.news = new Mailbox(around.signal);
    this.flaws = handshakeFlaws(request);
    around.log.note({ event: 'connected', name: this.name });
    const allowance = new Allowance({ burst: LIMITS.burst, perSecond: LIMITS.framesPerSecond });
    const envelope = (why: Message) => [{ check: 'envelope', why }];
    socket.on('message', (data, isBinary) => {
      if (this.place === 'gone') return;
      if (!allowance.take()) return this.expel(envelope(message('check.envelope.flood', { most: LIMITS.burst })), 1008);
      around.log.note({ from: 'program', frame: String(data) });
      if (isBinary) this.note(envelope(message('check.envelope.binary')));
      this.waiting.push(String(data));
      this.serveWaiting();
    });
    socket.on('pong', () => this.place === 'inside' && allowance.take() && this.news.put({ is: 'pong' }));
    socket.on('error', (error) => {
      const code = errorCode(error) ?? '';
      if (code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH')
        this.expel(envelope(message('check.envelope.large', { most: LIMITS.frameBytes })), 1009);
      else if (code.startsWith('WS_ERR')) this.expel(envelope(message('check.envelope.broken', { code })), 1002);
    });
    socket.on('close', (code) => {
      around.log.note({ event: 'closed', name: this.name, code });
      this.place = 'gone';
      this.news.put({ is: 'left', goodbye: null });
    });
  }

  get isKnocking(): boolean {
    return this.place === 'knocking';
  }

  /** Answers its request for the room. `present` are the players who are there already. */
  admit(role: Role, present: string[]): void {
    const granted = { status: 'SUCCESS', sessionID: ROOM };
    this.send(
      role === 'host'
        ? { kind: 'response.CreateGameResponse', ...granted }
        : { kind: 'response.JoinGameResponse', ...granted, opponents: present, message: GREETING },
    );
    this.place = 'inside';
    for (const finding of this.flaws.splice(0)) this.news.put({ is: 'flaw', finding, isFatal: false });
    this.serveWaiting();
  }

  refuse(role: Role, status = role === 'host' ? 'SESSION_WITH_ID_ALREADY_EXISTS' : 'INVALID_SESSION_ID'): void {
    this.send(
      role === 'host'
        ? { kind: 'response.CreateGameResponse', status, sessionID: null }
        : { kind: 'response.JoinGameResponse', status, sessionID: null, opponents: [], message: '' },
    );
    if (this.place !== 'knocking') return;
    this.place = 'outside';
    this.serveWaiting();
  }

  announce(sender: string): void {
    this.send({ kind: 'notification.PlayerJoinedNotification', message: GREETING, sender });
  }

  send(frame: Frame): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const text = encodeFrame(frame);
    this.around.log.note({ from: 'check', frame: text });
    this.socket.send(text);
  }

  ping(): void {
    if (this.socket.readyState === this.socket.OPEN) this.socket.ping();
  }

  /** Ends a stay that the program has not ended itself, so that it does not wait for more. */
  dismiss(sender: string): void {
    if (this.place !== 'inside') return;
    this.send({ kind: 'notification.PlayerLeftNotification', message: english(message('check.goodbye')), sender });
    this.close(1000);
  }

  private close(code: number): void {
    this.place = 'gone';
    this.socket.close(code);
    setTimeout(() => this.socket.terminate(), CLOSE_MS).unref();
  }

  private note(findings: Finding[], isFatal = false): void {
    if (this.place === 'outside' || this.place === 'knocking') this.flaws.push(...findings);
    else
      findings.forEach((finding, i) =>
        this.news.put({ is: 'flaw', finding, isFatal: isFatal && i === findings.length - 1 }),
      );
  }

  private expel(findings: Finding[], code: number): void {
    if (this.place === 'outside') this.turnAway(findings, false);
    else this.note(findings, true);
    this.close(code);
  }

  private turnAway(findings: Finding[], mayBeSlip: boolean): void {
    this.around.arrivals.put({ findings: [...this.flaws.splice(0), ...findings], mayBeSlip });
  }

  private serveWaiting(): void {
    for (let text; ['outside', 'inside'].includes(this.place) && (text = this.waiting.shift()) !== undefined;) {
      const { value, flaws } = readFrame(text);
      if (!value) return this.expel(flaws, 1011);
      this.note(flaws);
      this.serve(value);
    }
  }

  private serve(frame: Frame): void {
    if (frame.kind === 'message.GameActionMessage') this.act(frame);
    else if (frame.kind === 'request.LeaveGameMessage') this.leave(frame.goodbyeMessage);
    else if (frame.kind === 'request.JoinGameMessage') this.knock('guest', frame.sessionID);
    else if (frame.kind === 'request.CreateGameMessage') this.create(frame);
    else {
      const refusal = { status: 'INVALID_SESSION_ID', sessionID: null, players: [], message: '' };
      this.send({ kind: 'response.SpectatorJoinGameResponse', ...refusal });
      this.turnAway([{ check: 'room', why: message('check.room.spectator') }], true);
    }
  }

  private create({ gameID, sessionID }: FrameOf<'request.Create'>): void {
    const right = this.around.codec.gameId;
    // Where the relay may name the room, it gives it the one name that it has.
    if (gameID === right) return this.knock('host', sessionID ?? ROOM);
    this.refuse('host', 'GAME_ID_DOES_NOT_EXIST');
    this.turnAway([{ check: 'room', why: message('check.room.gameId', { given: shorten(gameID), right }) }], false);
  }

  private knock(role: Role, room: string): void {
    if (this.place === 'inside') {
      this.refuse(role, 'ALREADY_ASSOCIATED_WITH_GAME');
      this.note([{ check: 'room', why: message('check.room.twice') }]);
    } else if (room === ROOM) {
      [this.place, this.news] = ['knocking', new Mailbox(this.around.signal)];
      this.around.arrivals.put({ visitor: this, role });
    } else {
      this.refuse(role, role === 'host' ? 'SERVER_ERROR' : undefined);
      this.turnAway([{ check: 'room', why: message('check.room.other', { given: shorten(room), room: ROOM }) }], true);
    }
  }

  private leave(goodbye: string): void {
    const isInside = this.place === 'inside';
    this.send({ kind: 'response.LeaveGameResponse', status: isInside ? 'SUCCESS' : 'NO_ASSOCIATED_GAME' });
    if (isInside) this.news.put({ is: 'left', goodbye });
    this.place = 'outside';
  }

  private act({ clazz, payload }: FrameOf<'message'>): void {
    const { codec } = this.around;
    const answer = (status: string, errorMessages = {}) =>
      this.send({ kind: 'response.GameActionResponse', status, errorMessages });
    if (this.place !== 'inside') {
      answer('NO_ASSOCIATED_GAME');
      return this.turnAway([{ check: 'room', why: message('check.room.outside') }], false);
    }
    const at = performance.now();
    const { value, flaws } = readMessage(clazz, payload, codec);
    // A flawed message whose meaning is clear is let through, so that one run finds all that is wrong.
    if (value) answer('SUCCESS');
    else answer('INVALID_JSON', { [codec.gameId]: flaws.map(({ why }) => english(why)) });
    this.note(flaws, !value);
    if (value) this.news.put({ is: 'letter', letter: { ...value, payload, at } });
  }
}
