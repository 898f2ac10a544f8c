// Where the training keeps its numbers: in the table of proofs, which it does not need. Both compilers read this.
import { TABLE } from '../layout';

const PART_BYTES = 4 << 20;

// Four arrays with a float for each weight.
export const LEARNT = TABLE;
export const GRADIENT = LEARNT + PART_BYTES;
export const MOMENTUM = GRADIENT + PART_BYTES;
export const ENERGY = MOMENTUM + PART_BYTES;

/** The positions of one game, by stage. */
export const LESSONS = ENERGY + PART_BYTES;
export const SCRATCH = LESSONS + PART_BYTES;
