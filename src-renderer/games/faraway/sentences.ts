// Cards, scores and events in words, made from their data.
import {
  CARDS,
  countsSets,
  printedNumber,
  questSymbols,
  type CardId,
  type CardSymbol,
  type Wonder,
} from '@shared/games/faraway/cards';
import type { CardScore, Consequence, FarawayEvent, FarawayMove, Prospect } from '@shared/games/faraway/types';
import { colourPair, countOf, perWhat, sanctuaryInBrief, shownOn, wondersIn } from '@shared/games/faraway/words';
import type { LogLine } from '../../components/GameLog.vue';
import { listOf, localized, t, worded } from '../../i18n';

export const counted = (symbol: CardSymbol | 'set', n: number) => localized(countOf(symbol, n));

const wonderList = (counts: Record<Wonder, number>) => wondersIn(counts).map(localized);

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
  const shown = shownOn(card).map(localized);
  if (shown.length > 0) parts.push(t('faraway.card.shows', { things: listOf(shown) }));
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
      .map(({ symbol, needed, seen }) => t('faraway.reason.unmet', { things: counted(symbol, needed), seen }))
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

export function consequenceText({ drawn, places: [first, last] }: Consequence): string {
  const draw = drawn > 0 ? t('faraway.prospect.draws', { n: drawn }) : t('faraway.prospect.drawsNone');
  return `${draw} ${first === last ? t('faraway.prospect.place', { n: first }) : t('faraway.prospect.places', { first, last })}`;
}

export const prospectText = (prospect: Prospect): string =>
  (['meets', 'feeds'] as const)
    .filter((effect) => prospect[effect].length > 0)
    .map((effect) => t(`faraway.prospect.${effect}Text`, { quests: questList(prospect[effect]) }))
    .concat(prospect.consequence ? consequenceText(prospect.consequence) : [])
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
