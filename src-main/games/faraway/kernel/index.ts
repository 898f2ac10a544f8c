// The searches of `master`, in AssemblyScript. docs/master.md explains them.
import { loadExpansions } from './expanded';
import { fameWith } from './fame';
import { NO_CARD, OWN_ROWS } from './layout';
import { own } from './memory';
import { loadRow } from './row';

export { attach } from './memory';
export { foresee } from './among-many';
export { weighAlone } from './loner';
export { learnFromSampling } from './ordering';
export { prove } from './prover';
export { sample } from './sampler';
export { takeTree } from './tree';

/** For the test that holds this scoring to the engine's. */
export function fameOf(player: i32): i32 {
  loadExpansions();
  loadRow(own + OWN_ROWS, player);
  return fameWith(own + OWN_ROWS, NO_CARD);
}
