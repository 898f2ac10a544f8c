export interface Rate {
  /** So many at once, and then `perSecond`. */
  burst: number;
  perSecond: number;
}

/** How much somebody may still do without going over a rate. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  get isUsedUp(): boolean {
    const now = performance.now();
    this.left = Math.min(this.rate.burst, this.left + ((now - this.countedAt) / 1000) * this.rate.perSecond);
    this.countedAt = now;
    return this.left < 1;
  }

  /** False if nothing is left. */
  take(): boolean {
    if (this.isUsedUp) return false;
    this.left--;
    return true;
  }
}
