// Cards, scores and events in words, made from their data.
import {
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

const say = (key: string, values: Record<string, unknown> = {}) => t(`faraway.${key}`, values);

export const counted = (symbol: CardSymbol | 'set', n: number) => t(`faraway.count.${symbol}`, n);

const wonderList = (counts: Record<Wonder, number>) =>
  WONDERS.filter((wonder) => counts[wonder] > 0).map((wonder) => counted(wonder, counts[wonder]));

const shown = ({ wonders, clue }: Card) => [...wonderList(wonders), ...(clue ? [counted('clue', 1)] : [])];

const colourPair = ([a, b]: readonly CardSymbol[]) => ({ a: say(`colour.${a}`), b: say(`colour.${b}`) });

/** What a quest gives its fame for, or null if it gives it once. */
function perWhat(quest: Quest): string | null {
  const symbols = questSymbols(quest);
  if (symbols.length === 0) return null;
  if (symbols.length === 2) return say('card.pair', colourPair(symbols));
  return say(`one.${countsSets(quest) ? 'set' : symbols[0]}`);
}

export const cardSentence = worded((id: CardId) => {
  const card = CARDS[id];
  const { quest, time } = card;
  const biome = say(`biome.${card.biome}`);
  const parts = [
    card.sanctuary
      ? say(time.night ? 'card.nightSanctuary' : 'card.sanctuary', { biome })
      : say('card.region', { number: printedNumber(id), biome, time: say(time.night ? 'card.night' : 'card.day') }),
  ];
  if (shown(card).length > 0) parts.push(say('card.shows', { things: listOf(shown(card)) }));
  if (quest) {
    const [needs, what] = [wonderList(quest.prerequisites), perWhat(quest)];
    if (needs.length > 0) parts.push(say('card.needs', { things: listOf(needs) }));
    parts.push(say(what ? 'card.givesPer' : 'card.gives', { fame: quest.fame, what }));
  }
  return parts.join(' ');
});

/** "3 × 4 nights = 12", or "needs 2 stones, saw 1". */
export function reasonFor({ card, fame, times, unmet }: Omit<CardScore, 'counted'>): string {
  const { quest } = CARDS[card];
  if (!quest) return say('reason.none');
  if (unmet.length > 0) {
    return unmet
      .map(({ wonder, needed, seen }) => say('reason.unmet', { things: counted(wonder, needed), seen }))
      .join('; ');
  }
  const symbols = questSymbols(quest);
  if (symbols.length === 0) {
    const needs = wonderList(quest.prerequisites);
    return say(needs.length > 0 ? 'reason.met' : 'reason.flat', { fame, things: listOf(needs) });
  }
  const things =
    symbols.length === 2
      ? t('faraway.count.pair', { n: times, ...colourPair(symbols) }, times)
      : counted(countsSets(quest) ? 'set' : symbols[0], times);
  return say('reason.times', { each: quest.fame, things, fame });
}

/** Sanctuaries have no number, so the log tells them by what is on them. */
function sanctuaryInBrief(id: CardId): string {
  const card = CARDS[id];
  const what = card.quest && perWhat(card.quest);
  return [
    ...(card.biome === 'none' ? [] : [say(`biome.${card.biome}`)]),
    ...(card.time.night ? [say('card.night')] : []),
    ...shown(card),
    ...(card.quest ? [say(what ? 'log.famePer' : 'log.fame', { fame: card.quest.fame, what })] : []),
  ].join(', ');
}

const numbersOf = (regions: readonly CardId[]) => listOf(regions.map((card) => String(printedNumber(card))));

export function moveText(move: FarawayMove): string {
  if (move.type === 'keep') return say('move.keep', { cards: numbersOf(move.cards) });
  if (move.type === 'explore') return say('move.play', { card: printedNumber(move.card) });
  const parts = [
    ...(move.region === null ? [] : [say('move.take', { card: printedNumber(move.region) })]),
    ...(move.sanctuary === null ? [] : [say('move.sanctuary', { card: sanctuaryInBrief(move.sanctuary) })]),
  ];
  return parts.join(' + ') || say('move.nothing');
}

function questList(quests: CardId[]): string {
  const regions = quests.filter((card) => !CARDS[card].sanctuary).map((card) => String(printedNumber(card)));
  const sanctuaries = quests.length - regions.length;
  return listOf([...regions, ...(sanctuaries > 0 ? [t('faraway.prospect.sanctuaries', sanctuaries)] : [])]);
}

export const prospectText = (prospect: Prospect): string =>
  (['meets', 'feeds'] as const)
    .filter((effect) => prospect[effect].length > 0)
    .map((effect) => say(`prospect.${effect}Text`, { quests: questList(prospect[effect]) }))
    .join(' ');

export function logLine(event: FarawayEvent, nameOf: (seat: number) => string): LogLine {
  if (event.type === 'round') return { text: say('log.round', { n: event.round }), heading: true };
  if (event.type === 'reshuffled') return { text: say('log.reshuffled') };
  if (event.type === 'discarded') return { text: say('log.discarded', { card: printedNumber(event.card) }) };
  const { seat } = event;
  const name = nameOf(seat);
  switch (event.type) {
    case 'kept':
      return {
        seat,
        text: say('log.kept', { name, cards: numbersOf(event.cards) }),
      };
    case 'sanctuary':
      return {
        seat,
        text: t('faraway.log.sanctuary', { name, n: event.drawn, card: sanctuaryInBrief(event.card) }, event.drawn),
      };
    case 'played':
    case 'took':
      return { seat, text: say(`log.${event.type}`, { name, card: printedNumber(event.card) }) };
    default:
      return { seat, text: say(`log.${event.type}`, { ...event, name }) };
  }
}
