// Keeps a cursor behind a match whose moves come from elsewhere, one move at a time, so that each can be shown.
import type { Seat } from '@shared/game';
import type { Cursor } from './cursor';
import type { Match } from './match';
import { requestAt, type Player, type Request } from './player';

/** Our own seat in a game that is played elsewhere. */
export interface OwnSeat {
  seat: Seat;
  player: Player;
  /** Asks the player, and sees that the move gets into the match. */
  takeTurn(request: Request): void;
}

export class Tracker {
  /** Our own player, from the start of its turn until its move is in the match. */
  asked: Player | null = null;
  /** False once the match no longer runs, and the cursor has reached its last move. */
  isTracking = true;
  private turn = new AbortController();
  private nextStep: NodeJS.Immediate | null = null;
  private unwatch = () => {};

  constructor(
    private readonly match: Match,
    private readonly cursor: Cursor,
    private readonly own: OwnSeat | null,
    private readonly onChange: () => void,
  ) {}

  start(): void {
    this.unwatch = this.match.watch(() => this.stepSoon());
    this.arrive();
  }

  /** Goes to the last move at once. */
  catchUp(): void {
    if (!this.isTracking) return;
    this.cursor.goTo(this.match.present);
    this.arrive();
  }

  close(): void {
    this.stop();
    this.own?.player.close();
  }

  private stop(): void {
    [this.isTracking, this.asked] = [false, null];
    this.turn.abort();
    this.unwatch();
  }

  private stepSoon(): void {
    this.nextStep ??= setImmediate(() => {
      this.nextStep = null;
      if (!this.isTracking || (!this.cursor.canRedo && this.match.status === 'running')) return;
      this.cursor.seek(this.cursor.at + 1);
      this.arrive();
    });
  }

  private arrive(): void {
    const { match, cursor, own } = this;
    this.turn.abort();
    [this.turn, this.asked] = [new AbortController(), null];
    if (cursor.canRedo) this.stepSoon();
    else if (match.status !== 'running') this.stop();
    else if (own && own.seat === cursor.toMove) {
      this.asked = own.player;
      own.takeTurn(requestAt(cursor, this.turn.signal));
    }
    this.onChange();
  }
}
