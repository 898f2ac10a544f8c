import { stat } from 'node:fs/promises';
import { format, parse } from 'node:path';
import type { Match } from '../match/match';
import { readRecord } from './record-file';

/** Whether writing this game there loses nothing. Where there is no plain file, the write itself tells why it fails. */
async function isFreeFor(path: string, { id }: Match): Promise<boolean> {
  const about = await stat(path).catch(() => null);
  if (!about?.isFile() || about.size === 0) return true;
  return (await readRecord(path).catch(() => null))?.match.id === id;
}

/** The wanted path or, if that holds anything but this game, the first free one of `name.2.ext`, `name.3.ext` and so on. */
export async function freePathFor(wanted: string, match: Match): Promise<string> {
  const { dir, name, ext } = parse(wanted);
  let path = wanted;
  for (let number = 2; !(await isFreeFor(path, match)); number++)
    path = format({ dir, name: `${name}.${number}`, ext });
  return path;
}
