import type { GameLine, Score, Standing } from '@shared/standings';
import { Refusal } from '../../base/refusal';
import { countByKind } from '../report';
import { ratingsOf } from './ratings';
import { MOST_ENTRANTS } from './spec';

const noScore = (): Score => ({ games: 0, wins: 0 });

export type Exclusion = (name: string, faults: GameLine['faults']) => boolean;

export const onFault =
  (isOn: boolean): Exclusion =>
  (_, faults) =>
    isOn && faults.length > 0;

/** Everybody who has played in these. */
export function entrantsIn(games: GameLine[]): { name: string; title: string }[] {
  const names = [...new Set(games.flatMap((game) => game.names))];
  if (names.length > MOST_ENTRANTS) throw new Refusal('board.crowded', { most: MOST_ENTRANTS });
  return names.map((name) => ({ name, title: name }));
}

/** The best first. An entrant who is excluded stands last and has no rank, and its games count for nobody else. */
export function standingsOf(
  entrants: { name: string; title: string }[],
  games: GameLine[],
  excludes: Exclusion,
): Standing[] {
  const places = new Map(entrants.map(({ name }, place) => [name, place]));
  const seatsOf = ({ names }: GameLine) => names.map((name) => places.get(name) as number);
  const faults = entrants.map((): GameLine['faults'] => []);
  const slowestMs = entrants.map((): number | null => null);
  for (const game of games) {
    const seats = seatsOf(game);
    for (const fault of game.faults) faults[seats[fault.seat]].push(fault);
    game.slowestMs.forEach(
      (ms, seat) => ms !== null && (slowestMs[seats[seat]] = Math.max(ms, slowestMs[seats[seat]] ?? 0)),
    );
  }
  const isExcluded = (place: number) => excludes(entrants[place].name, faults[place]);

  const totals = entrants.map(noScore);
  const table = entrants.map(() => entrants.map(noScore));
  for (const game of games) {
    const { points } = game;
    const seats = seatsOf(game);
    points?.forEach((own, seat) => {
      const place = seats[seat];
      if (isExcluded(place) || !seats.some(isExcluded))
        totals[place] = { games: totals[place].games + 1, wins: totals[place].wins + own };
      // Among three or more, two who both lost have not met.
      points.forEach((theirs, other) => {
        if (other === seat || own + theirs === 0) return;
        table[place][seats[other]].games++;
        table[place][seats[other]].wins += own / (own + theirs);
      });
    });
  }

  const counted = [...entrants.keys()].filter((place) => !isExcluded(place));
  const ratings = ratingsOf(counted.map((a) => counted.map((b) => table[a][b])));
  const ratingOf = (place: number) => ratings[counted.indexOf(place)] ?? { rating: null, rating95: null };
  const order = [...entrants.keys()].sort(
    (a, b) =>
      Number(isExcluded(a)) - Number(isExcluded(b)) ||
      totals[b].wins - totals[a].wins ||
      ratingOf(b).rating - ratingOf(a).rating,
  );
  return order.map((place) => {
    return {
      name: entrants[place].name,
      title: entrants[place].title,
      ...totals[place],
      excluded: isExcluded(place),
      rank: isExcluded(place) ? null : 1 + counted.filter((other) => totals[other].wins > totals[place].wins).length,
      ...ratingOf(place),
      faults: countByKind(faults[place]),
      firstFault: faults[place].at(0)?.text ?? null,
      askAgain: faults[place].at(0)?.ask ?? null,
      slowestMs: slowestMs[place],
      against: order.map((other) => table[place][other]),
    };
  });
}
