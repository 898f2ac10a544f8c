import { sum } from '../../src-main/base/lists';

/** Collects measurements by name. */
export class Means {
  private readonly values = new Map<string, number[]>();

  add(name: string, value: number | boolean): void {
    const values = this.values.get(name) ?? [];
    values.push(Number(value));
    this.values.set(name, values);
  }

  private of(name: string): number {
    const values = this.values.get(name);
    if (!values) throw new Error(`Nothing was measured for “${name}”.`);
    return sum(values) / values.length;
  }

  tenths(name: string): number {
    return Math.round(10 * this.of(name)) / 10;
  }

  percent(name: string): number {
    return Math.round(100 * this.of(name));
  }
}
