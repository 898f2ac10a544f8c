// The people's clock. Its state is the match's, so it is saved with the game.
import type { ClockPlan, ClockState, ClockStatus } from '@shared/clock';
import type { Seat } from '@shared/game';

/** A crash gives a player at most this much back. */
const SAVE_EVERY_MS = 5000;

export const freshClock = ({ per, ms }: ClockPlan, seats: number): ClockState => ({
  per,
  ms,
  leftMs: Array<number>(seats).fill(ms),
});

export class Clock {
  private running: { seat: Seat; from: number; leftMs: number; timer?: NodeJS.Timeout } | null = null;

  constructor(
    private readonly state: ClockState,
    private readonly hooks: { onTick(): void; onTimeUp(seat: Seat): void },
  ) {}

  get status(): ClockStatus {
    const { running, state } = this;
    const endsAt = running ? running.from + running.leftMs : 0;
    return {
      per: state.per,
      ms: state.ms,
      leftMs: [...state.leftMs],
      running: running && { seat: running.seat, endsAt },
    };
  }

  /** Charges this seat from `graceMs` on, or with null nobody. */
  runFor(seat: Seat | null, graceMs = 0): void {
    if (seat === this.running?.seat) return;
    this.book();
    clearTimeout(this.running?.timer);
    this.running = seat === null ? null : { seat, from: performance.now() + graceMs, leftMs: this.state.leftMs[seat] };
    this.wait(graceMs);
  }

  moved(seat: Seat): void {
    this.runFor(null);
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
