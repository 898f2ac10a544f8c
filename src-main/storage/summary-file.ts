// What was read from each automatic save, so that the start screen need not replay them all. It is only a cache: it is
// replaced whole, an entry counts only while its file is unchanged, and one that cannot be read counts as empty.
import { readFile } from 'node:fs/promises';
import { Type, type Static } from '@sinclair/typebox';
import type { Message } from '@shared/message';
import { Nullable, OneOf } from '@shared/schema';
import { isKnownMessage } from '@shared/translate';
import { version } from '../../package.json';
import { validate } from '../base/validate';
import { GAME_IDS } from '../games/lookup';
import { Facts } from './facts';
import { writeAtomically } from './write-file';

const Entry = Type.Object({
  id: Type.String(),
  savedAt: Type.Number(),
  bytes: Type.Number(),
  game: OneOf(GAME_IDS),
  names: Type.Array(Type.String()),
  standing: Type.Unsafe<Message>(Type.Object({})),
  finished: Type.Boolean(),
  learning: Type.Union([OneOf(['lesson', 'puzzle', 'daily']), Type.Null()]),
  copy: Type.Object({
    of: Type.String(),
    result: Nullable(Type.String()),
    reach: Type.Integer(),
    endedAt: Nullable(Type.Number()),
    isLocal: Type.Boolean(),
  }),
  facts: Facts,
});
export type SummaryEntry = Static<typeof Entry>;

/** Another version may sum a game up in other words. */
const SummaryFile = Type.Object({ version: Type.Literal(version), entries: Type.Array(Entry) });

export const readSummary = (path: string): Promise<SummaryEntry[]> =>
  readFile(path, 'utf8')
    .then((text) => validate(SummaryFile, JSON.parse(text)).entries.filter(({ standing }) => isKnownMessage(standing)))
    .catch(() => []);

export const writeSummary = (path: string, entries: SummaryEntry[]): Promise<void> =>
  writeAtomically(path, JSON.stringify({ version, entries })).catch(() => undefined);
