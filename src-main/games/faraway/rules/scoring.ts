import type { Result, Seat } from '@shared/game';
import {
  CARDS,
  countsSets,
  questSymbols,
  SYMBOLS,
  symbolsOn,
  WONDERS,
  type CardId,
  type CardSymbol,
} from '@shared/games/faraway/cards';
import type { CardScore, ScoreColumn, Tableau } from '@shared/games/faraway/types';
import { range, sum } from '../../../base/lists';
import type { State } from './state';

type Sighting = CardScore['counted'][number];

const sightings = (cards: readonly CardId[]): Sighting[] =>
  cards.flatMap((card) => symbolsOn(CARDS[card]).map((symbol) => ({ card, symbol })));

const countOf = (visible: Sighting[], wanted: CardSymbol) => visible.filter(({ symbol }) => symbol === wanted).length;

function scoreCard(card: CardId, visible: Sighting[]): CardScore {
  const { quest } = CARDS[card];
  if (quest === null) return { card, fame: 0, times: 0, unmet: [], counted: [] };

  const needs = WONDERS.filter((wonder) => quest.prerequisites[wonder] > 0);
  const unmet = needs
    .map((wonder) => ({ symbol: wonder, needed: quest.prerequisites[wonder], seen: countOf(visible, wonder) }))
    .filter(({ needed, seen }) => seen < needed);

  const per = questSymbols(quest);
  const counts = per.map((symbol) => countOf(visible, symbol));
  const times = per.length === 0 ? 1 : countsSets(quest) ? Math.min(...counts) : sum(counts);

  const relevant: CardSymbol[] = unmet.length > 0 ? needs : [...needs, ...per];
  const counted = visible.filter(({ symbol }) => relevant.includes(symbol));
  return { card, fame: unmet.length > 0 ? 0 : quest.fame * times, times, unmet, counted };
}

const fameOf = (scores: CardScore[]) => sum(scores.map(({ fame }) => fame));

/** Scores a row as if the game ended now. */
export function scoreTableau(tableau: Tableau): ScoreColumn {
  const everything = sightings([...tableau.regions, ...tableau.sanctuaries]);
  const regions = tableau.regions.map((card, i) => {
    const hidden = tableau.regions.slice(0, i);
    const visible = everything.filter((sighting) => !hidden.includes(sighting.card));
    return scoreCard(card, visible);
  });
  const sanctuaries = tableau.sanctuaries.map((card) => scoreCard(card, everything));
  return {
    regions,
    sanctuaries,
    sanctuaryFame: fameOf(sanctuaries),
    total: fameOf(regions) + fameOf(sanctuaries),
    symbols: Object.fromEntries(
      SYMBOLS.map((symbol) => [symbol, countOf(everything, symbol)]),
    ) as ScoreColumn['symbols'],
  };
}

export const lowestRegion = ({ regions }: Tableau): CardId => Math.min(...regions);

/** Most fame first; a tie goes to the single lowest region. */
export const ranking = (players: readonly Tableau[], scores: number[]): Seat[] =>
  range(players.length).sort((a, b) => scores[b] - scores[a] || lowestRegion(players[a]) - lowestRegion(players[b]));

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
