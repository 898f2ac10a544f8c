/** What has happened, for one reader who takes it in order. */
export class Mailbox<Item> {
  private readonly items: Item[] = [];
  private wake?: () => void;

  constructor(private readonly signal: AbortSignal) {}

  put(item: Item): void {
    this.items.push(item);
    this.wake?.();
  }

  /** Null if nothing has come by then, as `performance.now` counts, or once the signal has stopped the reader. */
  async next(deadline: number): Promise<Item | null> {
    const { items, signal } = this;
    const ms = deadline - performance.now();
    if (items.length === 0 && ms > 0 && !signal.aborted) {
      await new Promise<void>((resolve) => {
        const wake = () => {
          clearTimeout(timer);
          signal.removeEventListener('abort', wake);
          resolve();
        };
        const timer = setTimeout(wake, ms);
        signal.addEventListener('abort', wake);
        this.wake = wake;
      });
    }
    return signal.aborted ? null : (items.shift() ?? null);
  }
}
