/** A small seeded generator (sfc32). The deal of the day hangs on its numbers, so they must stay as they are. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  /** Up to three 32-bit words. */
  constructor(seed: number, second = 0x9e3779b9, third = 0x243f6a88) {
    this.a = seed | 0;
    this.b = second | 0;
    this.c = third | 0;
    for (let i = 0; i < 15; i++) this.fraction();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const next = (this.a + this.b + this.counter++) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + next) | 0;
    return (next >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An index, each as likely as its weight. */
  weighted(weights: readonly number[]): number {
    let left = this.fraction() * weights.reduce((total, weight) => total + weight, 0);
    return Math.max(
      0,
      weights.findIndex((weight) => (left -= weight) < 0),
    );
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
