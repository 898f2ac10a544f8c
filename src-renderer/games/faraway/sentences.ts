// Cards, scores and events in words, made from their data.
import { CARDS, needsOf, regionName, type CardId, type CardSymbol } from '@shared/games/faraway/cards';
import type { CardScore, Consequence, FarawayEvent, FarawayMove, Prospect } from '@shared/games/faraway/types';
import { countOf, countsOf, perWhat, sanctuaryInBrief, shownOn, timesWhat } from '@shared/games/faraway/words';
import type { LogLine } from '../../components/GameLog.vue';
import { listOf, localized, t, worded } from '../../i18n';

export const counted = (symbol: CardSymbol, n: number) => localized(countOf(symbol, n));

const needsList = (card: CardId) => countsOf(needsOf(CARDS[card])).map(localized);

export const cardSentence = worded((id: CardId) => {
  const card = CARDS[id];
  const { quest, time } = card;
  const biome = t(`faraway.biome.${card.biome}`);
  const parts = [
    card.sanctuary
      ? t(time.night ? 'faraway.card.nightSanctuary' : 'faraway.card.sanctuary', { biome })
      : t(card.meteor ? 'faraway.card.meteor' : 'faraway.card.region', {
          number: time.duration,
          digit: time.duration % 10,
          biome,
          time: t(time.night ? 'faraway.card.night' : 'faraway.card.day'),
        }),
  ];
  const shown = shownOn(card).map(localized);
  if (shown.length > 0) parts.push(t('faraway.card.shows', { things: listOf(shown) }));
  if (quest) {
    const [needs, what] = [needsList(id), perWhat(quest)];
    if (needs.length > 0) parts.push(t('faraway.card.needs', { things: listOf(needs) }));
    if (quest.sacrifice) parts.push(t('faraway.card.sacrifice', { fame: quest.fame, n: quest.sacrifice }));
    else
      parts.push(
        what ? t('faraway.card.givesPer', { fame: quest.fame, what }) : t('faraway.card.gives', { fame: quest.fame }),
      );
  }
  return parts.join(' ');
});

/** "3 × 4 nights = 12", or "needs 2 stones, saw 1". */
export function reasonFor({ card, fame, times, unmet, sacrifice, givenFor }: Omit<CardScore, 'counted'>): string {
  const { quest } = CARDS[card];
  if (givenFor !== undefined) return t('faraway.reason.givenUp', { region: regionName(givenFor) });
  if (!quest) return t('faraway.reason.none');
  if (sacrifice) {
    const [n, { given, held }] = [quest.sacrifice ?? 0, sacrifice];
    return t(`faraway.reason.${given.length > 0 ? 'sacrificed' : held < n ? 'tooFew' : 'declined'}`, { n, fame, held });
  }
  if (unmet.length > 0) {
    return unmet
      .map(({ symbol, needed, seen }) => t('faraway.reason.unmet', { things: counted(symbol, needed), seen }))
      .join('; ');
  }
  const things = timesWhat(quest, times);
  if (things) return t('faraway.reason.times', { each: quest.fame, things, fame });
  const needs = needsList(card);
  return t(needs.length > 0 ? 'faraway.reason.met' : 'faraway.reason.flat', { fame, things: listOf(needs) });
}

const numbersOf = (regions: readonly CardId[]) => listOf(regions.map((card) => regionName(card)));

export function moveText(move: FarawayMove): string {
  if (move.type === 'keep') return t('faraway.move.keep', { cards: numbersOf(move.cards) });
  if (move.type === 'explore') return t('faraway.move.play', { card: regionName(move.card) });
  const parts = [
    ...(move.region === null ? [] : [t('faraway.move.take', { card: regionName(move.region) })]),
    ...(move.sanctuary === null ? [] : [t('faraway.move.sanctuary', { card: sanctuaryInBrief(move.sanctuary) })]),
  ];
  return parts.join(' + ') || t('faraway.move.nothing');
}

function questList(quests: CardId[]): string {
  const regions = quests.filter((card) => !CARDS[card].sanctuary).map((card) => regionName(card));
  const sanctuaries = quests.length - regions.length;
  return listOf([...regions, ...(sanctuaries > 0 ? [t('faraway.prospect.sanctuaries', { n: sanctuaries })] : [])]);
}

export function consequenceText({ drawn, places }: Consequence): string {
  const draw = drawn > 0 ? t('faraway.prospect.draws', { n: drawn }) : t('faraway.prospect.drawsNone');
  if (!places) return draw;
  const [first, last] = places;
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
  if (event.type === 'discarded') return { text: t('faraway.log.discarded', { card: regionName(event.card) }) };
  const { seat } = event;
  const name = nameOf(seat);
  switch (event.type) {
    case 'kept':
      return {
        seat,
        text: t(event.cards.length > 0 ? 'faraway.log.kept' : 'faraway.log.keptHidden', {
          name,
          cards: numbersOf(event.cards),
        }),
      };
    case 'sanctuary':
      return {
        seat,
        text: t('faraway.log.sanctuary', { name, n: event.drawn, card: sanctuaryInBrief(event.card) }),
      };
    case 'played':
    case 'took':
      return { seat, text: t(`faraway.log.${event.type}`, { name, card: regionName(event.card) }) };
    case 'chose':
      return { seat, text: t('faraway.log.chose', { name }) };
    case 'won':
      return { seat, text: t('faraway.log.won', { name, fame: event.fame }) };
  }
}
