// Whether this program needs the machine for something that somebody waits for. Work in the background gives way to that.
import { setTimeout as sleep } from 'node:timers/promises';

export class Cores {
  private claims = 0;
  private releasedAt = -Infinity;
  private free = new AbortController();

  /** `quietMs` must pass after the last claim, so that nothing starts between the turns of two bots. */
  constructor(private readonly quietMs: number) {}

  /** Gives the function that ends the claim, which must be called once. */
  claim(): () => void {
    this.claims++;
    this.free.abort();
    return () => {
      this.claims--;
      this.releasedAt = performance.now();
    };
  }

  /** Does `work` once the cores are free. A claim cancels it, and it then starts over. */
  async whenFree<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T> {
    for (;;) {
      while (this.claims > 0 || performance.now() < this.releasedAt + this.quietMs)
        await sleep(this.quietMs, null, { signal, ref: false });
      if (this.free.signal.aborted) this.free = new AbortController();
      const { signal: claimed } = this.free;
      try {
        return await work(AbortSignal.any([signal, claimed]));
      } catch (error) {
        if (signal.aborted || !claimed.aborted) throw error;
      }
    }
  }
}

export const cores = new Cores(2000);
