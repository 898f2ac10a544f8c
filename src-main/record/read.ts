// From the content of a file to a match. All later code has typed facts, and no record.
import { Type } from '@sinclair/typebox';
import { GameRecord, RECORD_VERSION } from '@shared/record';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { Match } from '../match/match';
import { sortedKeys, takeEarlyMoves, takeNotes } from './notes';
import { checkSeenRecord, replaySights } from './seen';
import { upgrade } from './upgrade';
import { addVariations, replay, soundEnding } from './variations';

const Versioned = Type.Object({ version: Type.Integer({ minimum: 1 }) });

/** Comes before the schema: a newer record may differ in any other way. */
function checkFormat(input: unknown): void {
  if ((input as { format?: unknown } | null)?.format !== 'spieltisch') {
    throw new Refusal('record.foreign');
  }
  const { version } = validate(Versioned, input);
  if (version <= RECORD_VERSION) return;
  throw new Refusal('record.newer', { version, most: RECORD_VERSION });
}

/** Replays every move through the rules, and refuses a record that breaks one. */
export function fromRecord(input: unknown, fileTime = Date.now()): Match {
  checkFormat(input);
  const record = validate(GameRecord, input);
  const { game, seats, setup, moves, cursor, ending, variations, sights, seenBy = null } = record;
  const optional = Object.entries(record).filter(([key]) => !Object.hasOwn(GameRecord.properties, key));
  const { notes, others } = sortedKeys(Object.fromEntries(optional));
  const seen = sights ? { seat: seenBy, sights: sights.slice(0, 1) } : null;
  if (seen) checkSeenRecord(record, notes);
  const match = new Match(game, seats, seen ? {} : setup, seen);
  takeNotes(match, notes, fileTime);
  match.otherKeys = others;

  const { tree, present } = match;
  const written = tree.main;
  if (sights) replaySights(match, moves, sights);
  else written.last = replay(tree, tree.start, moves);
  // The ending of a running game only tells readers who do not know `running` what holds if its writer dies.
  if (!match.isFollowed) written.ending = soundEnding(ending, seats.length);
  const marked = addVariations(tree, variations);
  if (cursor > moves.length) throw new Refusal('record.cursor', { cursor, n: moves.length });
  present.seek(cursor, written);
  match.played = [marked ?? written, ...tree.lines].find((line) => tree.hasEnd(line)) ?? null;
  if (notes.matchId === undefined) upgrade(match, notes);
  takeEarlyMoves(match, notes);
  return match;
}
