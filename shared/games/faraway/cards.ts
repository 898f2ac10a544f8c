// What is printed on the cards. The engine checks the file before it deals or loads a game.
import type { Static } from '@sinclair/typebox';
import cardFile from '@data/faraway/cards.json' with { type: 'json' };
import type { FarawayCard } from './types';

export type Card = Static<typeof FarawayCard>;
export type CardId = number;
export type Quest = NonNullable<Card['quest']>;

export const CARDS = cardFile as readonly Card[];
export const REGION_COUNT = 68;
export const SANCTUARY_COUNT = 45;
export const ROUNDS = 8;

export const WONDERS = ['mineral', 'animal', 'plant'] as const;
export const BIOMES = ['red', 'green', 'blue', 'yellow'] as const;
export const SYMBOLS = [...WONDERS, 'clue', 'night', ...BIOMES] as const;
export type Wonder = (typeof WONDERS)[number];
export type Biome = (typeof BIOMES)[number];
export type CardSymbol = (typeof SYMBOLS)[number];

export const printedNumber = (region: CardId): number => CARDS[region].time.duration;

export const listWonders = (counts: Record<Wonder, number>): Wonder[] =>
  WONDERS.flatMap((wonder) => Array<Wonder>(counts[wonder]).fill(wonder));

/** Every symbol that a card shows, repeated where the card repeats it. */
export const symbolsOn = ({ wonders, clue, time, biome }: Card): CardSymbol[] => [
  ...listWonders(wonders),
  ...(clue ? (['clue'] as const) : []),
  ...(time.night ? (['night'] as const) : []),
  ...(biome === 'none' ? [] : [biome]),
];

export const countsSets = (quest: Quest): boolean => quest.types[0] === 'biome_all';

/** The symbols printed before a quest's fame. */
export const questSymbols = (quest: Quest): readonly CardSymbol[] =>
  countsSets(quest) ? BIOMES : quest.types.map((type) => type.replace(/^(wonders|biome)_/, '') as CardSymbol);
