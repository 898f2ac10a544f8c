import type { Localized } from '@shared/language';

/** Input that the program turns down, with a cause that is fit to show. Any other error is a fault of ours. */
export class Refusal extends Error {
  readonly text: Localized;

  constructor(en: string, de: string) {
    super(en);
    this.text = { en, de };
  }

  /** The same cause, with a word on where it was met. */
  within(en: string, de: string): Refusal {
    return new Refusal(`${en}: ${this.text.en}`, `${de}: ${this.text.de}`);
  }
}

/** Input for a game or position that has just gone. The window is about to show that, so it need not say so. */
export class Outdated extends Refusal {}

/** Runs `work`, and says of any refusal where it was met. */
export function within<T>(en: string, de: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error.within(en, de) : error;
  }
}

export function causeOf(error: unknown): Localized {
  if (error instanceof Refusal) return error.text;
  const message = error instanceof Error ? error.message : String(error);
  return { en: `Unexpected error: ${message}`, de: `Unerwarteter Fehler: ${message}` };
}
