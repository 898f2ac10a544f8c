// Our dealings with the peers' dialect: which moves are safe, what the moves have shown, and what to expect next time.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { TURN_LIMIT_MS, type Quirks } from '@shared/network';
import type { Notice } from '@shared/table';
import type { Peers } from '../../contract/codec';
import type { Request } from '../../match/player';
import type { OpenFollower } from '../following/open-follower';

/** By then a peer that keeps to the course's limit would have moved. */
export const SILENCE_MS = TURN_LIMIT_MS + 2000;

export class DialectWatch {
  /** Our latest move had to guess a quirk, and no peer has answered it yet. `other` is what it ruled out. */
  private guess: { move: number; other: Quirks; silence: NodeJS.Timeout; isTold: boolean } | null = null;
  private shown: Quirks = {};

  constructor(
    private readonly follower: OpenFollower,
    private readonly peers: Peers,
    private readonly hooks: { own: Seat | null; notify(notice: Notice): void; remember(quirks: Quirks): void },
  ) {}

  get findings(): Message[] {
    return this.describe(this.shown);
  }

  get hasGuessed(): boolean {
    return this.guess !== null;
  }

  /** A bot is offered only the moves that the peers will take, as far as that can be told. */
  narrow(request: Request, areForeign: boolean): Request {
    const { peers } = this;
    const { readings } = this.follower;
    const { view } = request.turn;
    const legal = areForeign ? readings.safest(request.turn.legal) : request.turn.legal;
    function accept(input: unknown): AnyMove {
      const move = request.accept(input);
      peers.checkStrictly(move, view);
      return move;
    }
    const preferred = areForeign ? peers.revealing(view, legal, readings.open) : legal;
    return { ...request, turn: { ...request.turn, legal }, preferred, accept, mostMs: peers.mostThinkMs(view) };
  }

  sending(move: AnyMove): void {
    const other = this.follower.readings.ruledOutBy(move);
    if (Object.keys(other).length === 0 || this.guess) return;
    const silence = setTimeout(() => this.doubt(), SILENCE_MS).unref();
    this.guess = { move: this.follower.match.present.at, other, silence, isTold: false };
  }

  /** To be called whenever the game has changed. */
  refresh(): void {
    const { guess, follower, hooks } = this;
    const { steps } = follower.match.present;
    if (guess && !steps.slice(guess.move).some(({ seat }) => seat !== hooks.own)) {
      // A peer that leaves here has most likely called our move illegal.
      if (follower.lastActor !== null && follower.lastActor !== hooks.own) this.doubt();
      return;
    }
    clearTimeout(guess?.silence);
    this.guess = null;
    const news = Object.entries(follower.readings.found).filter(([quirk, value]) => this.shown[quirk] !== value);
    if (news.length === 0) return;
    this.shown = follower.readings.found;
    hooks.remember(this.shown);
    for (const text of this.describe(Object.fromEntries(news))) hooks.notify({ kind: 'info', text });
  }

  close(): void {
    clearTimeout(this.guess?.silence);
  }

  private doubt(): void {
    const { guess, follower, hooks } = this;
    if (!guess || guess.isTold) return;
    guess.isTold = true;
    hooks.remember(guess.other);
    const { names, present } = follower.match;
    const name = names[follower.lastActor ?? present.toMove ?? 0];
    const [quirk] = this.describe(guess.other);
    hooks.notify({ kind: 'problem', text: message('peer.wrongGuess', { name, quirk }) });
  }

  private describe(quirks: Quirks): Message[] {
    return Object.entries(quirks).map(([quirk, value]) => this.peers.describe(quirk, value));
  }
}
