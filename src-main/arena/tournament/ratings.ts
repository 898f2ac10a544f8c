// Bradley–Terry ratings: the strengths under which the results are likeliest. Strengths are logarithms of odds.
import type { Score } from '@shared/standings';
import { sum } from '../../base/lists';
import { dot, inverse, zeros } from '../../base/matrix';
import { Z_95 } from '../statistics';

const ELO = 400 / Math.LN10;
/** Far from the fit, a longer step of Newton's method can overshoot. */
const LONGEST_STEP = 2;
const CLOSE_ENOUGH = 1e-7;

const chance = (lead: number) => 1 / (1 + Math.exp(-lead));

/** The slope of the log-likelihood, and its curvature. */
function likelihoodAt(table: Score[][], strengths: number[]) {
  const curvature = zeros(table.length);
  const slope = table.map((row, a) => {
    // The made-up drawn game, against a player of strength 0.
    const usual = chance(strengths[a]);
    let surplus = 0.5 - usual;
    curvature[a][a] += usual * (1 - usual);
    row.forEach(({ games, wins }, b) => {
      const expected = chance(strengths[a] - strengths[b]);
      surplus += wins - games * expected;
      curvature[a][a] += games * expected * (1 - expected);
      curvature[a][b] -= games * expected * (1 - expected);
    });
    return surplus;
  });
  return { slope, curvature };
}

/** `table[a][b]` is a's score against b. Each gets one made-up drawn game against the same player, which keeps it finite. */
export function ratingsOf(table: Score[][]): { rating: number; rating95: [number, number] }[] {
  let strengths = table.map(() => 0);
  let fit = likelihoodAt(table, strengths);
  for (let limit = LONGEST_STEP; limit > CLOSE_ENOUGH;) {
    const { slope, curvature } = fit;
    const step = inverse(curvature).map((row) => dot(row, slope));
    const length = Math.max(0, ...step.map(Math.abs));
    if (length < CLOSE_ENOUGH) break;
    strengths = strengths.map((strength, a) => strength + Math.min(1, limit / length) * step[a]);
    fit = likelihoodAt(table, strengths);
    // A step that has gone far past the top makes the next ones shorter, so the search cannot swing for ever.
    if (dot(fit.slope, step) < -dot(slope, step) / 2) limit = Math.min(limit, length) / 2;
  }
  const mean = sum(strengths) / strengths.length;
  return strengths.map((strength, a) => {
    // The mean moves with each rating, which narrows the interval round it.
    const margin = (Z_95 * ELO * (1 - 1 / table.length)) / Math.sqrt(fit.curvature[a][a]);
    const rating = ELO * (strength - mean);
    return {
      rating: Math.round(rating) + 0,
      rating95: [Math.round(rating - margin) + 0, Math.round(rating + margin) + 0],
    };
  });
}
