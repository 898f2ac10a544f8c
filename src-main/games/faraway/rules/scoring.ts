import type { Result, Seat } from '@shared/game';
import {
  CARDS,
  countsSets,
  heightOf,
  needsOf,
  printedNumber,
  questSymbols,
  SYMBOLS,
  symbolsOn,
  type CardId,
  type CardSymbol,
} from '@shared/games/faraway/cards';
import type { CardScore, ScoreColumn, Tableau } from '@shared/games/faraway/types';
import { bestOf, range, subsets, sum } from '../../../base/lists';
import type { State } from './state';

type Sighting = CardScore['counted'][number];

/** Worked out once, since bots score many rows. */
const FACTS = CARDS.map((card) => ({
  shows: symbolsOn(card).map((symbol) => ({ card: card.id, symbol })),
  needs: needsOf(card),
  demands: [...new Set(needsOf(card))].map((symbol) => ({
    symbol,
    needed: needsOf(card).filter((one) => one === symbol).length,
  })),
  per: card.quest ? questSymbols(card.quest) : [],
}));

function sightings(cards: readonly CardId[]): Sighting[] {
  const all: Sighting[] = [];
  // Several times as fast as `flatMap`.
  for (const card of cards) all.push(...FACTS[card].shows);
  return all;
}

const noFame = (card: CardId): CardScore => ({ card, fame: 0, times: 0, unmet: [], counted: [] });

function countOf(visible: Sighting[], wanted: CardSymbol): number {
  let count = 0;
  for (const { symbol } of visible) if (symbol === wanted) count++;
  return count;
}

function scoreCard(card: CardId, visible: Sighting[]): CardScore {
  const { quest } = CARDS[card];
  if (quest === null) return noFame(card);

  const { needs, demands, per } = FACTS[card];
  const unmet = demands
    .map(({ symbol, needed }) => ({ symbol, needed, seen: countOf(visible, symbol) }))
    .filter(({ needed, seen }) => seen < needed);

  const counts = per.map((symbol) => countOf(visible, symbol));
  const times = per.length === 0 ? 1 : countsSets(quest) ? Math.min(...counts) : sum(counts);

  const relevant: CardSymbol[] = unmet.length > 0 ? needs : [...needs, ...per];
  const counted = visible.filter(({ symbol }) => relevant.includes(symbol));
  return { card, fame: unmet.length > 0 ? 0 : quest.fame * times, times, unmet, counted };
}

const fameOf = (scores: CardScore[]) => sum(scores.map(({ fame }) => fame));

/** The meteors, and each region whose number ends as one of theirs does. */
function keptInSight(regions: readonly CardId[]): CardId[] {
  const digits = regions.filter((card) => CARDS[card].meteor).map((card) => printedNumber(card) % 10);
  return digits.length === 0 ? [] : regions.filter((card) => digits.includes(printedNumber(card) % 10));
}

/** The scores of the first `count` regions and of the sanctuaries still held, with the sacrifices that give the most. */
function wayBack(tableau: Tableau, kept: CardId[], count: number): CardScore[] {
  const { regions, sanctuaries } = tableau;
  const visible = sightings([...regions.filter((card, i) => i >= count - 1 || kept.includes(card)), ...sanctuaries]);
  if (count === 0) return sanctuaries.map((card) => scoreCard(card, visible));

  const score = scoreCard(regions[count - 1], visible);
  const price = CARDS[score.card].quest?.sacrifice;
  if (!price) return [score, ...wayBack(tableau, kept, count - 1)];
  const choices = [[], ...subsets(sanctuaries, price)].map((given) => [
    { ...score, fame: given.length > 0 ? score.fame : 0, sacrifice: { given, held: sanctuaries.length } },
    ...given.map((card) => ({ ...noFame(card), givenFor: score.card })),
    ...wayBack({ regions, sanctuaries: sanctuaries.filter((card) => !given.includes(card)) }, kept, count - 1),
  ]);
  return bestOf(choices, fameOf);
}

/** Scores a row as if the game ended now. */
export function scoreTableau(tableau: Tableau): ScoreColumn {
  const everything = sightings([...tableau.regions, ...tableau.sanctuaries]);
  const kept = keptInSight(tableau.regions);
  const scores = new Map(wayBack(tableau, kept, tableau.regions.length).map((score) => [score.card, score]));
  const [regions, sanctuaries] = [tableau.regions, tableau.sanctuaries].map((cards) =>
    cards.map((card) => scores.get(card) as CardScore),
  );
  return {
    regions,
    sanctuaries,
    kept,
    sanctuaryFame: fameOf(sanctuaries),
    total: fameOf(regions) + fameOf(sanctuaries),
    symbols: Object.fromEntries(
      SYMBOLS.map((symbol) => [symbol, countOf(everything, symbol)]),
    ) as ScoreColumn['symbols'],
  };
}

export const lowestRegion = ({ regions }: Tableau): CardId => bestOf(regions, (card) => -heightOf(card));

/** Most fame first; a tie goes to the single lowest region. */
export const ranking = (players: readonly Tableau[], scores: number[]): Seat[] =>
  range(players.length).sort(
    (a, b) => scores[b] - scores[a] || heightOf(lowestRegion(players[a])) - heightOf(lowestRegion(players[b])),
  );

export function result({ phase, players }: State): Result | null {
  if (phase !== 'over') return null;
  const scores = players.map((player) => scoreTableau(player).total);
  return { winner: ranking(players, scores)[0], scores };
}

/** A seat's fame less that of the best of the others. */
export function leadOf({ players }: State, seat: Seat): number {
  const scores = players.map((player) => scoreTableau(player).total);
  return scores[seat] - Math.max(...scores.toSpliced(seat, 1));
}
