// Checks the rows of a game with real cards, and hands them to the engine's scorer.
import { boxOf, CARDS, regionNamed, ROUNDS, VARIANTS, type CardId } from '@shared/games/faraway/cards';
import { EnteredRow, inSight, type Faraway } from '@shared/games/faraway/types';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { PadRemark, PadVerdict } from '@shared/pads';
import { Refusal } from '../../base/refusal';
import type { PadScorer } from '../../contract/pad';
import { standings } from './rules/details';
import { earned } from './rules/state';
import { scoreSheet } from './rules/text';

interface Entry {
  seat: number;
  place: string;
  /** As it was typed, or as a terminal names it. */
  name: string;
  card: CardId | null;
}

const entriesOf = ({ regions, sanctuaries }: EnteredRow, seat: number): Entry[] => [
  ...regions.map((name, i) => ({ seat, place: `region ${i}`, name: name.trim(), card: regionNamed(name) })),
  ...sanctuaries.map((id, i) => ({
    seat,
    place: `sanctuary ${i}`,
    name: `S${id}`,
    card: CARDS[id]?.sanctuary ? id : null,
  })),
];

function faultIn({ name, card }: Entry, all: Entry[]): Message | null {
  if (card === null) return name === '' ? null : message('faraway.pad.unknown', { card: shorten(name) });
  if (all.filter((other) => other.card === card).length === 1) return null;
  return CARDS[card].sanctuary
    ? message('faraway.pad.sanctuaryTwice', { card: name })
    : message('faraway.pad.regionTwice', { card: name });
}

/** Each rise finds one sanctuary. Fewer can be right, since the deck can run out, but mostly one was forgotten. */
function queryOn(regions: CardId[], held: number): Message | null {
  const found = regions.filter((_, i) => earned({ regions: regions.slice(0, i + 1), sanctuaries: [] }) > 0).length;
  if (regions.length < ROUNDS || held === found) return null;
  return message(held > found ? 'faraway.pad.tooMany' : 'faraway.pad.tooFew', { n: found, held });
}

function judge(rows: EnteredRow[]): PadVerdict<Faraway> {
  const entries = rows.flatMap(entriesOf);
  const players = rows.map(({ regions, sanctuaries }) => ({ regions: inSight(regions.map(regionNamed)), sanctuaries }));
  const faults = entries.flatMap((entry): PadRemark[] => {
    const text = faultIn(entry, entries);
    return text ? [{ seat: entry.seat, place: entry.place, text, isQuery: false }] : [];
  });
  const queries = players.flatMap(({ regions, sanctuaries }, seat): PadRemark[] => {
    const text = queryOn(regions, sanctuaries.length);
    return text ? [{ seat, place: null, text, isQuery: true }] : [];
  });
  const remarks = [...faults, ...queries];
  if (rows.length === 0 || faults.length > 0 || entries.some(({ card }) => card === null))
    return { remarks, scored: null };
  const details = { ...standings(players, true), prospects: [], draws: [], upcoming: [] };
  const result = { winner: details.ranking?.[0] ?? 0, scores: details.columns.map(({ total }) => total) };
  const variants = VARIANTS.filter((variant) => entries.some(({ card }) => boxOf(card ?? 0) === variant));
  return { remarks, scored: { details, result, variants } };
}

function readRow(text: string, variants: readonly string[]): EnteredRow {
  const words = text
    .normalize('NFKC')
    .replace(/\s+(?=[*★])/g, '')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const isSanctuary = (word: string) => /^s\d{1,4}$/i.test(word);
  const row = {
    regions: words.filter((word) => !isSanctuary(word)),
    sanctuaries: words.filter(isSanctuary).map((word) => Number(word.slice(1))),
  };
  for (const { name, card } of entriesOf(row, 0)) {
    if (card === null) throw new Refusal('faraway.pad.unknown', { card: shorten(name) });
    const box = boxOf(card);
    if (box !== 'base' && !variants.includes(box)) throw new Refusal('faraway.pad.needsBox', { card: name, box });
  }
  if (row.regions.length !== ROUNDS) throw new Refusal('faraway.pad.length', { given: row.regions.length });
  return row;
}

export const scorer: PadScorer<Faraway> = { row: EnteredRow, judge, readRow, text: scoreSheet };
