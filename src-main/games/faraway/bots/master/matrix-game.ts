import { sum } from '../../../../base/lists';

const ITERATIONS = 300;

function shares(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export const expected = (values: number[], mix: number[]): number => sum(values.map((value, i) => value * mix[i]));

function regretsAfter(regrets: number[], values: number[], mix: number[]): number[] {
  const got = expected(values, mix);
  return regrets.map((regret, i) => Math.max(0, regret + values[i] - got));
}

/** Equilibrium mixes of a zero-sum game, by regret matching+. The rows' player wants high payoffs. */
export function solveMatrix(payoffs: number[][]): { rows: number[]; columns: number[] } {
  const losses = payoffs[0].map((_, column) => payoffs.map((row) => -row[column]));
  let [rowRegrets, rowTotals] = [payoffs.map(() => 0), payoffs.map(() => 0)];
  let [columnRegrets, columnTotals] = [losses.map(() => 0), losses.map(() => 0)];
  for (let step = 1; step <= ITERATIONS; step++) {
    const columns = shares(columnRegrets);
    rowRegrets = regretsAfter(
      rowRegrets,
      payoffs.map((row) => expected(row, columns)),
      shares(rowRegrets),
    );
    const rows = shares(rowRegrets);
    columnRegrets = regretsAfter(
      columnRegrets,
      losses.map((column) => expected(column, rows)),
      columns,
    );
    rowTotals = rowTotals.map((total, i) => total + step * rows[i]);
    columnTotals = columnTotals.map((total, i) => total + step * columns[i]);
  }
  return { rows: shares(rowTotals), columns: shares(columnTotals) };
}

/** How an imperfect player might spread its choice over options of these values. */
export function plausible(values: number[], blur: number): number[] {
  const best = Math.max(...values);
  return shares(values.map((value) => Math.exp((value - best) / blur)));
}
