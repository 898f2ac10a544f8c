// One game over the network, as our table sees it: the others' moves come from its follower, and ours go out after a pause.
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import type { NetworkPlan } from '@shared/network';
import type { Ending } from '@shared/record';
import type { Notice } from '@shared/table';
import { causeOf } from '../../base/refusal';
import type { GameMessage } from '../../game/codec';
import type { PeerMemory } from '../../storage/known-peers';
import type { LoadedGame } from '../../table/loaded-game';
import { Mirror } from '../../table/mirror';
import type { Player, Request } from '../../table/player';
import { Follower, type Action, type Deal } from '../following/follower';
import { DialectWatch } from './dialect-watch';

export interface MoveExchangeOptions {
  plan: NetworkPlan;
  memory: PeerMemory;
  /** The other players, but for those who find a dialect by themselves. */
  strangers: string[];
  /** False if the connection broke, and has been made again. */
  send(message: GameMessage): Promise<boolean>;
  changed(): void;
  notify(notice: Notice): void;
}

export class MoveExchange {
  /** -1 for a spectator. */
  readonly seat: Seat;
  readonly follower: Follower;
  readonly dialect: DialectWatch;
  private mirror: Mirror | null = null;
  /** How many messages of each player the follower has had. */
  private readonly heard = new Map<string, number>();
  private lastAction = performance.now();

  constructor(
    readonly deal: Deal,
    private readonly options: MoveExchangeOptions,
  ) {
    const { codec, names } = deal;
    const { plan, memory, strangers, notify } = options;
    const own = (this.seat = plan.role === 'spectator' ? -1 : names.indexOf(plan.name));
    const met = own < 0 ? [] : strangers;
    this.follower = new Follower(deal, {
      seats: names.map((name, seat) =>
        seat === own && plan.bot !== null ? { name, bot: plan.bot, thinkMs: plan.thinkMs } : { name, bot: null },
      ),
      choices: plan.dialect,
      own,
      expected: memory.recall(codec.game, met),
      limitMs: own < 0 ? plan.limitMs : null,
      changed: () => this.changed(),
      warn: (text) => notify({ kind: 'problem', text }),
    });
    this.dialect = new DialectWatch(this.follower, codec.peers, {
      own,
      // Among our own programs, the dialect is no news.
      notify: (notice) => strangers.length > 0 && notify(notice),
      remember: (habits) => met.length > 0 && memory.remember(codec.game, met, habits),
    });
  }

  /** The game for the table, from where it stands now. */
  get game(): LoadedGame {
    return this.table.game;
  }

  /** A player for each seat, with `own` at ours. `stop` is called if the game cannot go on. */
  players(own: Player | undefined, stop: (ending: Ending, cause: Message) => void): Player[] {
    const { table, follower } = this;
    table.whenStopped((ending) => stop(ending, follower.cause as Message));
    const seated = own && {
      kind: own.kind,
      submit: own.submit?.bind(own),
      close: () => own.close(),
      act: (request: Request) => void this.takeTurn(own, request),
    };
    return this.deal.names.map((_, seat) => table.player(seat === this.seat ? seated : undefined));
  }

  receive(action: Action): void {
    this.heard.set(action.sender, (this.heard.get(action.sender) ?? 0) + 1);
    this.lastAction = Math.max(this.lastAction, action.at);
    this.follower.receive(action);
  }

  /** `past` is all that came after the deal, and we have heard some of it before. */
  catchUp(past: Action[]): void {
    const known = new Map(this.heard);
    for (const action of past) {
      const count = known.get(action.sender) ?? 0;
      if (count > 0) known.set(action.sender, count - 1);
      else this.receive(action);
    }
  }

  /** We are leaving the room. */
  close(): void {
    this.dialect.close();
    this.follower.stop({ reason: 'abandoned', seat: this.seat < 0 ? null : this.seat }, message('peer.abandoned'));
  }

  private get table(): Mirror {
    return (this.mirror ??= new Mirror(() => this.follower.game));
  }

  private changed(): void {
    this.dialect.refresh();
    this.options.changed();
    this.mirror?.refresh();
  }

  private async takeTurn(own: Player, request: Request): Promise<void> {
    const { plan, send } = this.options;
    const { codec } = this.deal;
    const { signal } = request;
    const began = performance.now();
    try {
      // Peers wait for a turn with nothing to decide, too.
      const move = request.idle ?? (await own.decide(this.ownRequest(request)));
      // The pause runs while we think, and what arrives meanwhile cannot stretch the turn.
      const pauseMs = codec.peers ? plan.pauseMs : 0;
      await sleep(Math.max(0, Math.min(this.lastAction, began) + pauseMs - performance.now()), undefined, { signal });
      const encoded = codec.encode(move);
      const sent = this.heard.get(plan.name);
      this.dialect.sending(move);
      while (this.heard.get(plan.name) === sent && !this.follower.isOver) {
        if (!(await send(encoded))) continue;
        this.receive({
          sender: plan.name,
          clazz: encoded.clazz,
          payload: JSON.stringify(encoded.payload),
          at: performance.now(),
        });
      }
    } catch (error) {
      if (!signal.aborted) this.follower.stop({ reason: 'disconnect', seat: null }, causeOf(error));
    }
  }

  /** A bot is offered only the moves that the peers will take, as far as that can be told. */
  private ownRequest(request: Request): Request {
    const { peers } = this.deal.codec;
    if (!peers) return request;
    const { readings } = this.follower;
    const { view } = request.turn;
    const hasStrangers = this.options.strangers.length > 0;
    const legal = hasStrangers ? readings.safest(request.turn.legal) : request.turn.legal;
    function accept(input: unknown): AnyMove {
      const move = request.accept(input);
      peers?.checkStrictly(move, view);
      return move;
    }
    const preferred = hasStrangers ? peers.revealing(view, legal, readings.open) : legal;
    return { ...request, turn: { ...request.turn, legal }, preferred, accept, mostMs: peers.mostThinkMs(view) };
  }
}
