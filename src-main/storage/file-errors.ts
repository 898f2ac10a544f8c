import { readdir } from 'node:fs/promises';
import { message, type Message, type PlainKey } from '@shared/message';
import { printable } from '@shared/names';
import { Refusal } from '../base/refusal';

const CAUSES: Record<string, PlainKey | undefined> = {
  ENOENT: 'file.missing',
  ENOSPC: 'file.diskFull',
  EDQUOT: 'file.quota',
  EROFS: 'file.readOnly',
  EACCES: 'file.denied',
  EPERM: 'file.denied',
  EISDIR: 'file.isFolder',
  ENOTDIR: 'file.noFolder',
  EEXIST: 'file.noFolder',
  ENAMETOOLONG: 'file.longName',
  ELOOP: 'file.loop',
  EMFILE: 'file.tooManyOpen',
  ENFILE: 'file.tooManyOpen',
  EFBIG: 'file.sizeLimit',
  EIO: 'file.drive',
  ESTALE: 'file.drive',
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | null)?.code;

export function systemCause(error: unknown): Message {
  const code = String(errorCode(error));
  const known = CAUSES[code];
  return known ? message(known) : message('file.system', { code });
}

export const fileRefusal = (name: string, error: unknown): Refusal => new Refusal(systemCause(error)).within(name);

/** Runs file work, and turns what goes wrong into a refusal that names the file and the cause. */
export async function onFile<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error.within(name);
    throw errorCode(error) ? fileRefusal(name, error) : error;
  }
}

/** The names in a folder. One that does not exist yet is empty, but one that cannot be read is refused. */
export const namesIn = (folder: string): Promise<string[]> =>
  onFile(printable(folder), () =>
    readdir(folder).catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error))),
  );
