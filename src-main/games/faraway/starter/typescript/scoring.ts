// The fame of a row, and who wins.
import { BIOMES, CARDS, countOn, height, WONDERS } from './cards.js';
import { subsets, sum } from './lists.js';
import type { View } from './view.js';

export interface Result {
  winner: number;
  scores: number[];
}

export function fameOf(card: number, inSight: number[]): number {
  const { quest } = CARDS[card];
  const count = (symbol: string) => countOn(inSight, symbol);
  if (!quest || quest.needs.some(([symbol, needed]) => count(symbol) < needed)) return 0;
  if (quest.types.length === 0) return quest.fame;
  if (quest.types[0] === 'biome_all') return quest.fame * Math.min(...BIOMES.map(count));
  if (quest.types[0] === 'wonders_all') return quest.fame * Math.min(...WONDERS.map(count));
  return quest.fame * sum(quest.types.map(count));
}

/** A region sees itself, the regions laid after it and the sanctuaries. A sanctuary sees everything. */
export function score(regions: number[], sanctuaries: number[]): number {
  // A meteor is in sight from the start, and so is each region whose number ends in the same digit.
  const lastDigit = (card: number) => CARDS[card].number % 10;
  const digits = regions.filter((card) => CARDS[card].isMeteor).map(lastDigit);

  /** The fame of the first `left` regions, and of the sanctuaries still held. */
  function wayBack(left: number, held: number[]): number {
    const inSight = [...regions.filter((card, i) => i >= left - 1 || digits.includes(lastDigit(card))), ...held];
    if (left === 0) return sum(held.map((card) => fameOf(card, inSight)));
    const fame = fameOf(regions[left - 1], inSight);
    const price = CARDS[regions[left - 1]].quest?.sacrifice;
    if (!price) return fame + wayBack(left - 1, held);
    // The player pays with the sanctuaries that are missed least, or declines.
    const rests = subsets(held, price).map((given) => held.filter((card) => !given.includes(card)));
    return Math.max(wayBack(left - 1, held), ...rests.map((rest) => fame + wayBack(left - 1, rest)));
  }

  return wayBack(regions.length, sanctuaries);
}

/** Null until the game is over. The most fame wins, and a tie goes to the lowest region. */
export function result({ phase, players }: View): Result | null {
  if (phase !== 'over') return null;
  const scores = players.map(({ regions, sanctuaries }) => score(regions, sanctuaries));
  const lowest = (seat: number) => Math.min(...players[seat].regions.map(height));
  const [winner] = [...players.keys()].sort((a, b) => scores[b] - scores[a] || lowest(a) - lowest(b));
  return { winner, scores };
}
