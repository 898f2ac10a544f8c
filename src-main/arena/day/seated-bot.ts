// A group's bot, which the tutor's machine seats in a planned room as any other program would enter it.
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import type { NetworkPlan } from '@shared/network';
import { MAX_THINK_MS } from '@shared/pace';
import type { DayTerms } from '@shared/day';
import { BotClient, GRACE_MS } from '../../bots/client';
import { BotPlayer } from '../../bots/player';
import type { BotCommand } from '../../bots/spawn';
import { Tracker } from '../../match/tracker';
import type { MoveExchange } from '../../network/client/move-exchange';
import { RoomClient } from '../../network/client/room-client';
import { DEFAULT_NETWORK_PLAN } from '../../storage/default-settings';
import type { PlannedRoom } from './planned-room';
import { fixedDialectOf } from './terms';

const FORGETFUL = { recall: () => ({}), remember: () => undefined };

export interface BotSeating {
  room: PlannedRoom;
  name: string;
  command: BotCommand;
  terms: DayTerms;
  /** Whether the rival is such a bot too, and needs no pauses. */
  meetsBot: boolean;
  access: { server: string; secret: string };
  failed(error: unknown): void;
}

function planFor({ room, name, terms, meetsBot }: BotSeating): NetworkPlan {
  const { game, limitMs } = terms;
  return {
    ...DEFAULT_NETWORK_PLAN,
    role: name === room.names[0] ? 'host' : 'guest',
    room: room.id,
    name,
    game,
    thinkMs: Math.ceil(Math.min(MAX_THINK_MS, Math.max(limitMs - 2 * GRACE_MS, limitMs / 4))),
    pauseMs: meetsBot ? 0 : Math.min(DEFAULT_NETWORK_PLAN.pauseMs, limitMs / 4),
    dialect: fixedDialectOf(terms) ?? DEFAULT_NETWORK_PLAN.dialect,
  };
}

export class SeatedBot {
  private readonly bot: BotClient;
  private readonly client: RoomClient;
  private isStarted = false;
  private hasEntered = false;
  private isDealing = false;

  constructor(private readonly seating: BotSeating) {
    this.bot = new BotClient({ command: seating.command, threads: 1 });
    this.client = new RoomClient(planFor(seating), FORGETFUL, {
      changed: () => this.dealIfReady(),
      started: (exchange) => this.play(exchange),
      // The referee tells of all that matters.
      notify: () => undefined,
      failed: () => undefined,
    });
    if (!this.client.isHost) seating.room.hasCome[1] = true;
    // A bot that does not start shows that at its first turn, where it is a fault.
    void this.bot
      .start()
      .catch(() => undefined)
      .then(() => {
        this.isStarted = true;
        this.enterIfOpen();
      });
  }

  /** A guest must wait for its host. */
  enterIfOpen(): void {
    const { room, access, failed } = this.seating;
    if (!this.isStarted || this.hasEntered || room.isOver || !(this.client.isHost || room.isInside[0])) return;
    this.hasEntered = true;
    this.client.enter(access.server, access.secret).catch(failed);
  }

  close(): void {
    this.bot.close();
    void this.client.close();
  }

  private dealIfReady(): void {
    const { client, seating } = this;
    if (!client.isHost || client.exchange || this.isDealing || client.members.players.length < 2) return;
    this.isDealing = true;
    client.start(null, seating.terms.options).then((isDealt) => {
      this.isDealing = isDealt;
      if (!client.isClosed) this.dealIfReady();
    }, seating.failed);
  }

  private play(exchange: MoveExchange): void {
    const { room, name, command } = this.seating;
    const player = new BotPlayer({
      client: this.bot,
      thinkMs: this.client.plan.thinkMs,
      // As for the groups' own programs: a late move is noted, and any other fault also loses the game.
      onFault: ({ kind, text }) => {
        const bot = shorten('line' in command ? command.line : command.builtIn);
        room.noteFault(name, { kind, why: message('within', { place: bot, cause: text }) });
        if (kind !== 'timeout') this.close();
      },
    });
    new Tracker(exchange.match, exchange.match.present.copy(), exchange.seatFor(player), () => undefined).start();
  }
}
