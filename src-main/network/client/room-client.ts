// Our place in a room on a relay: who is there, until a game begins.
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import { NetworkPlan } from '@shared/network';
import { freshRandom } from '../../base/entropy';
import { without } from '../../base/lists';
import { attempt, Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { Codec, GameMessage } from '../../game/codec';
import { checkPlayerCount, rulesOf } from '../../games/lookup';
import type { Frame, FrameOf } from '../frames';
import { codecOf, decodeMessage, loadCodecs } from '../game-messages';
import { MoveExchange } from './move-exchange';
import { RelaySocket } from './relay-socket';

/** Moves that overtook the opening message are kept, up to this many. */
const MOST_EARLY = 20;

export interface RoomListener {
  changed(): void;
  /** The exchange of moves takes over from here. */
  started(exchange: MoveExchange): void;
  failed(cause: Refusal): void;
}

type Action = FrameOf<'message'>;
/** A frame, or the loss of the connection. */
type Arrival = Frame | Refusal;

type RoomState =
  | { is: 'outside' }
  /** We enter or start, and what arrives cannot be judged until the relay has answered. */
  | { is: 'awaiting'; held: Arrival[] }
  | { is: 'lobby'; early: Action[] }
  | { is: 'playing'; exchange: MoveExchange }
  | { is: 'closed' };

export class RoomClient {
  players: string[] = [];
  spectators: string[] = [];
  private state: RoomState = { is: 'outside' };
  private socket?: RelaySocket;
  private codecs: Codec[] = [];

  constructor(
    readonly plan: NetworkPlan,
    private readonly listener: RoomListener,
  ) {}

  get isHost(): boolean {
    return this.plan.role === 'host' || this.plan.role === 'local';
  }

  async enter(server: string, secret: string): Promise<void> {
    const { role, room: sessionID, name, game } = this.plan;
    if (sessionID.trim() === '') throw new Refusal('room.unnamed');
    const held = this.holdArrivals();
    this.codecs = await loadCodecs();
    const request: Frame = this.isHost
      ? { kind: 'request.CreateGameMessage', gameID: (await codecOf(game)).gameId, sessionID, greetingMessage: 'Hello' }
      : { kind: `request.${role === 'spectator' ? 'Spectator' : ''}JoinGameMessage`, sessionID, greeting: 'Hi' };
    const receive = (arrival: Arrival) => this.receive(arrival);
    this.socket = await RelaySocket.open(server, secret, name, { frame: receive, lost: receive });
    const response = await this.socket.request(request).catch((error) => {
      this.close();
      throw error;
    });
    this.players = 'opponents' in response ? response.opponents : 'players' in response ? response.players : [];
    (role === 'spectator' ? this.spectators : this.players).push(name);
    this.listener.changed();
    this.release(held);
  }

  /** For the host. Without `order`, it is drawn. */
  async start(order: string[] | null, options: object): Promise<void> {
    if (!this.isHost || this.state.is !== 'lobby') throw new Refusal('room.hostStarts');
    const random = freshRandom();
    const names = order ?? random.shuffled(this.players);
    if (String(names.toSorted()) !== String(this.players.toSorted()))
      throw new Refusal('room.badOrder', { present: this.players.map((name) => shorten(name)).join(', ') });
    const rules = rulesOf(this.plan.game);
    checkPlayerCount(rules, names.length);
    const setup = rules.deal(names.length, validate(rules.schemas.options, options, 'options'), random);
    const held = this.holdArrivals();
    try {
      const opening = this.actionOf((await codecOf(rules.id)).opening(names, setup));
      await this.socket?.request(opening);
      // From the message, so that we play exactly the deal that the others got.
      this.read(opening, []);
    } finally {
      this.release(held);
    }
  }

  /** The listener hears nothing more: it may be in another room by then. */
  close(): void {
    this.state = { is: 'closed' };
    this.socket?.close();
  }

  private actionOf({ clazz, payload, prettyPrint }: GameMessage): Action {
    const { name: sender } = this.plan;
    return { kind: 'message.GameActionMessage', clazz, payload: JSON.stringify(payload), prettyPrint, sender };
  }

  private holdArrivals(): Arrival[] {
    const held: Arrival[] = [];
    this.state = { is: 'awaiting', held };
    return held;
  }

  private release(held: Arrival[]): void {
    if (this.state.is === 'awaiting') this.state = { is: 'lobby', early: [] };
    for (const arrival of held) this.receive(arrival);
  }

  private receive(arrival: Arrival): void {
    const { state } = this;
    if (state.is === 'awaiting') state.held.push(arrival);
    else if (state.is === 'lobby') this.receiveInLobby(arrival, state.early);
    else if (state.is !== 'playing') return;
    else if (arrival instanceof Refusal) state.exchange.lost(arrival);
    else if (arrival.kind === 'message.GameActionMessage') state.exchange.receive(arrival);
    else if ('sender' in arrival && arrival.kind.endsWith('LeftNotification')) state.exchange.left(arrival.sender);
  }

  private receiveInLobby(arrival: Arrival, early: Action[]): void {
    if (arrival instanceof Refusal) return this.fail(arrival);
    if (!('sender' in arrival)) return;
    const { kind, sender } = arrival;
    if (kind === 'message.GameActionMessage') {
      // Only the host deals, so to the host nothing that is said before means anything.
      const problem = this.isHost ? null : attempt(() => this.read(arrival, early));
      if (problem instanceof Refusal) this.fail(problem.within(message('room.messageFrom', { name: shorten(sender) })));
      return;
    }
    const hostLeft = !this.isHost && kind.endsWith('LeftNotification') && sender === this.players[0];
    [this.players, this.spectators] = [without(this.players, sender), without(this.spectators, sender)];
    if (kind === 'notification.PlayerJoinedNotification') this.players.push(sender);
    if (kind === 'notification.SpectatorJoinedNotification') this.spectators.push(sender);
    if (hostLeft) this.fail(new Refusal('room.hostLeft', { name: shorten(sender) }));
    else this.listener.changed();
  }

  private read(action: Action, early: Action[]): void {
    const decoded = decodeMessage(action.clazz, action.payload, this.codecs);
    if ('names' in decoded) return this.begin(decoded, early);
    const giveUp = () => this.state.is === 'lobby' && this.fail(new Refusal('room.begun'));
    if (early.push(action) > MOST_EARLY) giveUp();
    else setTimeout(giveUp, MoveExchange.SWAP_MS).unref();
  }

  private begin({ codec, names, setup }: { codec: Codec; names: string[]; setup: object }, early: Action[]): void {
    if (this.state.is === 'closed') return;
    const absent = names.find((name, i) => !this.players.includes(name) || names.indexOf(name) < i);
    if (absent !== undefined) throw new Refusal('room.strangerSeated', { name: shorten(absent) });
    if (this.plan.role !== 'spectator' && !names.includes(this.plan.name)) throw new Refusal('room.withoutUs');
    const send = async (move: GameMessage) => void (await this.socket?.request(this.actionOf(move)));
    const exchange = new MoveExchange({ codec, names, setup, plan: this.plan, send });
    this.state = { is: 'playing', exchange };
    for (const action of early) exchange.receive(action);
    this.listener.started(exchange);
  }

  private fail(cause: Refusal): void {
    this.close();
    this.listener.failed(cause);
  }
}
