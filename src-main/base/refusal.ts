import { message, type Message, type MessageKey, type ValuesOf } from '@shared/message';
import { shorten } from '@shared/names';
import { english } from '@shared/translate';

/** Input that the program turns down, with a cause that is fit to show. Any other error is a fault of ours. */
export class Refusal<Key extends MessageKey = MessageKey> extends Error {
  readonly text: Message;

  constructor(...said: [key: Key, ...ValuesOf<Key>] | [Message]) {
    const text = typeof said[0] === 'string' ? { key: said[0], values: said[1] } : said[0];
    super(english(text));
    this.text = text;
  }

  /** The same cause, with a word on where it was met. */
  within(place: Message | string): Refusal {
    return new Refusal('within', { place, cause: this.text });
  }
}

/** Input for a game or position that has just gone. The window is about to show that, so it need not say so. */
export class Outdated<Key extends MessageKey = MessageKey> extends Refusal<Key> {}

/** Runs `work`, and says of any refusal where it was met. */
export function within<T>(place: Message | string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error.within(place) : error;
  }
}

/** The outcome of `work`, or its refusal. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Keeps a fault of ours, and says where, or null if it could not. */
type FaultLog = (error: unknown) => string | null;

let faultLog: FaultLog = (error) => (console.error(error), null);

export function setFaultLog(log: FaultLog): void {
  faultLog = log;
}

/** What to tell the user. Every unexpected error passes here, so this is also where it is logged. */
export function causeOf(error: unknown): Message {
  if (error instanceof Refusal) return error.text;
  const cause = shorten(error instanceof Error ? error.message : String(error), 300);
  const unexpected = message('unexpected', { cause });
  const path = faultLog(error);
  return path === null ? unexpected : message('logged', { unexpected, path });
}
