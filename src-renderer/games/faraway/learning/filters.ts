import { BIOMES, BOXES, boxOf, colourOf, needsOf, WONDERS, type Card } from '@shared/games/faraway/cards';

type Test = (card: Card) => boolean;

const each = <Name extends string>(names: readonly Name[], test: (card: Card, name: Name) => boolean) =>
  Object.fromEntries(names.map((name) => [name, (card: Card) => test(card, name)])) as Record<NoInfer<Name>, Test>;

/** The gallery's filters, each with its choices. */
export const FILTERS = {
  box: each(
    BOXES.map(({ name }) => name),
    (card, box) => boxOf(card.id) === box,
  ),
  kind: { region: (card) => !card.sanctuary, sanctuary: (card) => card.sanctuary },
  biome: each([...BIOMES, 'grey'], (card, biome) => colourOf(card) === biome),
  wonder: each(WONDERS, (card, wonder) => card.wonders[wonder] > 0),
  time: { day: (card) => !card.time.night, night: (card) => card.time.night },
  quest: {
    none: ({ quest }) => quest === null,
    fixed: ({ quest }) => quest?.types.length === 0,
    counting: ({ quest }) => quest !== null && quest.types.length > 0,
    needs: (card) => needsOf(card).length > 0 || card.quest?.sacrifice !== undefined,
  },
} satisfies Record<string, Record<string, Test>>;

export type Filter = keyof typeof FILTERS;
export const FILTER_NAMES = Object.keys(FILTERS) as Filter[];

type Choice = { [Name in Filter]: `${Name}.${keyof (typeof FILTERS)[Name] & string}` }[Filter];

export const choicesOf = (filter: Filter) =>
  Object.keys(FILTERS[filter]).map((choice) => {
    const path = `${filter}.${choice}` as Choice;
    return { choice, label: `faraway.learning.gallery.${path}` as const };
  });

/** A filter that is not among `chosen` lets every card pass. */
export const passes = (card: Card, chosen: Partial<Record<Filter, string>>): boolean =>
  FILTER_NAMES.every((filter) => (FILTERS[filter] as Record<string, Test>)[chosen[filter] ?? '']?.(card) ?? true);
