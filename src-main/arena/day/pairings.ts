// Who meets whom. A pair's second name is null for a bye.
import blossom from 'edmonds-blossom-fixed';
import { range } from '../../base/lists';

export type Pair = [string, string | null];

export const robinRounds = (groups: number): number => groups - 1 + (groups % 2);
export const knockoutRounds = (groups: number): number => Math.ceil(Math.log2(groups));

/** By the circle method: one stays, and the others move on one place in each round. */
export function robinPairs(names: string[], round: number): Pair[] {
  const [fixed, ...moving] = names.length % 2 ? [null, ...names] : names;
  const at = (place: number) => moving[(round + place) % moving.length] as string;
  const across = range((moving.length - 1) / 2, 1).map((place): Pair => [at(place), at(moving.length - place)]);
  return [...across, [at(0), fixed]];
}

/** The first round's places, so that no two byes meet. Neighbours play each other. */
export function bracketOf(names: string[]): (string | null)[] {
  let seeds = [0];
  while (seeds.length < names.length) seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds.map((seed) => names.at(seed) ?? null);
}

/** Far more than all differences in points can add up to. */
const COST_OF_A_REPEAT = 1e9;

/** `ranked` has the best first. Nobody meets a rival or has a bye again if that can be helped, and equal points meet. */
export function swissPairs(ranked: { name: string; points: number }[], earlier: Pair[]): Pair[] {
  const lowest = Math.min(...ranked.map(({ points }) => points));
  const all = [...ranked, ...(ranked.length % 2 ? [{ name: null, points: lowest - 1 }] : [])];
  const met = new Set(earlier.flatMap((pair) => [String(pair), String(pair.toReversed())]));
  const edges = all.flatMap((one, a) =>
    all.slice(0, a).map((other, b): [number, number, number] => {
      const repeat = met.has(String([one.name, other.name])) ? COST_OF_A_REPEAT : 0;
      // Half points are doubled, since the library is exact only for whole numbers.
      return [a, b, 2 * COST_OF_A_REPEAT - repeat - (2 * (one.points - other.points)) ** 2];
    }),
  );
  return blossom(edges, true).flatMap((b, a): Pair[] => (a < b ? [[ranked[a].name, all[b].name]] : []));
}
