// A run's folder. One file holds a game's record and its result, so that a kill can never part them.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { message } from '@shared/message';
import { english } from '@shared/translate';
import { attempt, Refusal, within } from '../base/refusal';
import { askCommand } from '../bots/ask-command';
import { fromRecord } from '../record/read';
import { toRecord } from '../record/write';
import { namesIn, onFile } from '../storage/file-errors';
import { parseJson, readBytes } from '../storage/read-json';
import { RECORD_EXTENSION, recordText, writeRecord } from '../storage/record-file';
import { onceEach, type Identity } from './once-each';
import { botInChair, chairAt, fixtureKey, outcomeIn, type ArenaSpec, type Fixture, type Outcome } from './spec';
import type { PlayedGame } from './worker';

export const resultPath = (folder: string, fixture: Fixture): string =>
  join(folder, `${fixtureKey(fixture)}.${RECORD_EXTENSION}`);

/** `bots` are as they would be typed, in the order of the run's. */
export async function writeResult(
  folder: string,
  { match, outcome, stderr }: PlayedGame,
  bots: string[],
): Promise<void> {
  const { run, rotation, fault } = outcome;
  const path = resultPath(folder, outcome);
  const log = join(folder, `${fixtureKey(outcome)}.stderr.txt`);
  const sections = stderr.flatMap((text, seat) =>
    text ? [`--- seat ${seat}: ${match.seats[seat].name} ---\n${text}\n`] : [],
  );
  if (sections.length > 0) await onFile(log, () => writeFile(log, sections.join('')));
  if (fault) fault.ask = askCommand(bots[botInChair(run, chairAt(run, rotation, fault.seat))], path, match.present.at);
  await writeRecord(path, recordText({ ...toRecord(match), ...{ arena: outcome } }), 'usual');
}

async function resultFiles(folder: string): Promise<string[]> {
  return (await namesIn(folder))
    .filter((name) => name.startsWith('deal-') && name.endsWith(`.${RECORD_EXTENSION}`))
    .map((name) => join(folder, name));
}

/** Each game once. All must belong to `run`, or without it to one and the same run. A ruined file counts as no game. */
export async function readResults(
  folders: string[],
  warn: (text: string) => void,
  run?: ArenaSpec,
): Promise<Outcome[]> {
  const files: (Identity & { outcome: Outcome })[] = [];
  for (const folder of folders) {
    for (const path of await resultFiles(folder)) {
      const bytes = await onFile(path, () => readBytes(path));
      const content = attempt(() => parseJson(bytes));
      if (content instanceof Refusal) {
        warn(english(message('command.ruinedGame', { cause: content.within(path).text })));
        continue;
      }
      const match = within(path, () => fromRecord(content, 0));
      const outcome = await onFile(path, async () => outcomeIn(match));
      run ??= outcome.run;
      const other = Object.entries(run).find(
        ([key, value]) => !isDeepStrictEqual(value, outcome.run[key as keyof ArenaSpec]),
      )?.[0];
      if (other) {
        throw new Refusal('command.otherRun', { path, key: other });
      }
      files.push({ outcome, place: fixtureKey(outcome), matchId: match.id, precedence: match.startedAt });
    }
  }
  const { counted, playedTwice } = onceEach(files);
  if (playedTwice > 0) warn(english(message('command.playedTwice', { n: playedTwice })));
  return counted.map(({ outcome }) => outcome);
}

/** The games that a run need not play again. Release 0.1.0 scored those of a bot that was not there. */
export const playedIn = async (folder: string, run: ArenaSpec, warn: (text: string) => void): Promise<Outcome[]> =>
  (await readResults([folder], warn, run)).filter(({ fault }) => fault?.kind !== 'missing');
