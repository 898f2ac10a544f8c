import type { App } from '../support/app';
import type { Run, Tally } from '../support/drill';

/** One kind of input. `count` is its own share of the drill's. */
export type Part = (run: Run, app: App, outcomes: Tally) => Promise<void>;
