// The words for cards that both the window and the coach use.
import { message, type Message } from '../../message';
import {
  BIOMES,
  CARDS,
  countsSets,
  questSymbols,
  SYMBOLS,
  symbolsOn,
  WONDERS,
  type Card,
  type CardId,
  type CardSymbol,
  type Quest,
} from './cards';

export const countOf = (symbol: CardSymbol, n: number): Message => message(`faraway.count.${symbol}`, { n });

export const countsOf = (symbols: readonly CardSymbol[], among: readonly CardSymbol[] = SYMBOLS): Message[] =>
  among
    .filter((one) => symbols.includes(one))
    .map((one) => countOf(one, symbols.filter((symbol) => symbol === one).length));

export const shownOn = (card: Card): Message[] => countsOf(symbolsOn(card), [...WONDERS, 'clue']);

/** The key of what a quest counts, with the words that go into it. Null if it gives its fame once. */
function unitOf(quest: Quest) {
  const symbols = questSymbols(quest);
  if (symbols.length === 0) return null;
  const colours = symbols.flatMap((symbol) => BIOMES.filter((biome) => biome === symbol));
  const [a, b] =
    colours.length > 0
      ? colours.map((one) => message(`faraway.colour.${one}`))
      : symbols.map((one) => message(`faraway.one.${one}`));
  if (countsSets(quest)) return { key: colours.length > 0 ? 'set' : 'wonderSet', words: { a, b } } as const;
  if (symbols.length === 2) return { key: colours.length > 0 ? 'pair' : 'wonderPair', words: { a, b } } as const;
  return { key: symbols[0], words: { a, b: a } };
}

/** What a quest gives its fame for, or null if it gives it once. */
export function perWhat(quest: Quest): Message | null {
  const unit = unitOf(quest);
  return unit && message(`faraway.one.${unit.key}`, unit.words);
}

/** So many of the same. */
export function timesWhat(quest: Quest, n: number): Message | null {
  const unit = unitOf(quest);
  return unit && message(`faraway.count.${unit.key}`, { n, ...unit.words });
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
