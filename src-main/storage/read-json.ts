// Reads JSON as editors and accidents leave it, and says what is wrong with the rest.
import { readFile, stat } from 'node:fs/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Static, TSchema } from '@sinclair/typebox';
import { printable } from '@shared/names';
import { parseJsonText } from '../base/json';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { errorCode, onFile } from './file-errors';

const MAX_MEGABYTES = 5;

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6) throw new Refusal('file.tooLarge', { megabytes: MAX_MEGABYTES });
}

export async function readBytes(path: string): Promise<Buffer> {
  const about = await stat(path);
  // A pipe or a device might never end.
  if (!about.isFile() && !about.isDirectory()) throw new Refusal('file.notPlain');
  checkSize(about.size);
  return readFile(path);
}

/** `mayBeCut` forgives a last character that is cut, so that the cut is what gets reported. */
export function textIn(bytes: Buffer, mayBeCut = false): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: mayBeCut });
  } catch {
    throw new Refusal('file.notText');
  }
}

export function parseJson(bytes: Buffer): unknown {
  const text = textIn(bytes, true);
  // No JSON holds a zero. Single ones are the halves of UTF-16 that has lost its byte-order mark.
  if (text.includes('\0')) throw new Refusal(/\0\0|^\0$/.test(text) ? 'file.zeros' : 'file.notText');
  if (text.trim() === '') throw new Refusal('file.empty');
  return parseJsonText(text.trimEnd());
}

/** Null if there is no such file. */
export const readIfThere = <T extends TSchema>(path: string, schema: T): Promise<Static<T> | null> =>
  onFile(printable(path), () =>
    readBytes(path).then(
      (bytes) => validate(schema, parseJson(bytes)),
      (error) => (errorCode(error) === 'ENOENT' ? null : Promise.reject(error)),
    ),
  );
