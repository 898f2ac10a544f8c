// Bradley–Terry ratings: the strengths under which the results are likeliest.
import type { Score } from '@shared/standings';
import { sum } from '../../base/lists';
import { Z_95 } from '../statistics';

const ELO = 400 / Math.LN10;
const ROUNDS = 500;

/** `table[a][b]` is a's score against b. Each gets one made-up drawn game against a mean player, which keeps it finite. */
export function ratingsOf(table: Score[][]): { rating: number; rating95: [number, number] }[] {
  const strengths = table.map(() => 1);
  const meanOf = () => Math.exp(sum(strengths.map(Math.log)) / strengths.length);
  for (let round = 0; round < ROUNDS; round++) {
    const mean = meanOf();
    table.forEach((row, a) => {
      const met = sum(row.map(({ games }, b) => games / (strengths[a] + strengths[b]))) + 1 / (strengths[a] + mean);
      strengths[a] = (sum(row.map(({ wins }) => wins)) + 0.5) / met;
    });
  }
  const mean = meanOf();
  return table.map((row, a) => {
    const spread = (other: number) => (strengths[a] * other) / (strengths[a] + other) ** 2;
    const information = sum(row.map(({ games }, b) => games * spread(strengths[b]))) + spread(mean);
    // The mean moves with each rating, which narrows the interval round it.
    const margin = (Z_95 * ELO * (1 - 1 / table.length)) / Math.sqrt(information);
    const rating = ELO * Math.log(strengths[a] / mean);
    return {
      rating: Math.round(rating) + 0,
      rating95: [Math.round(rating - margin) + 0, Math.round(rating + margin) + 0],
    };
  });
}
