// What a bot prints to standard error.
import { shorten } from '@shared/names';

/** In characters. The start says how a bot set itself up, and the end how it failed. */
export const KEPT = { first: 16_000, last: 48_000 };

export class ErrorLog {
  private first = '';
  private last = '';
  private count = 0;

  add(text: string): void {
    const room = KEPT.first - this.first.length;
    this.first += text.slice(0, room);
    this.last += text.slice(room);
    if (this.last.length > 2 * KEPT.last) this.last = this.last.slice(-KEPT.last);
    this.count += text.length;
  }

  /** All since the last time, or its two ends. */
  take(): string {
    const left = this.count - KEPT.first - KEPT.last;
    const text = this.first + (left > 0 ? `\n[… ${left} …]\n` : '') + this.last.slice(-KEPT.last);
    [this.first, this.last, this.count] = ['', '', 0];
    return text;
  }
}

/** Node and the JVM print their stack after the error, and Python before it. Only the error's line is not indented. */
export function causeIn(stderr: string): string {
  const lines = stderr.trim().split('\n');
  return shorten(lines.findLast((line) => /^(?!\s).*(Error|Exception)\b/.test(line)) ?? lines[lines.length - 1], 160);
}
