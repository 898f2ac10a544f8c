// The one place that knows what earlier releases left out of their records, or got wrong. Those have no `matchId`.
import { isLevel } from '@shared/ladder';
import { hashOf } from '../base/hash';
import { stepsTo } from '../match/lines';
import type { Match } from '../match/match';
import { timeOf, type Notes } from './notes';

/** The only levels that 0.1.0 had. In its records, any other level's name is that of somebody's own bot. */
const FIRST_LEVELS = ['casual', 'master'];

/** The same for all copies of one game, as far as the record can tell. */
function derivedId({ rules, setup, seats, isRemote, room, played }: Match, startedAt: number | null): string {
  const deal = [rules.id, rules.pack(setup), seats.map(({ name }) => name)];
  // A referee writes each game once, and a program that always deals the same plays many.
  if (room !== null)
    return hashOf([deal, room, startedAt, played && stepsTo(played.last).map(({ move, ms }) => [move, ms])]);
  // Each return to a network game noted a start of its own.
  if (isRemote) return hashOf(deal);
  // Without a start, only its moves tell a finished game from a second one on the same deal.
  return hashOf([deal, startedAt ?? (played && stepsTo(played.last).map(({ move }) => move))]);
}

/** Brings a match that was read from a record without an id up to date. */
export function upgrade(match: Match, notes: Notes): void {
  const { tree, present, seats, helps } = match;
  const startedAt = timeOf(notes.startedAt);
  if (!match.isRemote && ('arena' in match.otherKeys || match.writer)) match.origin = 'arena';

  // No line was marked as played, and the main line counted first.
  match.played = [tree.main, present.line, ...tree.lines].find((line) => tree.hasEnd(line)) ?? null;
  match.id = derivedId(match, startedAt);

  // In a network game of 0.1.0, only our own seat names its bot.
  if (match.isRemote && !notes.localSeats && match.people.length < seats.length) match.localSeats = [];

  // 0.1.0 noted no start and no help, so any variation may have come before the end.
  if (tree.lines.length > 1 && (startedAt === null || match.played !== tree.main)) helps.add('undo');

  if (!seats.some(({ bot }) => isLevel(bot) && !FIRST_LEVELS.includes(bot))) return;
  // 1.0.0 gave a game that came to it finished a start but no end. Every other game with a start was played under
  // 1.0.0, which took its own new levels for strangers. If an own bot did hide one, the settings still tell.
  if (startedAt === null) helps.add('stranger');
  else if (!match.isOver || match.endedAt !== null) helps.delete('stranger');
}
