// Our place in a room on a relay: who is there, until a game begins.
import { shorten } from '@shared/names';
import type { NetworkPlan } from '@shared/network';
import { freshRandom } from '../../base/entropy';
import { without } from '../../base/lists';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { Codec, GameMessage } from '../../game/codec';
import { checkPlayerCount, rulesOf } from '../../games/lookup';
import type { Frame, FrameOf } from '../frames';
import { codecOf, decodeMessage } from '../game-messages';
import { MoveExchange } from './move-exchange';
import { RelaySocket } from './relay-socket';

/** Moves that overtook the opening message are kept, up to this many. */
const MOST_EARLY = 20;

export interface RoomListener {
  changed(): void;
  /** The match takes over from here. */
  started(match: MoveExchange): void;
  failed(cause: Refusal): void;
}

export class RoomClient {
  players: string[] = [];
  spectators: string[] = [];
  private link: RelaySocket | null = null;
  private match: MoveExchange | null = null;
  /** What arrives while we enter or start, when it cannot be judged yet. */
  private held: Frame[] | null = [];
  /** A loss of the connection waits behind those frames. */
  private heldLoss: Refusal | null = null;
  private early: FrameOf<'message'>[] = [];
  private isClosed = false;

  constructor(
    readonly plan: NetworkPlan,
    private readonly listener: RoomListener,
  ) {}

  get isHost(): boolean {
    return this.plan.role === 'host' || this.plan.role === 'local';
  }

  async enter(server: string, secret: string): Promise<void> {
    const { role, room: sessionID, name, game } = this.plan;
    if (sessionID.trim() === '') throw new Refusal('The room needs a name.', 'Der Raum braucht einen Namen.');
    const request: Frame = this.isHost
      ? { kind: 'request.CreateGameMessage', gameID: codecOf(game).gameId, sessionID, greetingMessage: 'Hello' }
      : { kind: `request.${role === 'spectator' ? 'Spectator' : ''}JoinGameMessage`, sessionID, greeting: 'Hi' };
    this.link = await RelaySocket.open(server, secret, name, {
      frame: (frame) => this.receive(frame),
      lost: (cause) => this.lost(cause),
    });
    const response = await this.link.request(request).catch((error) => {
      this.close();
      throw error;
    });
    this.players = 'opponents' in response ? response.opponents : 'players' in response ? response.players : [];
    (role === 'spectator' ? this.spectators : this.players).push(name);
    this.listener.changed();
    this.release();
  }

  /** For the host. Without `order`, it is drawn. */
  async start(order: string[] | null, options: object): Promise<void> {
    if (!this.isHost || this.match || this.held)
      throw new Refusal(
        'Only the host starts a game, once.',
        'Nur wer den Raum eröffnet hat, startet das Spiel, einmal.',
      );
    const random = freshRandom();
    const names = order ?? random.shuffled(this.players);
    if (String(names.toSorted()) !== String(this.players.toSorted())) {
      const present = this.players.map((name) => shorten(name)).join(', ');
      throw new Refusal(
        `The order must name those in the room, each once: ${present}.`,
        `Die Reihenfolge muss alle im Raum genau einmal nennen: ${present}.`,
      );
    }
    const [rules, codec] = [rulesOf(this.plan.game), codecOf(this.plan.game)];
    checkPlayerCount(rules, names.length);
    const opening = codec.opening(
      names,
      rules.deal(names.length, validate(rules.schemas.options, options, 'options') as object, random),
    );
    this.held = [];
    try {
      await this.send(opening);
      // From the message, so that we play exactly the deal that the others got.
      this.read({
        ...opening,
        payload: JSON.stringify(opening.payload),
        kind: 'message.GameActionMessage',
        sender: this.plan.name,
      });
    } finally {
      this.release();
    }
  }

  /** The listener hears nothing more: it may be in another room by then. */
  close(): void {
    this.isClosed = true;
    this.link?.close();
  }

  private async send({ clazz, payload, prettyPrint }: GameMessage): Promise<void> {
    await this.link?.request({
      kind: 'message.GameActionMessage',
      clazz,
      payload: JSON.stringify(payload),
      prettyPrint,
      sender: this.plan.name,
    });
  }

  private release(): void {
    const frames = this.held ?? [];
    this.held = null;
    for (const frame of frames) this.receive(frame);
    if (this.heldLoss) this.lost(this.heldLoss);
  }

  private receive(frame: Frame): void {
    if (this.isClosed) return;
    if (this.held) return void this.held.push(frame);
    if (!('sender' in frame)) return;
    if (frame.kind === 'message.GameActionMessage')
      return this.match ? this.match.receive(frame) : this.readInLobby(frame);
    const { kind, sender } = frame;
    if (this.match) return kind.endsWith('LeftNotification') ? this.match.left(sender) : undefined;

    const hostLeft = !this.isHost && kind.endsWith('LeftNotification') && sender === this.players[0];
    [this.players, this.spectators] = [without(this.players, sender), without(this.spectators, sender)];
    if (kind === 'notification.PlayerJoinedNotification') this.players.push(sender);
    if (kind === 'notification.SpectatorJoinedNotification') this.spectators.push(sender);
    if (hostLeft)
      this.fail(
        new Refusal(
          `The host, ${shorten(sender)}, has left the room.`,
          `${shorten(sender)} hat den Raum eröffnet und nun verlassen.`,
        ),
      );
    else this.listener.changed();
  }

  private readInLobby(action: FrameOf<'message'>): void {
    // Only the host deals, so to the host nothing that is said before means anything.
    if (this.isHost) return;
    try {
      this.read(action);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fail(
        error.within(`A message from ${shorten(action.sender)}`, `Eine Nachricht von ${shorten(action.sender)}`),
      );
    }
  }

  private read(action: FrameOf<'message'>): void {
    const message = decodeMessage(action.clazz, action.payload);
    if ('names' in message) return this.begin(message.codec, message.names, message.setup);
    this.early.push(action);
    const giveUp = () => this.match || this.fail(alreadyBegun());
    if (this.early.length > MOST_EARLY) giveUp();
    else setTimeout(giveUp, MoveExchange.SWAP_MS).unref();
  }

  private begin(codec: Codec, names: string[], setup: object): void {
    const absent = names.find((name, i) => !this.players.includes(name) || names.indexOf(name) < i);
    if (absent !== undefined) {
      throw new Refusal(
        `The deal seats ${shorten(absent)}, who is not in the room, or twice.`,
        `Der Aufbau nennt ${shorten(absent)} doppelt oder ohne Platz im Raum.`,
      );
    }
    if (this.plan.role !== 'spectator' && !names.includes(this.plan.name)) {
      throw new Refusal('The game was started without us.', 'Das Spiel wurde ohne uns begonnen.');
    }
    this.match = new MoveExchange({ codec, names, setup, plan: this.plan, send: (message) => this.send(message) });
    for (const action of this.early.splice(0)) this.match.receive(action);
    this.listener.started(this.match);
  }

  private lost(cause: Refusal): void {
    if (this.held) this.heldLoss = cause;
    else if (this.match) this.match.lost(cause);
    else this.fail(cause);
  }

  private fail(cause: Refusal): void {
    if (this.isClosed) return;
    this.close();
    this.listener.failed(cause);
  }
}

const alreadyBegun = () =>
  new Refusal('The game in this room has already begun.', 'Das Spiel in diesem Raum hat schon begonnen.');
