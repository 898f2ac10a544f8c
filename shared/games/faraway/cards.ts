// What is printed on the cards. The engine checks the file before it deals or loads a game.
import { Type, type Static } from '@sinclair/typebox';
import cardFile from '@data/faraway/cards.json' with { type: 'json' };
import { Nullable, OneOf } from '../../schema';

const Count = Type.Integer({ minimum: 0, maximum: 5 });
const Wonders = Type.Object({ mineral: Count, animal: Count, plant: Count });
const COUNTED = ['clue', 'night', 'wonders_mineral', 'wonders_animal', 'wonders_plant', 'biome_all'] as const;
const COLOURS = ['biome_red', 'biome_green', 'biome_blue', 'biome_yellow'] as const;

export const FarawayCard = Type.Object({
  id: Type.Integer(),
  sanctuary: Type.Boolean(),
  biome: OneOf(['red', 'green', 'blue', 'yellow', 'none']),
  time: Type.Object({ night: Type.Boolean(), duration: Type.Integer() }),
  wonders: Wonders,
  clue: Type.Boolean(),
  quest: Nullable(
    Type.Object({
      fame: Type.Integer({ minimum: 1 }),
      prerequisites: Wonders,
      types: Type.Union([
        Type.Array(OneOf(COUNTED), { maxItems: 1 }),
        Type.Array(OneOf(COLOURS), { maxItems: 2, uniqueItems: true }),
      ]),
    }),
  ),
});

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

/** Every symbol that must be in sight for a card's quest, repeated as on the card. */
export const needsOf = ({ quest }: Card): CardSymbol[] => (quest ? listWonders(quest.prerequisites) : []);

export const countsSets = (quest: Quest): boolean => quest.types[0] === 'biome_all';

/** The symbols printed before a quest's fame. */
export const questSymbols = (quest: Quest): readonly CardSymbol[] =>
  countsSets(quest) ? BIOMES : quest.types.map((type) => type.replace(/^(wonders|biome)_/, '') as CardSymbol);
