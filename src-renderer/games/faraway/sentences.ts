// Cards, scores and events in words, made from their data.
import {
  BIOMES,
  CARDS,
  countsSets,
  printedNumber,
  questSymbols,
  WONDERS,
  type Card,
  type CardId,
  type CardSymbol,
  type Quest,
  type Wonder,
} from '@shared/games/faraway/cards';
import type { CardScore, FarawayEvent, FarawayMove, Prospect } from '@shared/games/faraway/types';
import type { LogLine } from '../../components/GameLog.vue';
import { listOf, t, worded } from '../../i18n';

export const counted = (symbol: CardSymbol | 'set', n: number) => t(`faraway.count.${symbol}`, { n });

const wonderList = (counts: Record<Wonder, number>) =>
  WONDERS.filter((wonder) => counts[wonder] > 0).map((wonder) => counted(wonder, counts[wonder]));

const shown = ({ wonders, clue }: Card) => [...wonderList(wonders), ...(clue ? [counted('clue', 1)] : [])];

const colourPair = (symbols: readonly CardSymbol[]) => {
  const [a, b] = BIOMES.filter((biome) => symbols.includes(biome)).sort(
    (x, y) => symbols.indexOf(x) - symbols.indexOf(y),
  );
  return { a: t(`faraway.colour.${a}`), b: t(`faraway.colour.${b}`) };
};

/** What a quest gives its fame for, or null if it gives it once. */
function perWhat(quest: Quest): string | null {
  const symbols = questSymbols(quest);
  if (symbols.length === 0) return null;
  if (symbols.length === 2) return t('faraway.card.pair', colourPair(symbols));
  return t(`faraway.one.${countsSets(quest) ? 'set' : symbols[0]}`);
}

export const cardSentence = worded((id: CardId) => {
  const card = CARDS[id];
  const { quest, time } = card;
  const biome = t(`faraway.biome.${card.biome}`);
  const parts = [
    card.sanctuary
      ? t(time.night ? 'faraway.card.nightSanctuary' : 'faraway.card.sanctuary', { biome })
      : t('faraway.card.region', {
          number: printedNumber(id),
          biome,
          time: t(time.night ? 'faraway.card.night' : 'faraway.card.day'),
        }),
  ];
  if (shown(card).length > 0) parts.push(t('faraway.card.shows', { things: listOf(shown(card)) }));
  if (quest) {
    const [needs, what] = [wonderList(quest.prerequisites), perWhat(quest)];
    if (needs.length > 0) parts.push(t('faraway.card.needs', { things: listOf(needs) }));
    parts.push(
      what ? t('faraway.card.givesPer', { fame: quest.fame, what }) : t('faraway.card.gives', { fame: quest.fame }),
    );
  }
  return parts.join(' ');
});

/** "3 × 4 nights = 12", or "needs 2 stones, saw 1". */
export function reasonFor({ card, fame, times, unmet }: Omit<CardScore, 'counted'>): string {
  const { quest } = CARDS[card];
  if (!quest) return t('faraway.reason.none');
  if (unmet.length > 0) {
    return unmet
      .map(({ wonder, needed, seen }) => t('faraway.reason.unmet', { things: counted(wonder, needed), seen }))
      .join('; ');
  }
  const symbols = questSymbols(quest);
  if (symbols.length === 0) {
    const needs = wonderList(quest.prerequisites);
    return t(needs.length > 0 ? 'faraway.reason.met' : 'faraway.reason.flat', { fame, things: listOf(needs) });
  }
  const things =
    symbols.length === 2
      ? t('faraway.count.pair', { n: times, ...colourPair(symbols) })
      : counted(countsSets(quest) ? 'set' : symbols[0], times);
  return t('faraway.reason.times', { each: quest.fame, things, fame });
}

/** Sanctuaries have no number, so the log tells them by what is on them. */
function sanctuaryInBrief(id: CardId): string {
  const card = CARDS[id];
  const what = card.quest && perWhat(card.quest);
  return [
    ...(card.biome === 'none' ? [] : [t(`faraway.biome.${card.biome}`)]),
    ...(card.time.night ? [t('faraway.card.night')] : []),
    ...shown(card),
    ...(card.quest
      ? [
          what
            ? t('faraway.log.famePer', { fame: card.quest.fame, what })
            : t('faraway.log.fame', { fame: card.quest.fame }),
        ]
      : []),
  ].join(', ');
}

const numbersOf = (regions: readonly CardId[]) => listOf(regions.map((card) => String(printedNumber(card))));

export function moveText(move: FarawayMove): string {
  if (move.type === 'keep') return t('faraway.move.keep', { cards: numbersOf(move.cards) });
  if (move.type === 'explore') return t('faraway.move.play', { card: printedNumber(move.card) });
  const parts = [
    ...(move.region === null ? [] : [t('faraway.move.take', { card: printedNumber(move.region) })]),
    ...(move.sanctuary === null ? [] : [t('faraway.move.sanctuary', { card: sanctuaryInBrief(move.sanctuary) })]),
  ];
  return parts.join(' + ') || t('faraway.move.nothing');
}

function questList(quests: CardId[]): string {
  const regions = quests.filter((card) => !CARDS[card].sanctuary).map((card) => String(printedNumber(card)));
  const sanctuaries = quests.length - regions.length;
  return listOf([...regions, ...(sanctuaries > 0 ? [t('faraway.prospect.sanctuaries', { n: sanctuaries })] : [])]);
}

export const prospectText = (prospect: Prospect): string =>
  (['meets', 'feeds'] as const)
    .filter((effect) => prospect[effect].length > 0)
    .map((effect) => t(`faraway.prospect.${effect}Text`, { quests: questList(prospect[effect]) }))
    .join(' ');

export function logLine(event: FarawayEvent, nameOf: (seat: number) => string): LogLine {
  if (event.type === 'round') return { text: t('faraway.log.round', { n: event.round }), heading: true };
  if (event.type === 'reshuffled') return { text: t('faraway.log.reshuffled') };
  if (event.type === 'discarded') return { text: t('faraway.log.discarded', { card: printedNumber(event.card) }) };
  const { seat } = event;
  const name = nameOf(seat);
  switch (event.type) {
    case 'kept':
      return {
        seat,
        text: t('faraway.log.kept', { name, cards: numbersOf(event.cards) }),
      };
    case 'sanctuary':
      return {
        seat,
        text: t('faraway.log.sanctuary', { name, n: event.drawn, card: sanctuaryInBrief(event.card) }),
      };
    case 'played':
    case 'took':
      return { seat, text: t(`faraway.log.${event.type}`, { name, card: printedNumber(event.card) }) };
    case 'chose':
      return { seat, text: t('faraway.log.chose', { name }) };
    case 'won':
      return { seat, text: t('faraway.log.won', { name, fame: event.fame }) };
  }
}
