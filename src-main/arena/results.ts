// A run's folder. One file holds a game's record and its result, so that a kill can never part them.
import { access, constants, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { message } from '@shared/message';
import { english } from '@shared/translate';
import { attempt, Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import { errorCode, onFile } from '../storage/file-errors';
import { parseJson, readBytes } from '../storage/read-json';
import { RECORD_EXTENSION, recordText, writeRecord } from '../storage/record-file';
import { fromRecord, toRecord, type LoadedGame } from '../table/loaded-game';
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

/** Each game once. All must belong to `run`, or without it to one and the same run. A ruined file counts as no game. */
export async function readResults(
  folders: string[],
  warn: (text: string) => void,
  run?: ArenaSpec,
): Promise<Outcome[]> {
  const outcomes = new Map<string, Outcome>();
  for (const folder of folders) {
    for (const path of await resultFiles(folder)) {
      const bytes = await onFile(path, () => readBytes(path));
      const content = attempt(() => parseJson(bytes));
      if (content instanceof Refusal) {
        warn(english(message('command.ruinedGame', { cause: content.within(path).text })));
        continue;
      }
      const { header } = within(path, () => fromRecord(content));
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

/** The games that a run need not play again. Release 0.1.0 scored those of a bot that was not there. */
export const playedIn = async (folder: string, run: ArenaSpec, warn: (text: string) => void): Promise<Outcome[]> =>
  (await readResults([folder], warn, run)).filter(({ fault }) => fault?.kind !== 'missing');

/** Before the first game, so that none is played in vain. */
export const checkWritable = (folder: string): Promise<void> =>
  onFile(folder, async () => {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  });
