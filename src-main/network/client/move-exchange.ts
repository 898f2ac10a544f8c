// A game over the network: the others' moves come from an inbox, and ours go out after a pause.
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { NetworkPlan } from '@shared/network';
import type { Ending } from '@shared/record';
import { causeOf, Refusal } from '../../base/refusal';
import type { Codec, GameMessage } from '../../game/codec';
import { isPlayedOut, startGame, type LoadedGame } from '../../table/loaded-game';
import type { Player, Request } from '../../table/player';
import type { FrameOf } from '../frames';
import { decodeMessage } from '../game-messages';
import { dialectAdvice } from './dialect-advice';

export interface MoveExchangeOptions {
  codec: Codec;
  names: string[];
  setup: object;
  plan: NetworkPlan;
  send(message: GameMessage): Promise<void>;
}

interface Letter {
  seat: Seat;
  move: AnyMove;
}

type OnBreakdown = (ending: Ending, cause: Message) => void;

type ExchangeState =
  /** The deal has come, and the turn loop has not yet asked for its players. */
  | { is: 'dealt' }
  /** `wake` tells a remote player's wait that a letter has come. */
  | { is: 'playing'; onBreakdown: OnBreakdown; wake(): void }
  | { is: 'broken'; ending: Ending; cause: Message };

const MOST_WAITING = 50;

export class MoveExchange {
  /** How long a frame may be ahead of its turn. The course's client can swap two that follow each other closely. */
  static readonly SWAP_MS = 2000;
  /** A player's last move may still be on its way to the table when the notice of leaving arrives. */
  private static readonly PARTING_MS = 300;

  readonly game: LoadedGame;
  /** -1 for a spectator. */
  readonly seat: Seat;
  private readonly inbox: Letter[] = [];
  private lastAction = performance.now();
  private state: ExchangeState = { is: 'dealt' };

  constructor(private readonly options: MoveExchangeOptions) {
    const { codec, names, setup, plan } = options;
    this.seat = plan.role === 'spectator' ? -1 : names.indexOf(plan.name);
    const seats = names.map((name, seat) =>
      seat === this.seat && plan.bot !== null ? { name, bot: plan.bot, thinkMs: plan.thinkMs } : { name, bot: null },
    );
    this.game = startGame(codec.game, seats, codec.peers?.withDialect(setup, plan.dialect) ?? setup);
    this.game.header.mode = 'network';
  }

  /** A player for each seat, with `own` at ours. `stop` is called if the game cannot go on. */
  players(own: Player | undefined, stop: OnBreakdown): Player[] {
    const { state } = this;
    if (state.is === 'broken') setImmediate(() => stop(state.ending, state.cause));
    else this.state = { is: 'playing', onBreakdown: stop, wake() {} };
    const remote: Player = { kind: 'remote', decide: (request) => this.awaitMove(request), close: () => undefined };
    return this.options.names.map((_, seat) => (own && seat === this.seat ? this.sending(own) : remote));
  }

  receive({ sender, clazz, payload }: FrameOf<'message'>): void {
    const seat = this.options.names.indexOf(sender);
    // Whoever joined late is no part of the game.
    if (seat < 0 || seat === this.seat) return;
    this.lastAction = performance.now();
    try {
      const decoded = decodeMessage(clazz, payload, [this.options.codec]);
      if (!('move' in decoded)) throw new Refusal('peer.secondDeal');
      const letter = { seat, move: decoded.move };
      if (this.inbox.push(letter) > MOST_WAITING) return this.outOfTurn(letter);
      this.watch(letter);
      if (this.state.is === 'playing') this.state.wake();
    } catch (error) {
      this.stop(
        { reason: 'illegal-move', seat },
        message('peer.nonsense', { name: shorten(sender), cause: causeOf(error) }),
      );
    }
  }

  left(name: string): void {
    const seat = this.options.names.indexOf(name);
    if (seat < 0) return;
    setTimeout(
      () => this.stop({ reason: 'disconnect', seat }, message('peer.left', { name: shorten(name) })),
      MoveExchange.PARTING_MS,
    );
  }

  lost({ text }: Refusal): void {
    setTimeout(() => this.stop({ reason: 'disconnect', seat: null }, text), MoveExchange.PARTING_MS);
  }

  private watch(letter: Letter): void {
    setTimeout(() => {
      if (!this.inbox.includes(letter) || this.state.is === 'broken') return;
      const { rules, state } = this.game.history;
      if (!isPlayedOut(this.game) && this.options.codec.peers?.mayComeEarly(letter.move, rules.view(state, null)))
        this.watch(letter);
      else this.outOfTurn(letter);
    }, MoveExchange.SWAP_MS).unref();
  }

  private outOfTurn({ seat, move }: Letter): void {
    this.stop({ reason: 'illegal-move', seat, move }, message('peer.outOfTurn', { name: this.nameOf(seat) }));
  }

  private illegal({ seat, move }: Letter, cause: Message): void {
    const { codec, plan } = this.options;
    const change = dialectAdvice(this.game, codec, plan.dialect, this.seat, move);
    const settings = Object.entries(change ?? {})
      .map(([key, value]) => `${key}: ${value}`)
      .join(', ');
    const about = { name: this.nameOf(seat), cause };
    this.stop(
      { reason: 'illegal-move', seat, move },
      change ? message('peer.otherDialect', { ...about, settings }) : message('peer.illegal', about),
    );
  }

  /** Never settles if the game stops: the table is told through `stop`. */
  private async awaitMove({ turn, accept, signal }: Request): Promise<AnyMove> {
    for (;;) {
      const due = this.inbox.findIndex(({ seat, move }) => seat === turn.seat && move.type === turn.legal[0].type);
      if (due >= 0 && !signal.aborted) {
        const [letter] = this.inbox.splice(due, 1);
        try {
          return accept(letter.move);
        } catch (error) {
          this.illegal(letter, causeOf(error));
        }
      }
      await new Promise<void>((wake) => this.state.is === 'playing' && (this.state.wake = wake));
    }
  }

  private sending(own: Player): Player {
    const { codec, plan, send } = this.options;
    const decide = async (request: Request) => {
      const { turn, signal } = request;
      const began = performance.now();
      const accept = (input: unknown) => {
        const move = request.accept(input);
        codec.peers?.checkOwn(move, turn.view);
        return move;
      };
      // Peers wait for a turn with nothing to decide, too.
      const move =
        request.idle ?? (await own.decide({ ...request, accept, mostMs: codec.peers?.mostThinkMs(turn.view) }));
      // The pause runs while we think, and what arrives meanwhile cannot stretch the turn.
      const pauseMs = codec.peers ? plan.pauseMs : 0;
      await sleep(Math.max(0, Math.min(this.lastAction, began) + pauseMs - performance.now()), undefined, { signal });
      try {
        await send(codec.encode(move));
      } catch (error) {
        this.stop({ reason: 'disconnect', seat: null }, causeOf(error));
        return new Promise<never>(() => undefined);
      }
      this.lastAction = performance.now();
      return move;
    };
    return { kind: own.kind, decide, submit: own.submit?.bind(own), close: () => own.close() };
  }

  private nameOf(seat: Seat): string {
    return shorten(this.options.names[seat]);
  }

  /** The connection outlives the game, whose cursor may by then be anywhere. */
  private stop(ending: Ending, cause: Message): void {
    const { state } = this;
    if (state.is === 'broken' || isPlayedOut(this.game)) return;
    this.state = { is: 'broken', ending, cause };
    if (state.is === 'playing') state.onBreakdown(ending, cause);
  }
}
