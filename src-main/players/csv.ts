import type { Language } from '@shared/language';
import { csvText } from '../base/csv';
import type { Entry, Player } from './ledger';

const COLUMNS = [
  'date',
  'game',
  'variants',
  'player',
  'opponents',
  'result',
  'place',
  'score',
  'mean_price',
  'rating',
  'rating_uncertainty',
  'not_rated',
  'ended_by',
];

const opponentsOf = ({ opponents }: Entry) =>
  opponents.map(({ opponent }) => (opponent.bot === null ? (opponent.name ?? '?') : `${opponent.bot} (bot)`));

/** The oldest game first. */
export function historyCsv({ name, entries }: Player, language: Language): string {
  const rows = entries.map((entry) => [
    new Date(entry.playedAt).toLocaleString('sv'),
    entry.game,
    entry.variants.join(' '),
    name,
    opponentsOf(entry).join(', '),
    entry.outcome,
    entry.place,
    entry.score,
    entry.price && Number(entry.price.toFixed(2)),
    entry.skill && Math.round(entry.skill.mu),
    entry.skill && Math.round(2 * entry.skill.sigma),
    entry.unrated.join(' '),
    entry.cutBy ?? (entry.outcome === 'stopped' ? '' : 'rules'),
  ]);
  return csvText([COLUMNS, ...rows], language);
}
