// Games of one blind choice between two players. The rows' player wants high payoffs, and the columns' player low ones.
import { range, subsets, sum } from '../../../../base/lists';
import { dot, inverse, type Matrix } from '../../../../base/matrix';

/** Sums of fractions that differ by less are equal. */
export const ROUNDING = 1e-9;

export interface Equilibrium {
  /** What the rows' player can count on. */
  value: number;
  rows: number[];
  columns: number[];
}

const shares = (weights: number[]): number[] => weights.map((weight) => weight / sum(weights));

const transposed = (matrix: Matrix): Matrix => matrix[0].map((_, column) => matrix.map((row) => row[column]));

/** The mixes that use only these rows, and leave the other indifferent among these columns. */
function levellingMix(payoffs: Matrix, rows: number[], columns: number[]): number[] | null {
  // The method needs a value that is not 0, and adding the same to every payoff changes no mix.
  const shift = 1 - Math.min(...payoffs.flat());
  const square = columns.map((column) => rows.map((row) => payoffs[row][column] + shift));
  const weights = shares(inverse(square).map(sum));
  if (!weights.every((weight) => weight > -ROUNDING && weight < 1 + ROUNDING)) return null;
  return payoffs.map((_, row) => Math.max(0, weights[rows.indexOf(row)] ?? 0));
}

/**
 * Every best mix is made of such levelling ones (Shapley and Snow), so all are tried. Of those that secure the most, it
 * takes those that do best against a rival who plays at random.
 */
function bestMix(payoffs: Matrix): { value: number; mix: number[] } {
  const [rows, columns] = [payoffs, payoffs[0]].map(({ length }) => range(length));
  const byColumn = transposed(payoffs);
  const mixes = range(Math.min(rows.length, columns.length), 1)
    .flatMap((size) =>
      subsets(rows, size).flatMap((some) =>
        subsets(columns, size).map((others) => levellingMix(payoffs, some, others)),
      ),
    )
    .filter((mix) => mix !== null)
    .map((mix) => ({ mix, results: byColumn.map((column) => dot(column, mix)) }));
  const value = Math.max(...mixes.map(({ results }) => Math.min(...results)));
  const safe = mixes.filter(({ results }) => Math.min(...results) > value - ROUNDING);
  const most = Math.max(...safe.map(({ results }) => sum(results)));
  const best = safe.filter(({ results }) => sum(results) > most - ROUNDING);
  return { value, mix: shares(transposed(best.map(({ mix }) => mix)).map(sum)) };
}

export const valueOf = (payoffs: Matrix): number => bestMix(payoffs).value;

export function solveMatrix(payoffs: Matrix): Equilibrium {
  const { value, mix: rows } = bestMix(payoffs);
  const losses = transposed(payoffs).map((column) => column.map((payoff) => -payoff));
  return { value, rows, columns: bestMix(losses).mix };
}

/** A player without proofs is taken to choose an option e times less often for so much fame that it seems to cost. */
const BLUR = 1;

/** How such a player spreads its choice over options with these leads. */
export function plausible(leads: number[]): number[] {
  const best = Math.max(...leads);
  return shares(leads.map((lead) => Math.exp((lead - best) / BLUR)));
}
