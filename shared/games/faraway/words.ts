// The words for cards that both the window and the coach use.
import { message, type Message } from '../../message';
import {
  BIOMES,
  CARDS,
  countsSets,
  questSymbols,
  WONDERS,
  type Card,
  type CardId,
  type CardSymbol,
  type Quest,
  type Wonder,
} from './cards';

export const countOf = (symbol: CardSymbol | 'set', n: number): Message => message(`faraway.count.${symbol}`, { n });

export const wondersIn = (counts: Record<Wonder, number>): Message[] =>
  WONDERS.filter((wonder) => counts[wonder] > 0).map((wonder) => countOf(wonder, counts[wonder]));

export const shownOn = ({ wonders, clue }: Card): Message[] => [
  ...wondersIn(wonders),
  ...(clue ? [countOf('clue', 1)] : []),
];

export function colourPair(symbols: readonly CardSymbol[]): Record<'a' | 'b', Message> {
  const [a, b] = BIOMES.filter((biome) => symbols.includes(biome)).sort(
    (x, y) => symbols.indexOf(x) - symbols.indexOf(y),
  );
  return { a: message(`faraway.colour.${a}`), b: message(`faraway.colour.${b}`) };
}

/** What a quest gives its fame for, or null if it gives it once. */
export function perWhat(quest: Quest): Message | null {
  const symbols = questSymbols(quest);
  if (symbols.length === 0) return null;
  if (symbols.length === 2) return message('faraway.card.pair', colourPair(symbols));
  return message(`faraway.one.${countsSets(quest) ? 'set' : symbols[0]}`);
}

function questInBrief(quest: Quest): Message {
  const [{ fame }, what] = [quest, perWhat(quest)];
  return what ? message('faraway.log.famePer', { fame, what }) : message('faraway.log.fame', { fame });
}

/** Sanctuaries have no number, so they are told by what is on them. */
export function sanctuaryInBrief(id: CardId): Message {
  const card = CARDS[id];
  return [
    ...(card.biome === 'none' ? [] : [message(`faraway.biome.${card.biome}`)]),
    ...(card.time.night ? [message('faraway.card.night')] : []),
    ...shownOn(card),
    ...(card.quest ? [questInBrief(card.quest)] : []),
  ].reduce((first, second) => message('listed', { first, second }));
}
