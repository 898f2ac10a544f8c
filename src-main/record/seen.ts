// Reads the record of a network game whose deal was never told. It has what one seat, or a spectator, saw.
import { message } from '@shared/message';
import type { GameRecord, RecordedMove, Sight } from '@shared/record';
import { Refusal, within } from '../base/refusal';
import type { Match } from '../match/match';
import { readSeenMove } from '../match/sights';
import type { Notes } from './notes';
import { durationOf } from './variations';

/** Such a game has one line, and nobody can play it on. */
export function checkSeenRecord({ sights, moves, variations }: GameRecord, { mode, matchId, commitment }: Notes): void {
  if (mode && matchId && commitment && !variations && sights?.length === moves.length + 1) return;
  throw new Refusal('record.badSights');
}

export function replaySights(match: Match, moves: RecordedMove[], sights: Sight[]): void {
  const { rules, present } = match;
  const seat = match.seen?.seat ?? null;
  match.localSeats = match.localSeats.filter((local) => local === seat);
  for (const [i, entry] of moves.entries())
    within(message('record.move', { n: i + 1 }), () =>
      match.see(readSeenMove(rules, present.state, seat, entry), sights[i + 1], durationOf(entry)),
    );
}
