// Statistics over deals. The games of one deal are not independent, so each deal is one sample.
import { sum } from '../base/lists';

export const Z_95 = 1.96;
/** The sequential test's bound, for 5% of errors of each kind. */
const BOUND = Math.log(0.95 / 0.05);

export type Interval = [low: number, high: number];

const mean = (values: number[]) => sum(values) / values.length;

/** With one made-up lost deal and one won, so that a few equal results do not look certain. */
function softened(shares: number[]) {
  const all = [...shares, 0, 1];
  const middle = mean(all);
  return { middle, variance: sum(all.map((share) => (share - middle) ** 2)) / (all.length - 1), count: all.length };
}

export function winRate(shares: number[]): { rate: number; interval: Interval } {
  const { middle, variance, count } = softened(shares);
  const rate = shares.length > 0 ? mean(shares) : middle;
  const margin = Z_95 * Math.sqrt(variance / count);
  return {
    rate,
    interval: [Math.max(0, Math.min(rate, middle - margin)), Math.min(1, Math.max(rate, middle + margin))],
  };
}

/** The lead over equal opponents that gives this win rate. It stays finite: a clean sweep counts as half a game short. */
export function elo(rate: number, players: number, games: number): number {
  const edge = 0.5 / (games + 2);
  const bounded = Math.min(1 - edge, Math.max(edge, rate));
  return 400 * Math.log10((bounded * (players - 1)) / (1 - bounded));
}

const rateAt = (lead: number, players: number) => 1 / (1 + (players - 1) * 10 ** (-lead / 400));

export type Verdict = 'stronger' | 'weaker' | 'level';

/**
 * Two sequential probability ratio tests on the deals in order: a lead of `margin` Elo against none, and a deficit of
 * as much against none. Each keeps the first decision that it reaches. Null while they are open.
 */
export function sequentialTest(shares: number[], players: number, margin: number): Verdict | null {
  const level = rateAt(0, players);
  const tests = [
    { verdict: 'stronger' as const, rate: rateAt(margin, players), isOpen: true },
    { verdict: 'weaker' as const, rate: rateAt(-margin, players), isOpen: true },
  ];
  let [total, squares] = [0, 0];
  for (const [i, share] of shares.entries()) {
    [total, squares] = [total + share, squares + share ** 2];
    // As `softened` has it.
    const variance = (squares + 1 - (total + 1) ** 2 / (i + 3)) / (i + 2);
    for (const test of tests.filter(({ isOpen }) => isOpen)) {
      const evidence = ((test.rate - level) * (2 * total - (i + 1) * (level + test.rate))) / (2 * variance);
      if (evidence >= BOUND) return test.verdict;
      test.isOpen = evidence > -BOUND;
    }
    if (!tests.some(({ isOpen }) => isOpen)) return 'level';
  }
  return null;
}
