// A run's folder. One file holds a game's record and its result, so that a kill can never part them.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { errorCode, onFile } from '../storage/file-errors';
import { readRecord, RECORD_EXTENSION, recordText, writeRecord } from '../storage/record-file';
import { toRecord, type LoadedGame } from '../table/loaded-game';
import { fixtureKey, Outcome, type ArenaSpec } from './spec';

export function writeResult(folder: string, game: LoadedGame, arena: Outcome): Promise<void> {
  const record = { ...toRecord(game), arena };
  return writeRecord(join(folder, `${fixtureKey(arena)}.${RECORD_EXTENSION}`), recordText(record));
}

async function resultFiles(folder: string): Promise<string[]> {
  const names = await onFile(folder, () =>
    readdir(folder).catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error))),
  );
  return names
    .filter((name) => name.startsWith('deal-') && name.endsWith(`.${RECORD_EXTENSION}`))
    .map((name) => join(folder, name));
}

/** Each game once. All must belong to `run`, or without it to one and the same run. */
export async function readResults(folders: string[], run?: ArenaSpec): Promise<Outcome[]> {
  const outcomes = new Map<string, Outcome>();
  for (const folder of folders) {
    for (const path of await resultFiles(folder)) {
      const { header } = (await readRecord(path)).game;
      const outcome = await onFile(path, async () => validate(Outcome, (header as { arena?: unknown }).arena, 'arena'));
      run ??= outcome.run;
      const other = Object.entries(run).find(
        ([key, value]) => !isDeepStrictEqual(value, outcome.run[key as keyof ArenaSpec]),
      )?.[0];
      if (other) {
        throw new Refusal('command.otherRun', { path, key: other });
      }
      outcomes.set(fixtureKey(outcome), outcome);
    }
  }
  return [...outcomes.values()];
}
