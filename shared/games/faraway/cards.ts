// What is printed on the cards. The engine checks the files before it deals or loads a game.
import { Type, type Static } from '@sinclair/typebox';
import cardFile from '@data/faraway/cards.json' with { type: 'json' };
import expansionFile from '@data/faraway/expansions.json' with { type: 'json' };
import { Nullable, OneOf } from '../../schema';
import type { Varied } from '../../variants';

export const WONDERS = ['mineral', 'animal', 'plant'] as const;
export const BIOMES = ['red', 'green', 'blue', 'yellow'] as const;
export const SYMBOLS = [...WONDERS, 'clue', 'night', ...BIOMES, 'grey'] as const;
export type Wonder = (typeof WONDERS)[number];
export type Biome = (typeof BIOMES)[number];
export type CardSymbol = (typeof SYMBOLS)[number];

const Count = Type.Integer({ minimum: 0, maximum: 6 });
const Wonders = Type.Object({ mineral: Count, animal: Count, plant: Count });
const Maybe = Type.Optional(Count);
const Needs = Type.Object({
  ...Wonders.properties,
  clue: Maybe,
  night: Maybe,
  biome_red: Maybe,
  biome_green: Maybe,
  biome_blue: Maybe,
  biome_yellow: Maybe,
});
const ALONE = ['clue', 'night', 'biome_none', 'biome_all', 'wonders_all'] as const;
const COLOURS = ['biome_red', 'biome_green', 'biome_blue', 'biome_yellow'] as const;
const KINDS = ['wonders_mineral', 'wonders_animal', 'wonders_plant'] as const;

export const FarawayCard = Type.Object({
  id: Type.Integer(),
  sanctuary: Type.Boolean(),
  biome: OneOf(['red', 'green', 'blue', 'yellow', 'none']),
  time: Type.Object({ night: Type.Boolean(), duration: Type.Integer() }),
  wonders: Wonders,
  clue: Type.Boolean(),
  clues: Type.Optional(Type.Literal(2)),
  meteor: Type.Optional(Type.Literal(true)),
  quest: Nullable(
    Type.Object({
      fame: Type.Integer({ minimum: 1 }),
      prerequisites: Needs,
      types: Type.Union([
        Type.Array(OneOf(ALONE), { maxItems: 1 }),
        Type.Array(OneOf(COLOURS), { maxItems: 2, uniqueItems: true }),
        Type.Array(OneOf(KINDS), { maxItems: 2, uniqueItems: true }),
      ]),
      /** How many sanctuaries the fame costs. */
      sacrifice: Type.Optional(Type.Integer({ minimum: 1, maximum: 2 })),
    }),
  ),
});

export type Card = Static<typeof FarawayCard>;
export type CardId = number;
export type Quest = NonNullable<Card['quest']>;

export const CARDS = [...cardFile, ...expansionFile] as readonly Card[];
export const ROUNDS = 8;

export const VARIANTS = ['below', 'stars', 'closed'] as const;
export type Variant = (typeof VARIANTS)[number];
export const has = ({ variants }: Varied, variant: Variant): boolean => variants?.includes(variant) ?? false;

/** The ids of each box, of which the regions come first. */
export const BOXES = [
  { name: 'base', regions: 68, sanctuaries: 45 },
  { name: 'below', regions: 9, sanctuaries: 8 },
  { name: 'stars', regions: 15, sanctuaries: 0 },
] as const;
const BOX_OF = BOXES.flatMap((box) => Array<typeof box.name>(box.regions + box.sanctuaries).fill(box.name));
export const boxOf = (card: CardId) => BOX_OF[card];

export function cardsInPlay(game: Varied): Record<'regions' | 'sanctuaries', CardId[]> {
  const ids = [...CARDS.keys()].filter((card) => BOX_OF[card] === 'base' || has(game, BOX_OF[card]));
  return { regions: ids.filter((id) => !CARDS[id].sanctuary), sanctuaries: ids.filter((id) => CARDS[id].sanctuary) };
}

export const printedNumber = (region: CardId): number => CARDS[region].time.duration;

/** What orders the regions. A meteor is just higher than the region whose number it shares. */
export const heightOf = (region: CardId): number => printedNumber(region) + (CARDS[region].meteor ? 0.5 : 0);

/** In a text, a star tells a meteor from its twin. */
export const regionName = (region: CardId): string => `${printedNumber(region)}${CARDS[region].meteor ? '★' : ''}`;

const REGION_NAMED = new Map(CARDS.flatMap(({ id, sanctuary }) => (sanctuary ? [] : [[regionName(id), id]])));

/** From its name as people type it, with an asterisk for the star. */
export const regionNamed = (typed: string): CardId | null =>
  REGION_NAMED.get(
    typed
      .normalize('NFKC')
      .replace(/\s+|^0+(?=\d)/g, '')
      .replace('*', '★'),
  ) ?? null;

export const cluesOn = ({ clue, clues }: Card): number => clues ?? Number(clue);

export const colourOf = ({ biome }: Card): CardSymbol => (biome === 'none' ? 'grey' : biome);

export const listWonders = (counts: Record<Wonder, number>): Wonder[] =>
  WONDERS.flatMap((wonder) => Array<Wonder>(counts[wonder]).fill(wonder));

/** Every symbol that a card shows, repeated where the card repeats it. */
export const symbolsOn = (card: Card): CardSymbol[] => [
  ...listWonders(card.wonders),
  ...Array<CardSymbol>(cluesOn(card)).fill('clue'),
  ...(card.time.night ? (['night'] as const) : []),
  colourOf(card),
];

const symbolNamed = (name: string) => name.replace(/^(wonders|biome)_/, '').replace('none', 'grey') as CardSymbol;

/** Every symbol that must be in sight for a card's quest, repeated as on the card. */
export const needsOf = ({ quest }: Card): CardSymbol[] =>
  Object.entries(quest?.prerequisites ?? {}).flatMap(([name, count]) =>
    Array<CardSymbol>(count).fill(symbolNamed(name)),
  );

export const countsSets = ({ types }: Quest): boolean => types[0] === 'biome_all' || types[0] === 'wonders_all';

/** The symbols printed before a quest's fame. */
export function questSymbols(quest: Quest): readonly CardSymbol[] {
  if (countsSets(quest)) return quest.types[0] === 'biome_all' ? BIOMES : WONDERS;
  return quest.types.map(symbolNamed);
}
