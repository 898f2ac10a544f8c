// Our part in one game over the network: all moves reach its match through the follower, and ours go out after a pause.
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyMove, Seat } from '@shared/game';
import type { Message } from '@shared/message';
import type { NetworkPlan } from '@shared/network';
import type { Notice } from '@shared/table';
import { causeOf } from '../../base/refusal';
import type { GameMessage } from '../../contract/codec';
import type { OwnSeat } from '../../match/tracker';
import type { PeerMemory } from '../../storage/known-peers';
import type { Match } from '../../match/match';
import type { Player, Request } from '../../match/player';
import { FAREWELL, gaveUpAt } from '../farewell';
import { Follower, type Action, type Deal } from '../following/follower';
import { DialectWatch } from './dialect-watch';

export interface MoveExchangeOptions {
  plan: NetworkPlan;
  memory: PeerMemory;
  /** The other players whose programs do not adapt to a dialect, as ours does. */
  foreignPeers: string[];
  /** The time for a turn, where our relay has a referee. */
  refereeMs: number | null;
  /** False if the connection broke, and has been made again. */
  send(message: GameMessage): Promise<boolean>;
  changed(): void;
  notify(notice: Notice): void;
}

export class MoveExchange {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly follower: Follower;
  readonly dialect: DialectWatch;
  /** What we say on going, if it was we who stopped the game. */
  farewell?: string;
  /** How many messages of each player the follower has had. */
  private readonly heard = new Map<string, number>();
  private lastAction = performance.now();

  constructor(
    readonly deal: Deal,
    private readonly options: MoveExchangeOptions,
  ) {
    const { codec, names } = deal;
    const { plan, memory, foreignPeers, refereeMs, notify } = options;
    const own = (this.seat = plan.role === 'spectator' ? null : names.indexOf(plan.name));
    const met = own === null ? [] : foreignPeers;
    this.follower = new Follower(deal, {
      seats: names.map((name, seat) =>
        seat === own && plan.bot !== null ? { name, bot: plan.bot, thinkMs: plan.thinkMs } : { name, bot: null },
      ),
      choices: plan.dialect,
      own,
      expected: memory.recall(codec.game, met),
      limitMs: own === null ? plan.limitMs : null,
      refereeMs,
      changed: () => this.changed(),
      warn: (text) => notify({ kind: 'problem', text }),
    });
    this.dialect = new DialectWatch(this.follower, codec.peers, {
      own,
      // Among our own programs, the dialect is no news.
      notify: (notice) => foreignPeers.length > 0 && notify(notice),
      remember: (quirks) => met.length > 0 && memory.remember(codec.game, met, quirks),
    });
  }

  get match(): Match {
    return this.follower.match;
  }

  /** Our seat, with this player in it. Null for a spectator. */
  seatFor(player: Player): OwnSeat | null {
    const { seat } = this;
    return seat === null ? null : { seat, player, takeTurn: (request) => void this.takeTurn(player, request) };
  }

  receive(action: Action): void {
    if (action.event !== 'stopped') this.heard.set(action.sender, (this.heard.get(action.sender) ?? 0) + 1);
    this.lastAction = Math.max(this.lastAction, action.at);
    this.follower.receive(action);
  }

  /** `past` is all that came after the deal, and we have heard some of it before. */
  catchUp(past: Action[]): void {
    const known = new Map(this.heard);
    for (const action of past) {
      const count = known.get(action.sender) ?? 0;
      if (count > 0 && action.event !== 'stopped') known.set(action.sender, count - 1);
      else this.receive(action);
    }
  }

  /** From when on, as `performance.now` counts, we may give up on the player to move. No referee allows it sooner. */
  mayGiveUpFrom(patienceMs: number): number {
    return this.follower.turnBegan + Math.max(patienceMs, this.options.refereeMs ?? 0);
  }

  giveUp(): void {
    if (this.follower.hasStopped) return;
    this.farewell = gaveUpAt(this.match.present.at);
    this.follower.giveUp();
  }

  /** We are leaving the room. That ends the game only if we have a seat in it. */
  close(): void {
    const { seat, follower } = this;
    this.dialect.close();
    if (seat === null) return follower.leave('abandoned', null);
    if (this.match.present.line.ending?.reason === 'illegal-move') this.farewell = FAREWELL.objects;
    if (follower.hasStopped) return;
    this.farewell = FAREWELL.leaves;
    follower.left(this.options.plan.name, this.farewell);
  }

  /** Our connection is gone for good. */
  lose(cause: Message): void {
    const { seat, follower } = this;
    if (seat === null) follower.leave('disconnect', follower.hasStopped ? null : cause);
    else follower.breakOff('disconnect', cause);
  }

  private changed(): void {
    this.dialect.refresh();
    this.options.changed();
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
      while (this.heard.get(plan.name) === sent && !this.follower.hasStopped) {
        if (!(await send(encoded))) continue;
        this.receive({
          sender: plan.name,
          clazz: encoded.clazz,
          payload: JSON.stringify(encoded.payload),
          at: performance.now(),
        });
      }
    } catch (error) {
      if (!signal.aborted) this.lose(causeOf(error));
    }
  }

  /** A bot is offered only the moves that the peers will take, as far as that can be told. */
  private ownRequest(request: Request): Request {
    const { peers } = this.deal.codec;
    if (!peers) return request;
    const { readings } = this.follower;
    const { view } = request.turn;
    const hasForeignPeers = this.options.foreignPeers.length > 0;
    const legal = hasForeignPeers ? readings.safest(request.turn.legal) : request.turn.legal;
    function accept(input: unknown): AnyMove {
      const move = request.accept(input);
      peers?.checkStrictly(move, view);
      return move;
    }
    const preferred = hasForeignPeers ? peers.revealing(view, legal, readings.open) : legal;
    return { ...request, turn: { ...request.turn, legal }, preferred, accept, mostMs: peers.mostThinkMs(view) };
  }
}
