import { printable } from '@shared/names';
import type { GameRecord } from '@shared/record';
import { fromRecord, type Game } from '../table/game';
import { onFile } from './file-errors';
import { parseJson, readBytes } from './read-json';
import { writeAtomically } from './write-file';

export const RECORD_EXTENSION = 'spieltisch';

/** A line for each key and each move, so that people can read and compare records. */
export function recordText(record: GameRecord): string {
  const lines = Object.entries(record).map(([key, value]) => {
    const text =
      key === 'moves' && record.moves.length > 0
        ? `[\n${record.moves.map((move) => `    ${JSON.stringify(move)}`).join(',\n')}\n  ]`
        : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function readRecord(path: string): Promise<{ game: Game; bytes: Buffer }> {
  return onFile(printable(path), async () => {
    const bytes = await readBytes(path);
    return { game: fromRecord(parseJson(bytes)), bytes };
  });
}

export const writeRecord = (path: string, text: string): Promise<void> =>
  onFile(printable(path), () => writeAtomically(path, text));
