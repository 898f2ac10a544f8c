/** Random numbers that a seed repeats, which `Math.random` cannot do. The generator is Mulberry32. */
export class Dice {
  constructor(private state = Math.random() * 2 ** 32) {}

  below(limit: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit);
  }

  pick<T>(items: T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }
}
