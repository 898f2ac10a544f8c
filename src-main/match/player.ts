import type { Turn } from '@shared/bot-protocol';
import type { AnyMove, Seat } from '@shared/game';
import type { Ending } from '@shared/record';
import { Refusal } from '../base/refusal';
import type { Rules } from '../contract/rules';
import type { Cursor } from './cursor';

export interface Request {
  turn: Turn;
  /** Where in its match the turn is, if it is in one. */
  place?: Cursor;
  /** Turns an unchecked answer into a legal move, or refuses it. */
  accept(input: unknown): AnyMove;
  /** The move, if there is nothing to decide. Only a network game asks about such a turn. */
  idle: AnyMove | null;
  /** A limit on a bot's time for this turn alone. */
  mostMs?: number;
  /** The moves that a bot should choose from, unless it proves a win with another. */
  preferred?: AnyMove[];
  /** Aborted when the answer is no longer wanted. */
  signal: AbortSignal;
}

export const requestAt = (cursor: Cursor, signal: AbortSignal): Request => ({
  ...requestFor(cursor.rules, cursor.state, signal),
  place: cursor.copy(),
});

export function requestFor(rules: Rules, state: unknown, signal: AbortSignal): Request {
  const seat = rules.toMove(state) as Seat;
  return {
    turn: { game: rules.id, seat, view: rules.view(state, seat), legal: rules.legal(state) },
    accept(input) {
      const move = rules.readMove(input);
      rules.play(state, move);
      return move;
    },
    idle: rules.idleMove(state),
    signal,
  };
}

/** Whoever decides a seat's moves. */
export interface Player {
  readonly kind: 'person' | 'bot';
  /** Rejects with a Forfeit if this player cannot go on. */
  decide(request: Request): Promise<AnyMove>;
  /** For a person: takes the move from the window. */
  submit?(input: unknown): void;
  /** For a bot: reports what it did wrong after its last move. */
  finish?(): Promise<void>;
  close(): void;
}

export class Forfeit extends Error {
  constructor(readonly ending: Omit<Ending, 'seat'>) {
    super(ending.reason);
  }
}

/** Somebody at the screen, whose move arrives from the window. */
export class Person implements Player {
  readonly kind = 'person';
  private waiting: { request: Request; resolve(move: AnyMove): void } | null = null;

  decide(request: Request): Promise<AnyMove> {
    return new Promise((resolve) => (this.waiting = { request, resolve }));
  }

  submit(input: unknown): void {
    if (!this.waiting || this.waiting.request.signal.aborted) throw notYourTurn();
    this.waiting.resolve(this.waiting.request.accept(input));
    this.waiting = null;
  }

  close(): void {
    this.waiting = null;
  }
}

export const notYourTurn = () => new Refusal('play.nobodyToMove');
