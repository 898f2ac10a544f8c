// Faraway's cards and symbols, drawn by the app's art code and scored by its engine.
import {
  BIOMES,
  CARDS,
  countsSets,
  questSymbols,
  SYMBOLS,
  WONDERS,
  type Card,
  type CardSymbol,
  type Quest,
} from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import type { Language } from '@shared/language';
import { scoreTableau } from '../../src-main/games/faraway/rules/scoring';
import { cardPicture } from '../../src-renderer/games/faraway/art/card';
import { symbolPicture } from '../../src-renderer/games/faraway/art/symbols';
import { EXAMPLE } from '../../src-renderer/games/faraway/rules-example';
import { callouts, captioned, image } from './html';
import { label } from './labels';

const cardImage = (card: Card) => image(cardPicture(card), 'card');
const symbolImage = (symbol: CardSymbol) => image(symbolPicture(symbol), 'symbol');
const hasNeeds = (quest: Quest) => WONDERS.some((wonder) => quest.prerequisites[wonder] > 0);

function firstCard(fits: (card: Card) => boolean): Card {
  const card = CARDS.find(fits);
  if (!card) throw new Error('No card fits the figure.');
  return card;
}

/** A region with every part: number, clue, wonder, needs, fame and biome. */
const FULL_CARD = 54;

export const cardAnatomy = (): string =>
  cardImage(CARDS[FULL_CARD]) +
  callouts([
    [-1, 18],
    [46, -1],
    [101, 15],
    [101, 54],
    [101, 85],
    [-1, 76],
  ]);

/** The captions are given with semicolons between them. */
function cardRow(cards: Card[], captions: string): string {
  const texts = captions.split('; ');
  if (texts.length !== cards.length) throw new Error(`"${captions}" must name ${cards.length} cards.`);
  return `<ul>${cards.map((card, i) => captioned(cardImage(card), texts[i])).join('')}</ul>`;
}

export function cardKinds(language: Language, sanctuaryCaption: string): string {
  const regions = BIOMES.map((biome, i) =>
    firstCard((card) => card.biome === biome && card.time.night === (i % 2 === 1) && card.quest !== null),
  );
  const sanctuary = firstCard((card) => card.sanctuary && card.quest !== null && card.biome === 'none');
  const names = BIOMES.map((biome) => label(language, `faraway.biome.${biome}`));
  return cardRow([...regions, sanctuary], [...names, sanctuaryCaption].join('; '));
}

export function questKinds(_: Language, captions: string): string {
  const kinds: ((quest: Quest) => boolean)[] = [
    (quest) => questSymbols(quest).length === 0 && hasNeeds(quest),
    (quest) => questSymbols(quest).length === 1 && !hasNeeds(quest),
    (quest) => questSymbols(quest).length === 2,
    countsSets,
  ];
  return cardRow(
    kinds.map((fits) => firstCard(({ quest }) => quest !== null && fits(quest))),
    captions,
  );
}

/** A grey region, the two new quests, a meteor with new needs, and a sacrifice. */
export const expansionCards = (_: Language, captions: string): string =>
  cardRow(
    [113, 114, 118, 140, 144].map((id) => CARDS[id]),
    captions,
  );

function sumOf({ card, fame, times, unmet }: CardScore, language: Language): string {
  const { quest } = CARDS[card];
  if (!quest) return label(language, 'faraway.reason.none');
  if (unmet.length > 0)
    return unmet.map(({ symbol, needed, seen }) => `${symbolImage(symbol)} ${seen} / ${needed}`).join(' ');
  const per = questSymbols(quest).map(symbolImage).join('');
  return per ? `${quest.fame} × ${times} ${per}` : `1 × ${fame}`;
}

/** The cards of the app's own example, with the step at which each scores, its sum and its fame. */
export const scoredRow =
  (order: 'as played' | 'reversed') =>
  (language: Language): string => {
    const cards = EXAMPLE.map(({ card }) => card);
    const regions = cards.filter((id) => !CARDS[id].sanctuary);
    if (order === 'reversed') regions.reverse();
    const column = scoreTableau({ regions, sanctuaries: cards.filter((id) => CARDS[id].sanctuary) });
    const steps = [...column.regions.toReversed(), ...column.sanctuaries];
    const items = [...column.regions, ...column.sanctuaries].map(
      (score) =>
        `<li><b class="callout">${steps.indexOf(score) + 1}</b>${cardImage(CARDS[score.card])}
          <span>${sumOf(score, language)}</span><strong>${score.fame}</strong></li>`,
    );
    const total = `<li class="total"><span>${label(language, 'faraway.score.total')}</span><strong>${column.total}</strong></li>`;
    return `<ul>${items.join('')}${total}</ul>`;
  };

export function symbols(language: Language): string {
  const nameOf = (symbol: CardSymbol) =>
    label(language, `faraway.${BIOMES.some((biome) => biome === symbol) ? 'biome' : 'one'}.${symbol}`);
  return `<ul>${SYMBOLS.map((symbol) => captioned(symbolImage(symbol), nameOf(symbol))).join('')}</ul>`;
}
