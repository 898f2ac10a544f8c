// Moves a match on that is played here: asks whoever is to move, and plays the answer.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Seat } from '@shared/game';
import type { Cursor } from './cursor';
import type { Match } from './match';
import { Forfeit, requestAt, type Player } from './player';

const PACE_CHECK_MS = 50;
/** Where a game of bots alone is stopped: some never finish. */
export const MOVE_LIMIT = 600;

export interface DriverHooks {
  /** The cursor has moved, or another player is asked. */
  onChange(): void;
  /** The least time that a bot's move takes. Read while waiting, so that a new speed applies at once. */
  paceMs?(): number;
  /** Whether nobody could see a bot's move now. It is then held back. */
  mustWait?(): boolean;
  /** Whether a puzzle has had all its moves. */
  isHalted?(): boolean;
}

/** What follows a move: with `run` the bots play on, and with `hold` they and the clock wait. */
type Mode = 'run' | 'hold';

type DriverState =
  /** Nobody can be asked: the game is not started, over, or closed. */
  | { is: 'resting' }
  /** A bot, or a person with a clock, is to move and waits to be told to go on. */
  | { is: 'held' }
  | { is: 'asking'; player: Player; cancel: AbortController; then: Mode };

/** How long the table takes to show the move that led to a cursor. */
export const showMsAt = ({ at, steps, tree, rules }: Cursor): number =>
  at > 0 ? rules.report.showMs(tree.eventsOf(steps[at - 1])) : 0;

export class Driver {
  private state: DriverState = { is: 'resting' };

  /** Play goes on from wherever `cursor` stands. */
  constructor(
    private readonly match: Match,
    private readonly cursor: Cursor,
    private readonly players: readonly Player[],
    private readonly hooks: DriverHooks,
  ) {}

  get asked(): Player | null {
    return this.state.is === 'asking' ? this.state.player : null;
  }

  get isHeld(): boolean {
    return this.state.is === 'held';
  }

  start(): void {
    const { isTimed, clock } = this.match;
    const hasTimeRun = isTimed && (this.cursor.canUndo || clock?.leftMs.some((left) => left < clock.ms));
    // A bot that moved at once would leave the position that was asked for, and a clock must not run unasked.
    this.advance(this.cursor.canRedo || hasTimeRun ? 'hold' : 'run');
  }

  /** Starts afresh at the cursor, with the bots and the clock waiting. */
  hold(): void {
    this.advance('hold');
  }

  pause(): void {
    if (this.asked?.kind === 'bot' || (this.asked && this.match.isTimed)) this.hold();
  }

  resume(): void {
    if (this.state.is === 'held') this.advance('run');
    else if (this.state.is === 'asking') this.state.then = 'run';
  }

  /** Lets a waiting bot make one move. */
  step(): void {
    if (this.isHeld) this.advance('hold', { once: true });
  }

  close(): void {
    this.rest();
    for (const player of this.players) player.close();
  }

  private rest(): void {
    if (this.state.is === 'asking') this.state.cancel.abort();
    this.state = { is: 'resting' };
  }

  private advance(mode: Mode, { once = false } = {}): void {
    const { match, cursor, hooks } = this;
    this.rest();
    const isPlayable = () => !cursor.isAtEnding && !hooks.isHalted?.();
    if (isPlayable()) match.playEarlyMoves(cursor);
    if (isPlayable()) match.passIdleTurns(cursor);
    if (isPlayable()) {
      const player = this.players[cursor.toMove as Seat];
      if (mode === 'hold' && (player.kind === 'bot' || match.isTimed) && !once) this.state = { is: 'held' };
      else {
        // A person's move sets the bots going again.
        const then = player.kind === 'bot' ? mode : 'run';
        void this.ask((this.state = { is: 'asking', player, cancel: new AbortController(), then }));
      }
    }
    hooks.onChange();
  }

  private async ask(asking: Extract<DriverState, { is: 'asking' }>): Promise<void> {
    const { match, cursor } = this;
    const { player } = asking;
    const { signal } = asking.cancel;
    const request = requestAt(cursor, signal);
    const began = performance.now();
    try {
      const move = await player.decide(request);
      if (player.kind === 'bot' && asking.then === 'run') await this.keepPace(began, signal);
      if (signal.aborted) return;
      match.play(move, cursor);
      if (cursor.at >= MOVE_LIMIT && !cursor.canRedo && this.players.every(({ kind }) => kind === 'bot'))
        match.stop({ reason: 'move-limit', seat: null }, cursor);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Forfeit)) throw error;
      match.stop({ ...error.ending, seat: request.turn.seat }, cursor);
    }
    this.advance(asking.then);
  }

  private async keepPace(began: number, signal: AbortSignal): Promise<void> {
    await setImmediate(); // even instant bots leave room for input
    for (;;) {
      const paceMs = this.hooks.paceMs?.() ?? 0;
      const left = began + (paceMs && Math.max(paceMs, showMsAt(this.cursor))) - performance.now();
      const mustWait = this.hooks.mustWait?.();
      if ((left <= 0 && !mustWait) || signal.aborted) return;
      await setTimeout(mustWait ? PACE_CHECK_MS : Math.min(left, PACE_CHECK_MS));
    }
  }
}
