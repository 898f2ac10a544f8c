// A player's page.
import type { HistoryFilter, HistoryLine, PlayerLine, Point, Profile } from '@shared/players';
import { range, sum } from '../base/lists';
import { GAMES } from '../games/lookup';
import { habitsOf } from '../study/habits';
import type { Entry, Player } from './ledger';
import { nearestLevel } from './skill';

const MOST_POINTS = 60;
const MOST_OPPONENTS = 200;

const mean = (values: number[]) => sum(values) / values.length;

export const lineOf = ({ name, entries, skills }: Player): PlayerLine => ({
  name: name ?? '',
  games: entries.length,
  lastGame: entries.at(-1)?.game ?? null,
  skills: Object.fromEntries(
    GAMES.flatMap(({ rules: { id }, ladder }) => {
      const skill = skills[id];
      return skill ? [[id, { ...skill, level: nearestLevel(skill, ladder) }]] : [];
    }),
  ),
});

/** A chart has no room for more, so neighbours are taken together. */
function thinned(points: Point[]): Point[] {
  const count = Math.min(points.length, MOST_POINTS);
  return range(count).map((i) => {
    const group = points.slice(Math.floor((i * points.length) / count), Math.floor(((i + 1) * points.length) / count));
    const meanOf = (key: keyof Point) => mean(group.map((point) => point[key]));
    return { at: group[group.length - 1].at, value: meanOf('value'), doubt: meanOf('doubt') };
  });
}

function opponentsIn(entries: Entry[]): Profile['opponents'] {
  const met = new Map<string, Profile['opponents'][number]>();
  for (const { opponents } of entries.filter(({ outcome }) => outcome !== 'stopped')) {
    for (const { key, opponent, isBeaten } of opponents) {
      const { games = 0, ahead = 0 } = met.get(key) ?? {};
      met.set(key, { ...opponent, key, games: games + 1, ahead: ahead + Number(isBeaten) });
    }
  }
  return [...met.values()].sort((a, b) => b.games - a.games).slice(0, MOST_OPPONENTS);
}

const passes = (entry: Entry, { opponent, outcome, isRated }: HistoryFilter) =>
  (opponent === null || entry.opponents.some(({ key }) => key === opponent)) &&
  (outcome === null || entry.outcome === outcome) &&
  (isRated === null || isRated === (entry.skill !== null));

function historyLine(entry: Entry): HistoryLine {
  const { id, playedAt, variants, outcome, cutBy, place, score, price, unrated, skill } = entry;
  const opponents = entry.opponents.map(({ opponent }) => opponent);
  const accuracy = entry.flaws?.accuracy ?? null;
  return { id, playedAt, opponents, variants, outcome, cutBy, place, score, price, accuracy, unrated, skill };
}

export function profileOf(player: Player | undefined, game: string, filter: HistoryFilter, most: number): Profile {
  const all = player?.entries.filter((entry) => entry.game === game) ?? [];
  const entries = all.filter((entry) => passes(entry, filter));
  const scores = entries.flatMap(({ score }) => score ?? []);
  return {
    games: entries.length,
    wins: entries.filter(({ outcome }) => outcome === 'won').length,
    scores: scores.length > 0 ? { best: scores.reduce((a, b) => Math.max(a, b)), mean: mean(scores) } : null,
    opponents: opponentsIn(all),
    skills: thinned(
      entries.flatMap(({ playedAt: at, skill }) => (skill ? { at, value: skill.mu, doubt: 2 * skill.sigma } : [])),
    ),
    prices: thinned(
      entries.flatMap(({ playedAt: at, price }) => (price === null ? [] : { at, value: price, doubt: 0 })),
    ),
    habits: habitsOf(all.flatMap(({ id, flaws }) => (flaws ? { id, ...flaws } : []))),
    history: entries.toReversed().slice(0, most).map(historyLine),
  };
}
