// The cards, the view and the scoring of Faraway.
import { readFileSync } from 'node:fs';

export const ROUNDS = 8;
const BIOMES = ['biome_red', 'biome_green', 'biome_blue', 'biome_yellow'];

type Wonders = Record<'mineral' | 'animal' | 'plant', number>;

export interface Card {
  id: number;
  sanctuary: boolean;
  biome: 'red' | 'green' | 'blue' | 'yellow' | 'none';
  /** `duration` is the printed number; 0 on a sanctuary. */
  time: { night: boolean; duration: number };
  wonders: Wonders;
  clue: boolean;
  /** `types` are the symbols for which it gives its fame. With none, it gives it once. */
  quest: { fame: number; prerequisites: Wonders; types: string[] } | null;
}

export interface Player {
  /** A chosen card stays here until all are revealed. */
  hand: number[];
  /** In the order laid. */
  regions: number[];
  sanctuaries: number[];
  hasChosen: boolean;
}

export interface View {
  round: number;
  phase: 'keep' | 'explore' | 'collect' | 'over';
  order: number[];
  toMove: number | null;
  players: Player[];
  centre: number[];
  /** The sanctuaries that the player to move draws. */
  offer: number[];
  /** From the top. */
  regionDeck: number[];
  sanctuaryDeck: number[];
  willReshuffle: boolean;
}

export type Move =
  | { type: 'keep'; cards: number[] }
  | { type: 'explore'; card: number }
  | { type: 'collect'; sanctuary: number | null; region: number | null };

// This runs from out/.
export const CARDS: Card[] = JSON.parse(readFileSync(new URL('../cards.json', import.meta.url), 'utf8'));

/** Named as in a quest's `types`. */
export const symbolsOn = ({ biome, wonders, clue, time }: Card): string[] => [
  `biome_${biome}`,
  ...Object.entries(wonders).flatMap(([wonder, count]) => Array<string>(count).fill(`wonders_${wonder}`)),
  ...(clue ? ['clue'] : []),
  ...(time.night ? ['night'] : []),
];

export function fameOf({ quest }: Card, seen: string[]): number {
  const count = (wanted: string) => seen.filter((symbol) => symbol === wanted).length;
  if (!quest || Object.entries(quest.prerequisites).some(([wonder, n]) => count(`wonders_${wonder}`) < n)) return 0;
  if (quest.types.length === 0) return quest.fame;
  if (quest.types[0] === 'biome_all') return quest.fame * Math.min(...BIOMES.map(count));
  return quest.fame * quest.types.reduce((times, symbol) => times + count(symbol), 0);
}

/** A region sees itself, the regions laid after it and the sanctuaries. A sanctuary sees everything. */
export function score(regions: number[], sanctuaries: number[]): number {
  const seen = sanctuaries.flatMap((card) => symbolsOn(CARDS[card]));
  let fame = 0;
  for (const card of regions.toReversed()) {
    seen.push(...symbolsOn(CARDS[card]));
    fame += fameOf(CARDS[card], seen);
  }
  return sanctuaries.reduce((total, card) => total + fameOf(CARDS[card], seen), fame);
}
