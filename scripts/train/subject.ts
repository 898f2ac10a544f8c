// What a game must provide to be learnt.
import type { Random } from '../../src-main/base/random';

export interface Practice {
  weights: Float32Array;
  seed: number;
  games: number;
  /** How far a step of learning goes, as a share of the furthest. */
  pace: number;
  /** Nothing but the weights may carry over into this practice, since a run can go on from here after a kill. */
  isFresh: boolean;
}

export interface Contest {
  challenger: Uint8Array;
  champion: Uint8Array;
  /** The deals are those of the seeds from here on. */
  seed: number;
  deals: number;
}

type Soon<T> = T | Promise<T>;

/** Each thread has one. */
export interface Pupil {
  /** Plays against itself and learns. `error` is the mean square of what its forecasts missed. */
  practise(practice: Practice): Soon<{ weights: Float32Array; error: number }>;
  /** The weights as the bots read them. */
  pack(weights: Float32Array): Uint8Array;
  /** Plays each deal from both sides, and gives how many games the challenger won. */
  compete(contest: Contest): Soon<number>;
}

export interface Subject {
  /** Of the weights that are shipped, from the project's folder. */
  file: string;
  /** As many as made those. */
  games: number;
  /** Each thread plays so many before all meet at the mean of their weights. */
  gamesInAStep: number;
  /** The games of practice for each deal of a match. */
  gamesForADeal: number;
  /** Of a match, however short the practice was. */
  leastDeals: number;
  /** What the root of the error is measured in. */
  unit: string;
  firstWeights(random: Random): Float32Array;
  pupil(): Pupil;
}
