// The searches of `master`, in AssemblyScript. docs/master.md explains them.
import { own, OWN_ROWS } from './memory';
import { fameWith, loadRow, NO_CARD } from './row';

export {
  AT_ALLOWED,
  AT_CARDS,
  AT_CENTRES,
  AT_COLLECTING,
  AT_DECK,
  AT_DECK_SIZE,
  AT_DONE,
  AT_PLAYERS,
  AT_ROUND,
  AT_SELFISH,
  attach,
  CARDS,
  OWN_TALLY,
  STOP,
  TABLE,
  THREAD_BYTES,
  THREADS,
} from './memory';
export { learnFromSampling } from './ordering';
export { prove } from './prover';
export { sample } from './sampler';

/** For the test that holds this scoring to the engine's. */
export function fameOf(player: i32): i32 {
  loadRow(own + OWN_ROWS, player);
  return fameWith(own + OWN_ROWS, NO_CARD);
}
