// The people's clock. Its state is the record's, so it is saved with the game.
import { ClockState, type ClockPlan, type ClockStatus } from '@shared/clock';
import type { Seat } from '@shared/game';
import type { GameRecord } from '@shared/record';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';

/** A crash gives a player at most this much back. */
const SAVE_EVERY_MS = 5000;

export const freshClock = ({ per, ms }: ClockPlan, seats: number): ClockState => ({
  per,
  ms,
  leftMs: Array<number>(seats).fill(ms),
});

/** A malformed one counts as none. */
export function clockIn({ clock, seats }: Pick<GameRecord, 'clock' | 'seats'>): ClockState | null {
  const state = clock === undefined ? null : attempt(() => validate(ClockState, clock));
  return state instanceof Refusal || state?.leftMs.length !== seats.length ? null : state;
}

export class Clock {
  private running: { seat: Seat; from: number; leftMs: number; timer?: NodeJS.Timeout } | null = null;

  constructor(
    private readonly state: ClockState,
    private readonly hooks: { onTick(): void; onTimeUp(seat: Seat): void },
  ) {}

  get status(): ClockStatus {
    const { running, state } = this;
    const endsAt = running ? Date.now() + running.from + running.leftMs - performance.now() : 0;
    return {
      per: state.per,
      ms: state.ms,
      leftMs: [...state.leftMs],
      running: running && { seat: running.seat, endsAt },
    };
  }

  get isUsed(): boolean {
    return this.state.leftMs.some((left) => left < this.state.ms);
  }

  /** The time begins to count after `graceMs`. */
  start(seat: Seat, graceMs: number): void {
    this.stop();
    this.running = { seat, from: performance.now() + graceMs, leftMs: this.state.leftMs[seat] };
    this.wait(graceMs);
  }

  stop(): void {
    this.book();
    clearTimeout(this.running?.timer);
    this.running = null;
  }

  moved(seat: Seat): void {
    this.stop();
    if (this.state.per === 'turn') this.state.leftMs[seat] = this.state.ms;
  }

  private book(): void {
    if (!this.running) return;
    const { seat, from, leftMs } = this.running;
    this.state.leftMs[seat] = Math.max(0, Math.round(leftMs - Math.max(0, performance.now() - from)));
  }

  private wait(graceMs = 0): void {
    if (!this.running) return;
    const { seat } = this.running;
    const tick = () => {
      this.book();
      if (this.state.leftMs[seat] === 0) return this.hooks.onTimeUp(seat);
      this.wait();
      this.hooks.onTick();
    };
    this.running.timer = setTimeout(tick, graceMs + Math.min(SAVE_EVERY_MS, this.state.leftMs[seat]));
  }
}
