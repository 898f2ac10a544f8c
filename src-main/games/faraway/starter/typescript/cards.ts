// What is printed on the cards. Everywhere else a card is its id, which is its place in CARDS.
import { readFileSync } from 'node:fs';

export const WONDERS = ['wonders_mineral', 'wonders_animal', 'wonders_plant'];
export const BIOMES = ['biome_red', 'biome_green', 'biome_blue', 'biome_yellow'];

export interface Quest {
  fame: number;
  /** How often each symbol must be in sight. */
  needs: [symbol: string, count: number][];
  /** The symbols for which it gives its fame. With none, it gives it once. */
  types: string[];
  /** How many sanctuaries its fame costs. Only with `stars`. */
  sacrifice: number;
}

export interface Card {
  isSanctuary: boolean;
  /** As printed on a region; 0 on a sanctuary. */
  number: number;
  /** Only with `stars`. */
  isMeteor: boolean;
  /** Wonders, a biome, `clue` and `night`, each as often as it is printed. */
  symbols: string[];
  quest: Quest | null;
}

interface CardData {
  sanctuary: boolean;
  biome: string;
  time: { night: boolean; duration: number };
  wonders: Record<string, number>;
  clue: boolean;
  clues?: number;
  meteor?: boolean;
  quest: { fame: number; prerequisites: Record<string, number>; types: string[]; sacrifice?: number } | null;
}

/** The file calls a wonder `plant` here and `wonders_plant` in a quest's types. We use the long name. */
const readCounts = (counts: Record<string, number>): [string, number][] =>
  Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => [WONDERS.includes(`wonders_${name}`) ? `wonders_${name}` : name, count]);

function readCard({ sanctuary, biome, time, wonders, clue, clues, meteor, quest }: CardData): Card {
  const counts = { ...wonders, [`biome_${biome}`]: 1, clue: clues ?? Number(clue), night: Number(time.night) };
  return {
    isSanctuary: sanctuary,
    number: time.duration,
    isMeteor: meteor ?? false,
    symbols: readCounts(counts).flatMap(([symbol, count]) => Array<string>(count).fill(symbol)),
    quest: quest && {
      fame: quest.fame,
      needs: readCounts(quest.prerequisites),
      types: quest.types,
      sacrifice: quest.sacrifice ?? 0,
    },
  };
}

// This runs from out/.
const file = new URL('../cards.json', import.meta.url);
export const CARDS: Card[] = JSON.parse(readFileSync(file, 'utf8')).map(readCard);

/** What orders the regions. A meteor is just higher than the region whose number it shares. */
export const height = (region: number): number => CARDS[region].number + (CARDS[region].isMeteor ? 0.5 : 0);

export function countOn(cards: number[], wanted: string): number {
  let count = 0;
  for (const card of cards) for (const symbol of CARDS[card].symbols) if (symbol === wanted) count++;
  return count;
}

const boxOf = (card: number) => (card < 113 ? 'base' : card < 130 ? 'below' : 'stars');

export const cardsInPlay = (variants: string[]): number[] =>
  [...CARDS.keys()].filter((card) => ['base', ...variants].includes(boxOf(card)));
