// The searches of `master`, in AssemblyScript. docs/master.md explains them.
import { loadExpansions } from './expanded';
import { fameWith } from './fame';
import { NO_CARD, OWN_ROWS } from './layout';
import { own } from './memory';
import { loadRow } from './row';

export { evaluations, multiplications } from './evaluator/layers';
export { learnFromSampling } from './first-order';
export { attach } from './memory';
export { prove } from './prover';
export { beginSearch, glance, playToEnd, sample } from './sampler';
export { loadPosition } from './start';
export { forgetSteps, pack } from './training/adam';
export { practise, winsAgainstOther } from './training/self-play';

/** For the test that holds this scoring to the engine's. */
export function fameOf(player: i32): i32 {
  loadExpansions();
  loadRow(own + OWN_ROWS, player);
  return fameWith(own + OWN_ROWS, NO_CARD);
}
