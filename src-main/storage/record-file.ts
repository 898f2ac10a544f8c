import { stat } from 'node:fs/promises';
import { printable } from '@shared/names';
import type { GameRecord } from '@shared/record';
import type { Match } from '../match/match';
import { fromRecord } from '../record/read';
import { onFile } from './file-errors';
import { checkSize, parseJson, readBytes } from './read-json';
import { writeAtomically, type Readers } from './write-file';

export const RECORD_EXTENSION = 'spieltisch';
/** What the file dialogs list. */
export const SHOWN_EXTENSIONS = [RECORD_EXTENSION, 'json'];

/** A line for each key, move, variation and sight, so that people can read and compare records. */
export function recordText(record: GameRecord): string {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  const lines = entries.map(([key, value]) => {
    const text =
      ['moves', 'variations', 'sights'].includes(key) && Array.isArray(value) && value.length > 0
        ? `[\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`
        : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** It does not ask whether the game is still running: `readIdleRecord` does. */
export function readRecord(path: string): Promise<{ match: Match; bytes: Buffer }> {
  return onFile(printable(path), async () => {
    const bytes = await readBytes(path);
    return { match: fromRecord(parseJson(bytes), (await stat(path)).mtimeMs), bytes };
  });
}

export const writeRecord = (path: string, text: string, readers?: Readers): Promise<void> =>
  onFile(printable(path), async () => {
    // A record that could not be read again must not replace one that can.
    checkSize(Buffer.byteLength(text));
    await writeAtomically(path, text, readers);
  });
