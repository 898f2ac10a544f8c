// Which games count for a player, with which places, and which of them are rated. Nothing else decides that.
import type { Result } from '@shared/game';
import { isLevel } from '@shared/ladder';
import { HELPS, type Unrated } from '@shared/players';
import type { Match } from '../match/match';
import { cutOf, realLine } from '../match/report';
import type { Played } from '../storage/facts';

/** The names of the user's own bots. One from before the levels may have a level's name, and then plays in its place. */
export interface OwnBots {
  now: string[];
  former: { name: string; until: number }[];
}

/** Lessons and puzzles are no games of a player's history. */
export const countsAsGame = ({ status, learning, seats }: Match): boolean =>
  (status === 'over' || status === 'left') && seats.length > 1 && (learning?.kind ?? 'daily') === 'daily';

/** The winner is first, and the others follow by their scores. */
export const placesBy = ({ winner, scores }: Result): { place: number; score: number }[] =>
  scores.map((own, seat) => {
    const ahead = scores.filter((score, other) => other === winner || score > own).length;
    return { place: seat === winner ? 1 : 1 + ahead, score: own };
  });

/** Whoever runs out of time or resigns is last, and only a single rival wins by that. */
export function placesIn(match: Match): { place: number | null; score: number | null }[] {
  const { rules, seats } = match;
  const { last, ending } = realLine(match);
  const result = rules.result(last.after);
  if (result) return placesBy(result);
  const loser = cutOf(match) ? (ending?.seat ?? null) : null;
  const othersPlace = loser !== null && seats.length === 2 ? 1 : null;
  return seats.map((_, seat) => ({ place: seat === loser ? seats.length : othersPlace, score: null }));
}

/** What the match itself has against being rated. */
export function unratedBy(match: Match): Unrated[] {
  const unrated: Unrated[] = HELPS.filter((help) => match.helps.has(help));
  if (match.helped !== null || (!match.seen && !match.rules.isEven(match.setup))) unrated.push('uneven');
  if (placesIn(match).some(({ place }) => place === null)) unrated.push('stopped');
  if (match.isRemote) unrated.push('network');
  return unrated;
}

interface Circumstances {
  /** When the game was begun. */
  at: number;
  /** Whether another game on this deal ended before it. */
  isKnownDeal: boolean;
  /** For each seat the player here, if it has one. */
  people: (object | null)[];
  ownBots: OwnBots;
}

/** The same, with what only the other games, the players and the settings can tell. */
export function unratedAmong({ unrated: noted, seats }: Played, { at, isKnownDeal, people, ownBots }: Circumstances) {
  const unrated = new Set<Unrated>(noted);
  const isOwn = (bot: string) =>
    ownBots.now.includes(bot) || ownBots.former.some(({ name, until }) => name === bot && at <= until);
  if (isKnownDeal) unrated.add('deal');
  if (seats.some(({ bot }) => bot !== null && (!isLevel(bot) || isOwn(bot)))) unrated.add('stranger');
  if (people.some((player, seat) => player && people.indexOf(player) < seat)) unrated.add('twice');
  return [...unrated];
}
