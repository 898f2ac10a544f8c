// Our part in one game over the network: all moves reach its match through the follower, and ours go out after a pause.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Seat } from '@shared/game';
import type { Message } from '@shared/message';
import type { NetworkPlan } from '@shared/network';
import type { Notice } from '@shared/table';
import { causeOf } from '../../base/refusal';
import type { OwnSeat } from '../../match/tracker';
import type { PeerMemory } from '../../storage/known-peers';
import type { Match } from '../../match/match';
import type { Player, Request } from '../../match/player';
import { FAREWELL, gaveUpAt } from '../farewell';
import type { Action, Deal, Follower, FollowerOptions } from '../following/follower';
import { OpenFollower } from '../following/open-follower';
import type { ActionFrame } from '../frames';
import { frameOf, type Outgoing } from '../game-messages';
import { Holder } from '../held/holder';
import { Witness } from '../held/witness';
import { DialectWatch } from './dialect-watch';

export interface MoveExchangeOptions {
  plan: NetworkPlan;
  memory: PeerMemory;
  seatKey: string;
  /** The other players whose programs do not adapt to a dialect, as ours does. */
  foreignPeers: string[];
  /** The time for a turn, where our relay has a referee. */
  refereeMs: number | null;
  /** False if the connection broke, and has been made again. */
  send(frame: ActionFrame): Promise<boolean>;
  /** Waits for no answer. */
  sendLast(frame: ActionFrame): void;
  /** Whether that player's connection has broken. */
  isAway(name: string): boolean;
  changed(): void;
  notify(notice: Notice): void;
}

export class MoveExchange {
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly follower: Follower;
  /** Null where no peer can have one. */
  readonly dialect: DialectWatch | null = null;
  /** What we say on going, if it was we who stopped the game. */
  farewell?: string;
  private readonly inTurn = pLimit(1);
  /** How many messages of each player the follower has had. */
  private readonly heard = new Map<string, number>();
  private lastAction = performance.now();

  constructor(
    readonly deal: Deal,
    private readonly options: MoveExchangeOptions,
  ) {
    const { names, dealer } = deal;
    const { plan, memory, foreignPeers, refereeMs, notify, seatKey } = options;
    const own = (this.seat = plan.role === 'spectator' ? null : names.indexOf(plan.name));
    const met = own === null ? [] : foreignPeers;
    const following: FollowerOptions = {
      seats: names.map((name, seat) =>
        seat === own && plan.bot !== null ? { name, bot: plan.bot, thinkMs: plan.thinkMs } : { name, bot: null },
      ),
      choices: plan.dialect,
      own,
      expected: deal.codec ? memory.recall(deal.codec.game, met) : {},
      limitMs: own === null ? plan.limitMs : null,
      refereeMs,
      isReferee: false,
      changed: () => this.changed(),
      warn: (text) => notify({ kind: 'problem', text }),
    };
    if (!deal.codec) {
      const holds = own !== null && dealer === plan.name;
      this.follower = holds ? new Holder(deal, following, seatKey) : new Witness(deal, following);
      return;
    }
    const { codec } = deal;
    const follower = (this.follower = new OpenFollower(deal, following));
    if (!codec.peers) return;
    this.dialect = new DialectWatch(follower, codec.peers, {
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
    if (this.follower.isDecided) return;
    this.farewell = gaveUpAt(this.match.present.at);
    this.follower.giveUp();
    if (this.options.isAway(this.deal.dealer)) this.follower.stopUntold();
  }

  /** We are leaving the room. That ends the game only if we have a seat in it. */
  close(): void {
    const { seat, follower } = this;
    this.dialect?.close();
    if (seat === null) return follower.leave('abandoned', null);
    if (this.match.present.line.ending?.reason === 'illegal-move') this.farewell = FAREWELL.objects;
    if (follower.hasStopped) return;
    const { name } = this.options.plan;
    const parting = follower.parting();
    if (parting) this.options.sendLast(frameOf(parting, name));
    this.farewell ??= FAREWELL.leaves;
    follower.left(name, this.farewell);
    follower.settle();
  }

  /** Our connection is gone for good. */
  lose(cause: Message): void {
    const { seat, follower } = this;
    if (seat === null) follower.leave('disconnect', follower.hasStopped ? null : cause);
    else follower.breakOff('disconnect', cause);
  }

  private changed(): void {
    this.dialect?.refresh();
    this.options.changed();
    this.deliver(() => this.follower.owed()).catch((error) => this.lose(causeOf(error)));
  }

  private async takeTurn(own: Player, request: Request): Promise<void> {
    const { follower, dialect, seat } = this;
    const { plan, foreignPeers } = this.options;
    const { signal } = request;
    const began = performance.now();
    const isDue = () => !signal.aborted && !follower.isDecided && follower.awaited === seat;
    // After a return, our move may already be with the host.
    if (!isDue()) return;
    try {
      // Peers wait for a turn with nothing to decide, too.
      const move = request.idle ?? (await own.decide(dialect?.narrow(request, foreignPeers.length > 0) ?? request));
      // The pause runs while we think, and what arrives meanwhile cannot stretch the turn.
      const pauseMs = dialect ? plan.pauseMs : 0;
      await sleep(Math.max(0, Math.min(this.lastAction, began) + pauseMs - performance.now()), undefined, { signal });
      dialect?.sending(move);
      await this.deliver(() => (isDue() ? follower.messageFor(move) : null));
    } catch (error) {
      if (!signal.aborted) this.lose(causeOf(error));
    }
  }

  /** Sends one message at a time, until the relay has it. The follower then takes it like anybody's. */
  private deliver(compose: () => Outgoing | null): Promise<void> {
    const { plan, send } = this.options;
    return this.inTurn(async () => {
      const outgoing = compose();
      if (!outgoing) return;
      const [frame, sent] = [frameOf(outgoing, plan.name), this.heard.get(plan.name)];
      while (this.heard.get(plan.name) === sent && !this.follower.hasStopped)
        if (await send(frame)) this.receive({ ...frame, at: performance.now() });
    });
  }
}
