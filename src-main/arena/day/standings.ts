// A day's standings, by the rules that its page states.
import type { GameLine, Standing } from '@shared/standings';
import { english } from '@shared/translate';
import { sum } from '../../base/lists';
import { standingsOf } from '../tournament/standings';
import { storedMessage, type Day } from './folder';
import { leadOf, type Fixture, type Schedule } from './schedule';

export const lineOfFixture = ({ room, names, play, verdict }: Fixture): GameLine => ({
  id: play?.file ?? room,
  names,
  place: room,
  isRunning: false,
  moves: 0,
  scores: verdict?.scores ?? null,
  points: verdict?.points ?? null,
  ending: null,
  faults: verdict?.faults.map(({ side, kind, why }) => ({ seat: side, kind, text: english(storedMessage(why)) })) ?? [],
  slowestMs: verdict?.slowestMs ?? [],
  time: 0,
});

/** In Swiss rounds, a group that had nobody to play must not fall behind for it. An excluded rival is nobody. */
function byesOf(name: string, { terms }: Day, { byes, fixtures, excluded }: Schedule): number {
  if (terms.format !== 'swiss' || excluded.has(name)) return 0;
  const unplayed = fixtures.filter(({ names }) => names.includes(name) && names.some((one) => excluded.has(one)));
  return unplayed.length + terms.gamesEach * byes.filter((bye) => bye.name === name).length;
}

export function dayStandings(day: Day, schedule: Schedule): (Standing & { points: number })[] {
  const { fixtures, excluded, reached } = schedule;
  const lines = fixtures.filter(({ verdict }) => verdict).map(lineOfFixture);
  const rows = standingsOf(day.groups, lines, (name) => excluded.has(name)).map((row, place) => ({
    ...row,
    place,
    points: row.wins + byesOf(row.name, day, schedule),
  }));
  const points = new Map(rows.map((row) => [row.name, row.points]));
  const counted = fixtures.filter(({ names, verdict }) => verdict?.points && !names.some((name) => excluded.has(name)));
  const standOf = (name: string) => [-Number(excluded.has(name)), reached.get(name) ?? 0, points.get(name) ?? 0];

  function keysOf(name: string): number[] {
    const own = counted.filter(({ names }) => names.includes(name));
    const rivalIn = ({ names }: Fixture) => names[1 - names.indexOf(name)];
    const amongLevel = own.filter((fixture) => String(standOf(rivalIn(fixture))) === String(standOf(name)));
    const rivalsPoints = sum(own.map((fixture) => points.get(rivalIn(fixture)) ?? 0));
    return [...standOf(name), leadOf(name, amongLevel, 'points'), rivalsPoints, leadOf(name, own, 'scores')];
  }
  const keys = rows.map(({ name }) => keysOf(name));
  const lead = (a: number, b: number) => keys[a].map((key, i) => key - keys[b][i]).find(Boolean) ?? 0;
  const sorted = rows.toSorted(
    (a, b) => lead(b.place, a.place) || a.title.localeCompare(b.title, 'en', { numeric: true }),
  );
  return sorted.map(({ place, against, ...row }) => ({
    ...row,
    rank: row.excluded ? null : 1 + rows.filter((other) => lead(other.place, place) > 0).length,
    against: sorted.map((other) => against[other.place]),
  }));
}
