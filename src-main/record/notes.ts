// The optional keys of a record, to and from the typed facts of a match. No other code reads such a key.
import { Type, type Static } from '@sinclair/typebox';
import { ClockState } from '@shared/clock';
import { LearningMark } from '@shared/learning';
import { HELPS } from '@shared/players';
import { Disclosure, Fault, LEAVINGS, RecordedMove, StoredMessage, StoredReview } from '@shared/record';
import { OneOf } from '@shared/schema';
import { isKnownMessage } from '@shared/translate';
import { attempt, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { Match } from '../match/match';

const LAST_DATE = 8.64e15;

const Notes = {
  matchId: Type.String({ pattern: '^[\\w-]{1,80}$' }),
  mode: Type.Literal('network'),
  origin: Type.Literal('arena'),
  startedAt: Type.String(),
  endedAt: Type.String(),
  namesAsOf: Type.Number({ minimum: 0, maximum: LAST_DATE }),
  left: OneOf(LEAVINGS),
  running: Type.Object({ host: Type.String(), pid: Type.Integer({ minimum: 1 }) }),
  room: Type.String(),
  commitment: Type.String({ pattern: '^[0-9a-f]{64}$' }),
  localSeats: Type.Array(Type.Unknown()),
  unrated: Type.Array(Type.Unknown()),
  shown: Type.Array(Disclosure),
  faults: Type.Array(Fault),
  cause: StoredMessage,
  aids: Type.Boolean(),
  helped: Type.Integer({ minimum: 0 }),
  early: Type.Array(RecordedMove, { maxItems: 20 }),
  clock: ClockState,
  learning: LearningMark,
  review: StoredReview,
};
export type Notes = { [Key in keyof typeof Notes]?: Static<(typeof Notes)[Key]> };

/** A malformed note counts as none, so that the game opens all the same. It stays among the `others`. */
export function sortedKeys(keys: Record<string, unknown>): { notes: Notes; others: Record<string, unknown> } {
  const isNote = ([key, value]: [string, unknown]) =>
    Object.hasOwn(Notes, key) && !(attempt(() => validate(Notes[key as keyof Notes], value)) instanceof Refusal);
  const entries = Object.entries(keys);
  const notes = Object.fromEntries(entries.filter(isNote));
  return { notes, others: Object.fromEntries(entries.filter(([key]) => !Object.hasOwn(notes, key))) };
}

export function timeOf(text: string | undefined): number | null {
  const time = Date.parse(text ?? '');
  return Number.isNaN(time) ? null : time;
}

const withKnownWhy = ({ why, ...fault }: Fault): Fault => (isKnownMessage(why) ? { ...fault, why } : fault);

/** Without the note, all changes of players that were made from a game's start on apply to it. */
const usualNamesDate = ({ startedAt }: Match): number => Math.max(0, Math.ceil(startedAt) - 1);

/** `fileTime` stands in for a start that the record does not give. */
export function takeNotes(match: Match, notes: Notes, fileTime: number): void {
  const { length: seats } = match.seats;
  match.id = notes.matchId ?? match.id;
  match.origin = notes.mode ?? notes.origin ?? 'here';
  match.startedAt = timeOf(notes.startedAt) ?? fileTime;
  match.endedAt = timeOf(notes.endedAt);
  match.namesAsOf = notes.namesAsOf ?? usualNamesDate(match);
  match.left = notes.left ?? null;
  match.writer = notes.running ?? null;
  match.isFollowed = match.writer !== null;
  match.room = notes.room ?? null;
  match.commitment = notes.commitment ?? null;
  match.localSeats = match.people.filter((seat) => notes.localSeats?.includes(seat) ?? true);
  for (const help of HELPS) if (notes.unrated?.includes(help)) match.helps.add(help);
  match.disclosures = notes.shown?.filter(({ seat }) => (seat ?? 0) < seats) ?? [];
  match.faults = notes.faults?.filter(({ seat }) => seat < seats).map(withKnownWhy) ?? [];
  match.cause = isKnownMessage(notes.cause) ? notes.cause : null;
  match.allowsAids = notes.aids ?? true;
  match.helped = match.people.find((seat) => seat === notes.helped && !match.allowsAids) ?? null;
  match.clock = notes.clock?.leftMs.length === seats ? notes.clock : null;
  match.learning = notes.learning ?? null;
  match.review = notes.review ?? null;
}

/** Once the match has its moves. One that does not fit is dropped, and its seat chooses again. */
export function takeEarlyMoves(match: Match, { early = [] }: Notes): void {
  if (match.status !== 'unfinished') return;
  for (const entry of early) if (match.people.includes(entry.seat)) attempt(() => match.early.add(entry.seat, entry));
}

/** Only those that differ from what their absence means. `place` is where the record stands. */
export function notesOf(match: Match, place = match.present): Notes {
  const early = place.isWith(match.present) ? match.early.waiting.map(({ seat, move }) => ({ seat, ...move })) : [];
  const { id, origin, startedAt, endedAt, left, room, localSeats, helps, disclosures, faults } = match;
  return {
    matchId: id,
    ...(origin === 'network' && { mode: origin }),
    ...(origin === 'arena' && { origin }),
    startedAt: new Date(startedAt).toISOString(),
    ...(endedAt !== null && { endedAt: new Date(endedAt).toISOString() }),
    ...(match.namesAsOf !== null && match.namesAsOf !== usualNamesDate(match) && { namesAsOf: match.namesAsOf }),
    ...(left && { left }),
    ...(room !== null && { room }),
    ...(match.commitment !== null && { commitment: match.commitment }),
    ...(localSeats.length < match.people.length && { localSeats }),
    ...(helps.size > 0 && { unrated: HELPS.filter((help) => helps.has(help)) }),
    ...(disclosures.length > 0 && { shown: disclosures }),
    ...(faults.length > 0 && { faults }),
    ...(match.cause && { cause: match.cause }),
    ...(!match.allowsAids && { aids: false }),
    ...(match.helped !== null && { helped: match.helped }),
    ...(early.length > 0 && { early }),
    ...(match.clock && { clock: match.clock }),
    ...(match.learning && { learning: match.learning }),
    ...(match.review && { review: match.review }),
  };
}
